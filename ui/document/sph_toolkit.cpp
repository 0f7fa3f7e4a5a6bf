#include "ui/document/sph_toolkit.h"

#include "core/scene/probe_columns.h"

namespace spindrift {
namespace {

template <class Object>
class SphKind final : public ListKind<Object> {
public:
    using ListKind<Object>::ListKind;

    std::vector<Recipe> recipes() const override { return recipesFor(this->list()); }

    Sections sections(const Scene& scene, std::size_t index) const override {
        return sectionsOf(this->objects()(scene).at(index), index);
    }

    Grip grip(const Scene& scene, [[maybe_unused]] const Scales& scales, std::size_t index) const override {
        const Object& object = this->objects()(scene).at(index);
        if constexpr (isShaped) {
            return gripOf(object.shape, placed(object).pose);
        } else if constexpr (std::is_same_v<Object, Emitter>) {
            return gripOf(object);
        } else if constexpr (std::is_same_v<Object, Probe>) {
            const std::optional<std::size_t> solid = solidOf(object, scene);
            const Vec3d point =
                (solid ? scene.solids[*solid].placement.pose() : Pose{}).toWorld(anchorOf(object, scene));
            return {.box = {point, point}};
        } else {
            return {.box = boundsOf(dropOf(object, scene, scales))};
        }
    }

    void reshape(Scene& scene, std::size_t index, const Grip& grip, const Reshaping& change) const override {
        Object& object = this->objects()(scene).at(index);
        if constexpr (isShaped) {
            reshapeObject(object.shape, object.placement, grip, change);
        } else if constexpr (std::is_same_v<Object, Emitter>) {
            reshapeObject(object, change);
        } else {
            object.position = tidied(grip.center() + change.shift);
        }
    }

    bool takesMeshes() const override { return isShaped; }

    void addMesh([[maybe_unused]] Scene& scene, [[maybe_unused]] const MeshShape& shape,
                 [[maybe_unused]] const Vec3d& position) const override {
        if constexpr (isShaped) {
            Object object{freeName(this->objects()(scene), std::filesystem::path(shape.file).stem().string()),
                          shape,
                          {tidied(position)}};
            this->objects()(scene).push_back(std::move(object));
        }
    }

private:
    static constexpr bool isShaped = requires(Object object) { object.shape; };
};

}  // namespace

Toolkit makeSphToolkit() {
    Toolkit toolkit{.settings = sphSettingsOf, .reconcile = reconcileSph};
    const auto add = [&]<class Object>(std::vector<Object> Scene::* objects, std::string_view list, const char* title) {
        toolkit.kinds.push_back(std::make_unique<SphKind<Object>>(objects, list, title));
    };
    add(&Scene::solids, "solids", QT_TRANSLATE_NOOP("ToolkitText", "Solids"));
    add(&Scene::fluids, "fluids", QT_TRANSLATE_NOOP("ToolkitText", "Fluids"));
    add(&Scene::emitters, "emitters", QT_TRANSLATE_NOOP("ToolkitText", "Emitters"));
    add(&Scene::drains, "sinks", QT_TRANSLATE_NOOP("ToolkitText", "Sinks"));
    add(&Scene::probes, "probes", QT_TRANSLATE_NOOP("ToolkitText", "Probes"));
    add(&Scene::events, "events", QT_TRANSLATE_NOOP("ToolkitText", "Drops"));
    return toolkit;
}

}  // namespace spindrift
