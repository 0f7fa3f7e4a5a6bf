#pragma once

#include "core/grid/model/plane_grid.h"
#include "core/scene/engine_descriptor.h"
#include "core/scene/json/object_reader.h"
#include "core/scene/scene.h"

namespace spindrift::grid {

/// A 2D fluid on a staggered grid. An engine that adds to its scenes derives from it.
class GridDescriptor : public EngineDescriptor {
public:
    std::string_view name() const override { return "grid"; }
    Scene newScene() const override;
    Capabilities capabilities(const Scene& scene) const override;

    Parameters parameters(Scene& scene) const override;
    Parameters solverParameters(Scene& scene) const override { return planeOf(scene).solver.parameters(scene.solver); }
    Parameters viewParameters(View& view) const override { return view.planeParameters(); }
    Parameters probeParameters(Probe& probe) const override;
    void read(const ObjectReader& reader, Scene& scene) const override;
    void write(Scene& scene, Json& json) const override;
    std::vector<FileUser> fileUsers(Scene& scene) const override;

    std::vector<KeyError> objectErrors(const Scene& scene) const override;
    Scales scales(const Scene& scene) const override { return planeScalesOf(scene); }
    Assessment assess(const Scene& scene, const Scales& scales) const override;

    const Material& material(const Scene& scene) const override { return planeOf(scene).material; }
    std::vector<SolidView> solids(const Scene& scene) const override;
    std::vector<std::string_view> sinkNames(const Scene& scene) const override;
    Stream stream(const Scene& scene) const override;
    CellLayout cells(const Scene& scene) const override;
    Facts overview(const Scene& scene) const override;
    Facts objectSizes(const Scene& scene) const override;

    void takeLook(Scene& running, Scene& edited) const override;
    std::optional<Motion>& motionOf(Scene& scene, std::size_t solid) const override;
    void takeLiveObjects(Scene& running, Scene& edited) const override;
    bool takesBack(const Scene& running, const Scene& changed) const override;

    void checkForGpu(const Scene& scene) const override;
    std::unique_ptr<Engine> start(const Scene& scene, const Device& device) const override;

    // For one that derives from it.

    /// The scene's own that come between the common ones and the plane's.
    virtual Parameters addedParameters(Scene& /*scene*/) const { return {}; }
    virtual Parameters solidParameters(PlaneSolid& solid) const { return solid.parameters(); }
    /// The domain of a scene that has no other.
    virtual Bounds openDomain(const Scene& /*scene*/) const { return {}; }
    /// The typical speed of what it adds, in m/s, where things can fall by `depth`.
    virtual double addedSpeed(const Scene& /*scene*/, double /*depth*/) const { return 0; }
};

const GridDescriptor& gridDescriptor();

/// Leaves `addedKeys` for the caller to read. Throws a KeyError.
void readPlaneScene(const ObjectReader& reader, Scene& scene, std::vector<std::string_view> addedKeys);
/// These add all that follows the scene's own parameters.
void writePlaneScene(Scene& scene, Json& json);
void writeProbesAndView(Scene& scene, Json& json);

/// Of a scene that has a plane.
inline const GridDescriptor& gridDescriptorOf(const Scene& scene) {
    return dynamic_cast<const GridDescriptor&>(*scene.engine);
}

}  // namespace spindrift::grid
