#include <pybind11/stl.h>

#include "app/python/arrays.h"
#include "core/base/system/machine.h"
#include "core/base/system/parallel.h"
#include "core/base/text.h"
#include "core/runtime/brief_scene.h"
#include "core/runtime/folders/stored_run.h"
#include "core/runtime/scene_source.h"
#include "core/scene/json/scene_json.h"
#include "ui/painting/video_settings.h"

// spindrift._core, which the package's Python files wrap. spindrift/_core.pyi has its signatures.
namespace spindrift::app::python {
namespace {

using Assignments = std::vector<std::string>;  // each as after --set
using ReleasingGil = py::call_guard<py::gil_scoped_release>;

std::vector<Override> overridesOf(const Assignments& assignments) {
    std::vector<Override> overrides;
    std::ranges::transform(assignments, std::back_inserter(overrides), parseOverride);
    return overrides;
}

double checked(std::string_view name, double value, const Range& range) {
    if (range.contains(value)) return value;
    throw InputError(fmt::format("{} is {}; it must be a number {}", name, value, range.describe()));
}

std::unique_ptr<SteeredRun> startRun(const Scene& scene, const std::string& device, double fps,
                                     std::optional<int> threads) {
    const std::optional<std::size_t> chosen = findWord(device, std::array<std::string_view, 2>{"cpu", "gpu"});
    if (!chosen) throw InputError(fmt::format("device is \"{}\"; it must be cpu or gpu", excerpt(device)));
    const auto count = static_cast<int>(checked("threads", threads.value_or(usableCores()), {1, 1024}));
    return std::make_unique<SteeredRun>(scene, Device{.isGpu = chosen == 1U}, checked("fps", fps, {lowestFps, 1e9}),
                                        count);
}

template <class Work>
auto withoutGil(const Work& work) {
    const py::gil_scoped_release released;
    return work();
}

/// A message may quote a file's name, which need not be UTF-8.
void raiseError(const char* type, std::string_view text) {
    const py::object kind = py::module_::import("spindrift.errors").attr(type);
    PyErr_SetObject(kind.ptr(), py::bytes(text.data(), text.size()).attr("decode")("utf-8", "replace").ptr());
}

void translateError(std::exception_ptr thrown) {
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const InputError& error) {
        raiseError("InputError", error.what());
    } catch (const RunError& error) {
        raiseError("RunError", error.what());
    }
}

void addScenes(py::module_& module) {
    py::class_<Scene>(module, "Scene").def("json", [](const Scene& scene) { return sceneToJson(scene).dump(); });
    module.def("scene_names", builtInSceneNames);
    module.def(
        "load_scene",
        [](const std::string& source, const Assignments& set) { return loadScene(source, overridesOf(set)); },
        ReleasingGil());
    module.def(
        "parse_scene",
        [](const std::string& text, const Assignments& set) { return parseScene(text, "scene", overridesOf(set)); },
        ReleasingGil());
    module.def("scene_json", [](const std::string& source) { return briefJsonOf(loadDraft(source)).dump(); });
}

void addSnapshot(py::module_& module) {
    py::class_<Snapshot>(module, "Snapshot")
        .def("time", [](const Snapshot& self) { return self.frame->time; })
        .def("spacing", [](const Snapshot& self) { return self.frame->spacing; })
        .def("particles", particleArraysOf)
        .def("fields", fieldArraysOf)
        .def("poses", poseArraysOf)
        .def("surface",
             [](const Snapshot& self) { return surfaceArraysOf(withoutGil([&] { return self.surface(); })); })
        .def("draw", [](const Snapshot& self, int width, int height, const std::string& quality) {
            return pixelArrayOf(withoutGil([&] { return self.draw({width, height}, quality); }));
        });
}

void addSteeredRun(py::module_& module) {
    py::class_<SteeredRun>(module, "SteeredRun")
        .def("scene", [](const SteeredRun& self) { return *self.scene(); })
        .def("time", &SteeredRun::time)
        .def("duration", &SteeredRun::duration)
        .def("warnings", &SteeredRun::warnings)
        .def("steps", [](const SteeredRun& self) { return stepArraysOf(self.steps()); })
        .def("probes", [](const SteeredRun& self) { return probeArraysOf(self.steps(), *self.scene()); })
        .def(
            "snapshot", [](const SteeredRun& self) { return Snapshot{self.scene(), self.frame(), self.threads()}; },
            ReleasingGil())
        .def(
            "set", [](SteeredRun& self, const std::string& assignment) { self.set(parseOverride(assignment)); },
            ReleasingGil())
        .def("move", &SteeredRun::move, ReleasingGil())
        .def("aim", &SteeredRun::aim, ReleasingGil())
        .def("advance", &SteeredRun::advance, ReleasingGil());
    module.def("start", startRun, ReleasingGil());
}

std::vector<StepReport> probeRowsOf(const OutputFolder& folder, const Scene& scene) {
    const ProbeTable table = readProbes(folder, scene);
    std::vector<StepReport> rows(table.times.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].time = table.times[row];
        for (const std::vector<double>& column : table.columns) rows[row].probes.push_back(column[row]);
    }
    return rows;
}

void addStoredRuns(py::module_& module) {
    module.def(
        "read_scene",
        [](const std::string& folder, const Assignments& set) {
            return sceneIn(OutputFolder(folder), overridesOf(set));
        },
        ReleasingGil());
    module.def("read_summary", [](const std::string& folder) { return OutputFolder(folder).readSummary().dump(); });
    module.def("read_steps", [](const std::string& folder) {
        return stepArraysOf(withoutGil([&] { return readSteps(OutputFolder(folder)); }));
    });
    module.def("read_probes", [](const std::string& folder, const Scene& scene) {
        return probeArraysOf(withoutGil([&] { return probeRowsOf(OutputFolder(folder), scene); }), scene);
    });
    const auto snapshotAt = [](const StoredRun& self, std::size_t index) {
        return Snapshot{std::make_shared<Scene>(self.scene()), self.frame(index), usableCores()};
    };
    py::class_<StoredRun>(module, "StoredFrames")
        .def("count", [](const StoredRun& self) { return self.times().size(); })
        .def("at", snapshotAt, ReleasingGil());
    module.def(
        "read_frames",
        [](const std::string& folder, const Assignments& set) { return StoredRun(folder, overridesOf(set)); },
        ReleasingGil());
}

}  // namespace

PYBIND11_MODULE(_core, module) {
    py::register_local_exception_translator(translateError);
    module.attr("version") = SPINDRIFT_VERSION;
    module.def("release_threads", releaseThreads);
    addScenes(module);
    addSnapshot(module);
    addSteeredRun(module);
    addStoredRuns(module);
}

}  // namespace spindrift::app::python
