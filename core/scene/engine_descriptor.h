#pragma once

#include <filesystem>
#include <memory>

#include "core/base/interface.h"
#include "core/geometry/plane/outline.h"
#include "core/scene/checks/key_error.h"
#include "core/scene/checks/validation.h"
#include "core/scene/json/json_text.h"
#include "core/scene/scales.h"

namespace spindrift::inline simulation {
class Engine;
struct Device;
}  // namespace spindrift::inline simulation

namespace spindrift::inline scene {

class ObjectReader;

/// A solid of any engine, which has a 3D body or an outline. It points into the scene.
struct SolidView {
    std::string_view name;
    const Placement* placement;
    const std::optional<Motion>* motion;
    bool isFree;
    const Solid* spatial = nullptr;
    const Outline* outline = nullptr;

    bool moves() const { return isFree || motion->has_value(); }
    /// For a free body, only right at the start.
    Pose poseAt(double time) const { return *motion ? (*motion)->poseAt(time, placement->pose()) : placement->pose(); }
};

/// What names a file or is made when the files are read, and its key.
struct FileUser {
    std::variant<MeshShape*, CloudShape*, CutShape*, Motion*, SkyFile*> user;
    std::string key;
};

/// The cells of a frame's grid.
struct CellLayout {
    Vec2d origin{0};
    glm::ivec2 count{0};
    bool hasFreeSurface = false;
};

/// The undisturbed flow that a solid stands in.
struct Stream {
    Vec3d velocity{0};
    double bottom = -infinity;  // the heights between which it has fluid
    double top = infinity;
};

/// A line of `spindrift check`.
struct Fact {
    std::string label;
    std::string value;
};
using Facts = std::vector<Fact>;

/// One for each object of a list, whose singular is `kind`.
template <class Object, class Describe>
void addFacts(Facts& facts, const std::vector<Object>& objects, std::string_view kind, std::string_view list,
              const Describe& describe) {
    for (std::size_t i = 0; i < objects.size(); ++i)
        facts.push_back({std::string(kind) + ' ' + labelOf(objects[i].name, list, i), describe(objects[i])});
}

/// All that the rest of the program knows of an engine. It has no state. core/runtime/engines.cpp lists them.
class EngineDescriptor : public Interface {
public:
    /// As scene files spell it.
    virtual std::string_view name() const = 0;
    /// With the engine's parts and defaults, and no objects.
    virtual Scene newScene() const = 0;
    virtual Capabilities capabilities(const Scene& scene) const = 0;

    // Its file

    virtual Parameters parameters(Scene& scene) const = 0;
    virtual Parameters solverParameters(Scene& scene) const = 0;
    virtual Parameters viewParameters(View& view) const = 0;
    virtual Parameters probeParameters(Probe& probe) const = 0;
    /// Fills in a new scene, checking each value on its own. Throws a KeyError.
    virtual void read(const ObjectReader& reader, Scene& scene) const = 0;
    /// Adds all that follows parameters().
    virtual void write(Scene& scene, Json& json) const = 0;
    /// If `tree` is another program's scene that this engine takes, makes it ours. `notes` say what is approximated.
    virtual bool convertForeign(Json& /*tree*/, const std::filesystem::path& /*folder*/,
                                std::vector<std::string>& /*notes*/) const {
        return false;
    }
    virtual std::vector<FileUser> fileUsers(Scene& scene) const = 0;

    // Its checks, in the order in which they run

    /// Where the values within an object do not fit together: the first fault of each. It needs the files.
    virtual std::vector<KeyError> objectErrors(const Scene& scene) const = 0;
    /// Works out what depends on several objects at once. Throws a KeyError.
    virtual void survey(Scene& /*scene*/) const {}
    virtual void forgetSurvey(Scene& /*scene*/) const {}
    virtual Scales scales(const Scene& scene) const = 0;
    /// Throws a KeyError if the resolution is wrong or the memory too small.
    virtual Assessment assess(const Scene& scene, const Scales& scales) const = 0;

    // A scene that has failed those

    /// Warnings that may explain the failure.
    virtual std::vector<Problem> likelyCauses(const Scene& /*scene*/) const { return {}; }
    /// Less what would trip up code that expects a valid one. Objects keep their places in the lists.
    virtual Scene patchedForDrawing(Scene draft) const { return draft; }
    virtual Scales roughScales(const Scene& patched) const { return scales(patched); }

    // What it holds

    virtual const Material& material(const Scene& scene) const = 0;
    /// In Pa s: the material's, or what the engine's smoothing amounts to if that is more.
    virtual double effectiveViscosity(const Scene& scene, const Scales& /*scales*/) const {
        return material(scene).viscosity;
    }
    virtual std::vector<SolidView> solids(const Scene& scene) const = 0;
    /// What bounds its liquid particles: its solids at the start, and then any further walls.
    virtual std::vector<PlacedShape> walls(const Scene& /*scene*/) const { return {}; }
    /// Of its springs, and then of its constraints. They point into the scene.
    virtual std::vector<std::string_view> linkNames(const Scene& /*scene*/) const { return {}; }
    virtual std::vector<std::string_view> sinkNames(const Scene& /*scene*/) const { return {}; }
    virtual Stream stream(const Scene& /*scene*/) const { return {}; }
    /// A name for each point of the frames' set of nodes.
    virtual std::vector<std::string> nodeNames(const Scene& /*scene*/) const { return {}; }
    /// Those that may draw a trail, by their places in the frames' set that is counted and exported.
    virtual std::vector<std::size_t> trailingParticles(const Scene& /*scene*/) const { return {}; }
    /// Only if it has cells.
    virtual CellLayout cells(const Scene& /*scene*/) const { return {}; }
    /// Zero unless it has liquid particles.
    virtual double densityErrorLimit(const Scene& /*scene*/) const { return 0; }
    /// Whether particles are added after the start.
    virtual bool grows(const Scene& /*scene*/) const { return false; }
    virtual Facts overview(const Scene& scene) const = 0;
    virtual Facts objectSizes(const Scene& scene) const = 0;

    // Changes

    /// Whether the spacing is given through a number that the duration has a share in.
    virtual bool spacingMayFollowDuration(const Scene& /*scene*/) const { return false; }
    virtual void setSpacing(Scene& scene, double spacing) const { scene.spacing = spacing; }
    virtual std::optional<Motion>& motionOf(Scene& scene, std::size_t solid) const = 0;
    /// Puts the defaults in place of the choices that Assessment::advice is about.
    virtual void followAdvice(Scene& /*scene*/) const {}
    /// Takes what changes only the picture, such as colours.
    virtual void takeLook(Scene& running, Scene& edited) const = 0;
    /// Takes the other changes to its objects that need no reset.
    virtual void takeLiveObjects(Scene& /*running*/, Scene& /*edited*/) const {}
    /// Whether those changes take back what has already gone into the flow.
    virtual bool takesBack(const Scene& /*running*/, const Scene& /*changed*/) const { return false; }

    // Running it

    /// Throws an InputError if the GPU path lacks what a valid scene needs. It does not open the device.
    virtual void checkForGpu(const Scene& scene) const = 0;
    /// The rest of that check, which does.
    virtual void checkRoomOnGpu(const Scene& scene) const { checkForGpu(scene); }
    virtual std::unique_ptr<Engine> start(const Scene& scene, const Device& device) const = 0;
};

}  // namespace spindrift::inline scene
