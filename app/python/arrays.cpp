#include "app/python/arrays.h"

#include "core/scene/probe_columns.h"

namespace spindrift::app::python {
namespace {

py::object numpy(const char* function) {
    return py::module_::import("numpy").attr(function);
}

/// Through Python, and not NumPy's C interface, so that one build suits every version of NumPy.
template <class Item>
py::object arrayOf(const std::vector<Item>& items, const char* type, const py::tuple& shape = py::make_tuple(-1)) {
    const auto* bytes = static_cast<const char*>(static_cast<const void*>(items.data()));
    return numpy("frombuffer")(py::bytearray(bytes, items.size() * sizeof(Item)), type).attr("reshape")(shape);
}

py::object vectorArrayOf(const std::vector<Vec3>& vectors, int parts = 3) {
    if (parts == 3) return arrayOf(vectors, "float32", py::make_tuple(-1, 3));
    return arrayOf(std::vector<Vec2>(vectors.begin(), vectors.end()), "float32", py::make_tuple(-1, 2));
}

template <class Value>
py::object columnOf(const std::vector<StepReport>& steps, const Value& valueOf) {
    std::vector<double> values;
    values.reserve(steps.size());
    for (const StepReport& step : steps) values.push_back(std::invoke(valueOf, step));
    return arrayOf(values, "float64");
}

}  // namespace

py::dict particleArraysOf(const Snapshot& snapshot) {
    const Capabilities can = snapshot.scene->can();
    const ParticleFields& particles = snapshot.frame->particles(can.particleSet);
    py::dict arrays;
    arrays["id"] = arrayOf(particles.ids, "uint32");
    arrays["position"] = vectorArrayOf(particles.positions, can.dimensions);
    arrays["velocity"] = vectorArrayOf(particles.velocities, can.dimensions);
    for (const Field& field : particles.fields) arrays[py::cast(field.name)] = arrayOf(field.values, "float32");
    if (!particles.colors.empty()) arrays["color"] = vectorArrayOf(particles.colors);
    return arrays;
}

py::dict fieldArraysOf(const Snapshot& snapshot) {
    py::dict arrays;
    const CellFields* cells = snapshot.frame->cells();
    if (cells == nullptr) return arrays;
    for (int axis = 0; axis < 2; ++axis) {
        std::vector<double> middles(cells->count[axis]);
        for (int k = 0; double& middle : middles) middle = cells->origin[axis] + (k++ + 0.5) * snapshot.frame->spacing;
        arrays[axis == 0 ? "x" : "y"] = arrayOf(middles, "float64");
    }
    arrays["velocity"] = arrayOf(cells->velocities, "float32", py::make_tuple(cells->count.y, cells->count.x, 2));
    arrays["color"] = arrayOf(cells->colors, "float32", py::make_tuple(cells->count.y, cells->count.x, 3));
    for (const Field& field : cells->fields)
        arrays[py::cast(field.name)] = arrayOf(field.values, "float32", py::make_tuple(cells->count.y, cells->count.x));
    return arrays;
}

py::dict poseArraysOf(const Snapshot& snapshot) {
    const std::vector<std::string_view> names = solidNamesOf(*snapshot.scene);
    py::dict arrays;
    for (std::size_t i = 0; i < std::min(names.size(), snapshot.frame->poses.size()); ++i) {
        const Vec3d& place = snapshot.frame->poses[i].translation;
        const Vec3d angles = eulerAnglesOf(snapshot.frame->poses[i].rotation);
        const std::vector<double> pose = snapshot.scene->isFlat()
                                             ? std::vector{place.x, place.y, angles.z}
                                             : std::vector{place.x, place.y, place.z, angles.x, angles.y, angles.z};
        arrays[py::str(labelOf(names[i], "solids", i))] = arrayOf(pose, "float64");
    }
    return arrays;
}

py::dict surfaceArraysOf(const SurfaceMesh& surface) {
    py::dict arrays;
    arrays["position"] = vectorArrayOf(surface.positions);
    arrays["normal"] = vectorArrayOf(surface.normals);
    arrays["velocity"] = vectorArrayOf(surface.velocities);
    arrays["triangles"] = arrayOf(surface.triangles, "uint32", py::make_tuple(-1, 3));
    if (!surface.phases.empty()) arrays["phase"] = arrayOf(surface.phases, "uint8");
    if (!surface.colors.empty()) arrays["color"] = vectorArrayOf(surface.colors);
    return arrays;
}

py::object pixelArrayOf(const Picture& picture) {
    const py::tuple shape = py::make_tuple(picture.size.height, picture.size.width, 4);
    return numpy("flipud")(arrayOf(picture.pixels, "uint8", shape)).attr("copy")();
}

py::dict stepArraysOf(const std::vector<StepReport>& steps) {
    py::dict arrays;
    arrays["time"] = columnOf(steps, &StepReport::time);
    arrays["dt"] = columnOf(steps, &StepReport::dt);
    arrays["iterations"] = columnOf(steps, &StepReport::iterations);
    arrays["density_error"] = columnOf(steps, &StepReport::densityError);
    arrays["max_speed"] = columnOf(steps, &StepReport::maxSpeed);
    arrays["kinetic_energy"] = columnOf(steps, &StepReport::kineticEnergy);
    arrays["potential_energy"] = columnOf(steps, &StepReport::potentialEnergy);
    arrays["divergence_iterations"] =
        columnOf(steps, [](const StepReport& step) { return step.divergenceIterations.value_or(0); });
    arrays["divergence"] = columnOf(steps, &StepReport::divergence);
    return arrays;
}

py::dict probeArraysOf(const std::vector<StepReport>& steps, const Scene& scene) {
    py::dict arrays;
    arrays["time"] = columnOf(steps, &StepReport::time);
    std::map<std::string, py::list> parts;
    for (std::size_t i = 0; const ProbeColumn& column : probeColumnsOf(scene)) {
        const py::object values = columnOf(steps, [i](const StepReport& step) { return step.probes.at(i); });
        arrays[py::str(column.name)] = values;
        parts[column.probeName].append(values);
        ++i;
    }
    for (const auto& [probe, columns] : parts) {
        if (!arrays.contains(probe)) arrays[py::str(probe)] = numpy("column_stack")(columns);
    }
    return arrays;
}

}  // namespace spindrift::app::python
