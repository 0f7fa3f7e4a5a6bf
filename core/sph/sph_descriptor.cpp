#include "core/sph/sph_descriptor.h"

#include <nlohmann/json.hpp>

#include "core/scene/live_changes.h"
#include "core/scene/probe_columns.h"
#include "core/scene/scene_files.h"
#include "core/simulation/engine.h"
#include "core/sph/gpu/gpu_engine.h"
#include "core/sph/local_frame.h"
#include "core/sph/model/liquids.h"
#include "core/sph/model/smoothing.h"
#include "core/sph/model/sph_sides.h"
#include "core/sph/model/splishsplash/splishsplash.h"
#include "core/sph/sph_engine.h"

namespace spindrift::sph {
namespace {

class SphDescriptor final : public EngineDescriptor {
public:
    std::string_view name() const override { return "sph"; }

    Scene newScene() const override { return sphScene(); }

    Capabilities capabilities(const Scene& /*scene*/) const override {
        return {.hasLiquidParticles = true, .runsOnGpu = true};
    }

    Parameters parameters(Scene& scene) const override {
        return joined(commonParameters(scene, translatable("Between particles at rest. Give this or particles.")),
                      sphOf(scene).parameters());
    }
    Parameters solverParameters(Scene& scene) const override { return sphOf(scene).solver.parameters(scene.solver); }
    Parameters viewParameters(View& view) const override { return view.parameters(); }
    Parameters probeParameters(Probe& probe) const override { return probe.parameters(); }
    void read(const ObjectReader& reader, Scene& scene) const override { readSphScene(reader, scene); }
    void write(Scene& scene, Json& json) const override { writeSphScene(scene, json); }

    bool convertForeign(Json& tree, const std::filesystem::path& folder,
                        std::vector<std::string>& notes) const override {
        if (!isSplishSplashScene(tree)) return false;
        tree = fromSplishSplash(tree, folder, notes);
        return true;
    }

    std::vector<FileUser> fileUsers(Scene& scene) const override {
        std::vector<FileUser> users;
        addShapeFiles(users, sphOf(scene).fluids, "fluids");
        addShapeFiles(users, sphOf(scene).solids, "solids");
        addShapeFiles(users, sphOf(scene).drains, "sinks");
        for (std::size_t i = 0; i < scene.probes.size(); ++i) {
            if (std::optional<Shape>& region = scene.probes[i].region)
                addShapeFiles(users, *region, keyOf("probes", i, "shape"));
        }
        addMotionFiles(users, sphOf(scene).solids);
        if (scene.view.background.hasFile()) users.push_back({&scene.view.background.sky, "view.background.file"});
        return users;
    }

    std::vector<KeyError> objectErrors(const Scene& scene) const override { return sphErrorsOf(scene); }
    void survey(Scene& scene) const override { surveySph(scene); }
    void forgetSurvey(Scene& scene) const override {
        for (Fluid& fluid : sphOf(scene).fluids) {
            if (auto* fill = std::get_if<FillShape>(&fluid.shape)) *fill = {fill->point, fill->level};
        }
    }
    Scales scales(const Scene& scene) const override { return sphScalesOf(scene); }
    Assessment assess(const Scene& scene, const Scales& scales) const override { return assessSph(scene, scales); }
    std::vector<Problem> likelyCauses(const Scene& scene) const override { return unitWarningsOf(scene); }
    Scene patchedForDrawing(Scene draft) const override { return patchedSphScene(std::move(draft)); }
    Scales roughScales(const Scene& patched) const override { return roughSphScalesOf(patched); }

    const Material& material(const Scene& scene) const override {
        const SphScene& sph = sphOf(scene);
        static const Material water;  // of an inflow into a dry domain
        if (!sph.fluids.empty()) return sph.fluids.front().material;
        return sph.emitters.empty() ? water : sph.emitters.front().material;
    }

    double effectiveViscosity(const Scene& scene, const Scales& scales) const override {
        return std::max(material(scene).viscosity, material(scene).density * smoothingViscosity(scene, scales));
    }

    std::vector<SolidView> solids(const Scene& scene) const override {
        std::vector<SolidView> views;
        for (const Solid& solid : sphOf(scene).solids)
            views.push_back({solid.name, &solid.placement, &solid.motion, solid.isFree(), &solid});
        return views;
    }

    std::vector<PlacedShape> walls(const Scene& scene) const override {
        std::vector<PlacedShape> all = placed(sphOf(scene).solids);
        for (std::size_t side = 0; side < sideNames.size() && scene.domain; ++side) {
            if (sphOf(scene).sides.at(side).type == SideKind::Open) continue;
            const Bounds domain = boundsOf(*scene.domain);
            const Vec3d shift = domain.size() * inwardsFrom(side);
            all.emplace_back(BoxShape{domain.min - shift, domain.max - shift}, Pose{});
        }
        return all;
    }

    std::vector<std::string_view> linkNames(const Scene& scene) const override {
        return namesOfLinks(sphOf(scene).springs, sphOf(scene).constraints);
    }

    std::vector<std::string_view> sinkNames(const Scene& scene) const override {
        std::vector<std::string_view> names;
        for (const Drain& drain : sphOf(scene).drains) names.emplace_back(drain.name);
        return names;
    }

