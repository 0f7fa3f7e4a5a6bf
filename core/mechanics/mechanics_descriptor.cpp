#include "core/mechanics/mechanics_descriptor.h"

#include <numeric>

#include "core/base/text.h"
#include "core/mechanics/model/assembly.h"
#include "core/scene/live_changes.h"

namespace spindrift::mechanics {
namespace {

class MechanicsDescriptor final : public GridDescriptor {
public:
    std::string_view name() const override { return "mechanics"; }

    Scene newScene() const override {
        Scene scene = GridDescriptor::newScene();
        scene.parts.add(Mechanism{});
        return scene;
    }

    Capabilities capabilities(const Scene& scene) const override {
        return {.dimensions = 2,
                .hasCells = mechanismOf(scene).medium == Medium::Fluid,
                .solidsAreBodies = true,
                .takesShapesLive = true,
                .particleSet = pointMassSet};
    }

    Parameters addedParameters(Scene& scene) const override { return mechanismOf(scene).parameters(); }
    Parameters solverParameters(Scene& scene) const override {
        return joined(mechanismOf(scene).solver.parameters(), GridDescriptor::solverParameters(scene));
    }
    Parameters solidParameters(PlaneSolid& solid) const override {
        return joined(solid.parameters(), solid.body.parameters());
    }

    // clang-format off
    Parameters viewParameters(View& view) const override {
        return joined({
            {.key = "constraint_forces", .target = &view.constraintForces, .label = "Constraint forces", .applies = Applies::Live,
             .help = "Arrows show what each pin, rod, circle and line does to what it holds."},
            {.key = "trails", .target = &view.trails, .label = "Trails", .unit = "s", .range = {0, 60}, .applies = Applies::Live,
             .help = "Each particle, and the end of each chain, leaves a line that fades over this time."},
        }, GridDescriptor::viewParameters(view));
    }

    Parameters probeParameters(Probe& probe) const override {
        return joined(GridDescriptor::probeParameters(probe), {
            {.key = "particle", .target = &probe.particle, .label = "Particle",
             .help = "The name of the one whose pose or velocity it gives."},
        });
    }
    // clang-format on

    void read(const ObjectReader& reader, Scene& scene) const override { readMechanicsScene(reader, scene); }
    void write(Scene& scene, Json& json) const override { writeMechanicsScene(scene, json); }

    std::vector<KeyError> objectErrors(const Scene& scene) const override {
        std::vector<KeyError> errors = GridDescriptor::objectErrors(scene);
        checkMechanism(scene, errors);
        return errors;
    }
    Assessment assess(const Scene& scene, const Scales& scales) const override {
        return withMechanism(scene, GridDescriptor::assess(scene, scales));
    }

    Bounds openDomain(const Scene& scene) const override { return scene.can().hasCells ? Bounds{} : playroomOf(scene); }
    /// Objects fall through the whole scene, whatever the fluid does.
    double addedSpeed(const Scene& scene, double depth) const override {
        return std::max(launchSpeedOf(scene), std::sqrt(glm::length(scene.gravity) * depth));
    }

    std::vector<std::string_view> linkNames(const Scene& scene) const override {
        return namesOfLinks(mechanismOf(scene).springs, mechanismOf(scene).constraints);
    }

    std::vector<std::size_t> trailingParticles(const Scene& scene) const override {
        std::vector<std::size_t> indices(mechanismOf(scene).particles.size());
        std::iota(indices.begin(), indices.end(), 0);
        std::size_t count = indices.size();
        for (const Chain& chain : mechanismOf(scene).chains) {
            count += chain.links + 1;
            indices.push_back(count - 1);
        }
        return indices;
    }

    Facts overview(const Scene& scene) const override {
        const Assembly assembly(scene);
        const auto count = [](std::size_t number) { return formatCount(static_cast<double>(number)); };
        MechanicsSettings solver = mechanismOf(scene).solver;
        const auto integrator = std::get<Choice>(solver.parameters().front().target);
        Facts facts{{"particles", count(assembly.particles.size())},
                    {"springs", count(assembly.linearSprings.size() + assembly.clothSprings.size() +
                                      assembly.torsionSprings.size())},
                    {"constraints", count(assembly.joints.size())},
                    {"integrator", std::string(integrator.names.at(integrator.get()))}};
        if (scene.can().hasCells) std::ranges::move(GridDescriptor::overview(scene), std::back_inserter(facts));
        return facts;
    }

    /// Links go by names, so those stay.
    void takeLiveObjects(Scene& running, Scene& edited) const override {
        GridDescriptor::takeLiveObjects(running, edited);
        if (!objectErrorsOf(edited).empty()) return;
        Mechanism& own = mechanismOf(running);
        Mechanism& other = mechanismOf(edited);
        takeLiveOfEach(own.particles, other.particles);
        takeLiveOfEach(own.chains, other.chains);
        takeLiveOfEach(own.cloths, other.cloths);
        takeLiveOfEach(own.springs, other.springs);
        takeLiveOfEach(own.angularSprings, other.angularSprings);
    }

    std::unique_ptr<Engine> start(const Scene& scene, const Device& /*device*/) const override {
        return makeMechanicsEngine(scene);
    }
};

}  // namespace

const GridDescriptor& mechanicsDescriptor() {
    static const MechanicsDescriptor descriptor;
    return descriptor;
}

}  // namespace spindrift::mechanics
