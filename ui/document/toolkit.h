#pragma once

#include <QString>

#include <span>

#include "core/base/interface.h"
#include "core/scene/checks/review.h"

// How the window sees an engine's scenes. The tree, the editors and the handles know no more than this.
namespace spindrift::inline document {

using SceneChange = std::function<void(Scene&)>;

/// A button among the editors.
struct SectionCommand {
    QString text;
    SceneChange apply;
};

/// Editors under one heading.
struct Section {
    QString title;
    std::string path;  // what comes before each parameter's key, such as `solids[1].shape.`
    std::function<Parameters(Scene&)> parameters;
    std::vector<SectionCommand> commands;
};

using Sections = std::vector<Section>;

/// The box by which handles hold an object. Face 2k is the low side along axis k, and 2k + 1 the high side.
struct Grip {
    Pose pose;
    Bounds box;
    bool turns = false;
    unsigned faces = 0;          // a bit for each face that can be pulled
    bool isFlat = false;         // it stays in the plane z = 0
    std::vector<Vec2d> corners;  // that can be dragged one by one, in the box's frame

    Vec3d center() const { return pose.toWorld(box.center()); }
};

/// What a handle has done since it was grabbed.
struct Reshaping {
    Vec3d translation{0};
    glm::dmat3 rotation{1};  // about the grip's centre
    int face = 0;
    double growth = 0;                  // m, of that face outwards
    std::optional<std::size_t> corner;  // if the translation is of this one alone
};

/// An entry of the Add menu.
struct Recipe {
    const char* name;
    QString text;
    /// Appends one object that suits `room`.
    std::function<void(Scene&, const Bounds& room)> add;
};

/// One of a scene's lists of objects.
class ObjectKind : public Interface {
public:
    /// As in the scene file.
    virtual std::string_view list() const = 0;
    virtual QString title() const = 0;
    virtual std::size_t count(const Scene& scene) const = 0;
    virtual std::vector<Recipe> recipes() const = 0;

    /// The object's name, or else something to call it by.
    virtual QString label(const Scene& scene, std::size_t index) const = 0;
    /// Null if objects of this kind have none.
    virtual std::string* nameOf(Scene& scene, std::size_t index) const = 0;
    /// The copy comes last.
    virtual void duplicate(Scene& scene, std::size_t index) const = 0;
    virtual void remove(Scene& scene, std::size_t index) const = 0;
    virtual Sections sections(const Scene& scene, std::size_t index) const = 0;

    /// `scene` has been reviewed and patched for drawing.
    virtual Grip grip(const Scene& scene, const Scales& scales, std::size_t index) const = 0;
    virtual void reshape(Scene& scene, std::size_t index, const Grip& grip, const Reshaping& change) const = 0;

    virtual bool takesMeshes() const { return false; }
    virtual void addMesh(Scene& /*scene*/, const MeshShape& /*shape*/, const Vec3d& /*position*/) const {}
};

struct ObjectRef {
    const ObjectKind* kind;
    std::size_t index;

    std::string key() const { return labelOf({}, kind->list(), index); }
};

/// An entry of the File menu that starts an empty scene.
struct Starter {
    const char* name;
    QString text;
    QString help;
    Scene scene;
};

struct Toolkit {
    const EngineDescriptor* engine;
    const char* shelf;  // its title in the gallery, in the context ToolkitText
    std::function<std::vector<Starter>()> starters;
    /// The size of a scene that can run, in a line or two.
    std::function<QString(const Review&)> summary;
    /// What to add to a scene that has nothing to simulate yet. It has the key of the error that says so.
    std::function<std::optional<Problem>(const Scene&)> firstStep;
    /// Appends to the list `fluids` one that has the particles of a file. Empty if the engine has none such.
    std::function<void(Scene&, const std::string& name, const std::string& file)> addParticleFile;
    bool paintsHeat = false;
    std::vector<std::unique_ptr<ObjectKind>> kinds;
    /// Of what is no object: the key is empty for the scene as a whole, `solver` or `view`.
    std::function<Sections(const Scene&, std::string_view key)> settings;
    /// Makes the rest of a scene agree with an edit, where two values say the same thing.
    std::function<void(const Scene& before, Scene& after)> reconcile;

    /// The object that a key such as `solids[1].shape.max` lies in, if it exists.
    std::optional<ObjectRef> find(const Scene& scene, std::string_view key) const;
    /// The object's key, or else the settings'.
    std::string ownerOf(const Scene& scene, std::string_view key) const;
    Sections sectionsOf(const Scene& scene, std::string_view owner) const;
};

/// In the order of the engines. The first one's first starter is what File > New gives.
std::span<const Toolkit> toolkits();
const Toolkit& toolkitOf(const Scene& scene);

}  // namespace spindrift::inline document