    Stream stream(const Scene& scene) const override {
        Stream found;
        Bounds liquid = inflowsOf(scene, 0).water;
        for (const Side& side : sphOf(scene).sides) {
            if (found.velocity == Vec3d(0)) found.velocity = side.velocity;
        }
        for (const Fluid& fluid : sphOf(scene).fluids) {
            if (found.velocity == Vec3d(0)) found.velocity = fluid.velocity;
            liquid.include(placed(fluid).bounds);
        }
        return liquid.empty() ? found : Stream{found.velocity, liquid.min.y, liquid.max.y};
    }

    std::vector<std::string> nodeNames(const Scene& scene) const override {
        std::vector<std::string> names;
        for (std::size_t index = 0; const Link& link : sphOf(scene).constraints) {
            const std::string stem = link.name.empty() ? fmt::format("constraint{}", index) : link.name;
            for (std::size_t k = 0; k < nodesInRope && link.hangs(); ++k)
                names.push_back(fmt::format("{}.{}", stem, k));
            ++index;
        }
        return names;
    }

    double densityErrorLimit(const Scene& scene) const override { return sphOf(scene).solver.maxDensityError; }
    bool grows(const Scene& scene) const override { return sphOf(scene).takesInLiquid() || !scene.events.empty(); }

    Facts overview(const Scene& scene) const override {
        const Scales all = scales(scene);
        return {{"spacing", fmt::format("{:.4g} m", all.spacing)},
                {"water", fmt::format("{:.4g} m^3", all.waterVolume)},
                {"method", std::string(methodNames().at(static_cast<std::size_t>(sphOf(scene).solver.method)))}};
    }

    Facts objectSizes(const Scene& scene) const override { return sphFactsOf(scene); }

    bool spacingMayFollowDuration(const Scene& scene) const override { return sphOf(scene).particles.has_value(); }
    void setSpacing(Scene& scene, double spacing) const override {
        scene.spacing = spacing;
        sphOf(scene).particles.reset();
    }

    std::optional<Motion>& motionOf(Scene& scene, std::size_t solid) const override {
        return sphOf(scene).solids.at(solid).motion;
    }
    void followAdvice(Scene& scene) const override { followSphAdvice(scene); }

    void takeLook(Scene& running, Scene& edited) const override {
        const auto takeNames = [](auto& objects, auto& others) {
            for (std::size_t i = 0; i < objects.size() && objects.size() == others.size(); ++i)
                objects[i].name = others[i].name;
        };
        SphScene& sph = sphOf(running);
        const std::vector<Solid> before = sph.solids;
        for (Probe& probe : running.probes) {
            const std::optional<std::size_t> sink = sinkOf(probe, running);
            if (sink && sph.drains.size() == sphOf(edited).drains.size()) probe.sink = sphOf(edited).drains[*sink].name;
        }
        // Colours that mix are part of the flow.
        if (!liquidsOf(running).mixColors() && !liquidsOf(edited).mixColors()) {
            takeLiveOfEach(sph.fluids, sphOf(edited).fluids);
            takeLiveOfEach(sph.emitters, sphOf(edited).emitters);
        }
        takeLiveOfEach(sph.solids, sphOf(edited).solids);
        takeNames(sph.fluids, sphOf(edited).fluids);
        takeNames(sph.solids, sphOf(edited).solids);
        takeNames(sph.emitters, sphOf(edited).emitters);
        takeNames(sph.drains, sphOf(edited).drains);
        const auto follow = [&](std::string& name) {
            const auto solid = std::ranges::find(before, name, &Solid::name);
            if (!name.empty() && solid != before.end()) name = sph.solids[solid - before.begin()].name;
        };
        for (Probe& probe : running.probes) follow(probe.solid);
        for (std::vector<Link>* links : {&sph.springs, &sph.constraints}) {
            for (Link& link : *links) {
                follow(link.from.object);
                follow(link.to.object);
            }
        }
    }

    void takeLiveObjects(Scene& running, Scene& edited) const override {
        takeLiveOfEach(sphOf(running).springs, sphOf(edited).springs);
        if (std::ranges::equal(sphOf(running).constraints, sphOf(edited).constraints, {}, &Link::type, &Link::type))
            takeLiveOfEach(sphOf(running).constraints, sphOf(edited).constraints);
    }

    void checkForGpu(const Scene& scene) const override {
        if (periodicityOf(scene).repeats())
            throw InputError(message("{}; simulate it on the CPU", message("the GPU path has no periodic sides")));
        if (const std::optional<LiquidFeature> feature = specialFeatureOf(scene)) {
            throw InputError(message("{}; simulate it on the CPU",
                                     message("the GPU path cannot simulate {} ({})", feature->name, feature->key)));
        }
    }
    void checkRoomOnGpu(const Scene& scene) const override {
        checkForGpu(scene);
        checkFitOnGpu(scene);
    }
    std::unique_ptr<Engine> start(const Scene& scene, const Device& device) const override {
        return makeInLocalFrame(scene, [device](const Scene& local) {
            return device.isGpu ? makeGpuEngine(local, device.window) : makeCpuEngine(local);
        });
    }
};

}  // namespace

const EngineDescriptor& sphDescriptor() {
    static const SphDescriptor descriptor;
    return descriptor;
}

}  // namespace spindrift::sph
