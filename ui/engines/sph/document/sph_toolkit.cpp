#include "ui/engines/sph/document/sph_toolkit.h"

#include "core/scene/probe_columns.h"
#include "ui/document/probe_parts.h"

namespace spindrift::sph {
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
        } else if constexpr (std::is_same_v<Object, Link>) {
            return gripOf(object, scene);
        } else if constexpr (std::is_same_v<Object, Probe>) {
            if (!object.link.empty() && !object.position) return {};
            if (object.type == ProbeKind::Mixing && !object.region) return {};
            return probeGripOf(object, placedPositionOf(object, scene), false);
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
        } else if constexpr (std::is_same_v<Object, Link>) {
            reshapeObject(object, scene, change);
        } else if constexpr (std::is_same_v<Object, Probe>) {
            reshapeProbe(object, grip, change);
        } else {
            object.position = tidied(grip.center() + change.translation);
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

std::vector<Starter> sphStarters() {
    return {{"new", ToolkitText::tr("&New"), ToolkitText::tr("Start an empty 3D scene"),
             sphScene({}, {.particles = 8000})}};
}

QString sphSummaryOf(const Review& review) {
    const double estimate = std::max(review.assessment.particles, 1.0);
    const double step = std::pow(10, std::max(0.0, std::floor(std::log10(estimate)) - 2));  // for three digits
    const auto particles = static_cast<std::size_t>(step * std::round(estimate / step));
    const QString size =
        ToolkitText::tr("About %1 particles, %2 mm apart, in %3 of memory")
            .arg(formatCount(QLocale(), particles), QLocale().toString(1000 * review.scales.spacing, 'g', 4),
                 formatBytes(QLocale(), review.assessment.bytes));
    const double viscosity = review.scene.engine->effectiveViscosity(review.scene, review.scales);
    const QString wording = viscosity > materialOf(review.scene).viscosity
                                ? ToolkitText::tr("Viscosity %1 Pa s, from smoothing")
                                : ToolkitText::tr("Viscosity %1 Pa s");
    return size + '\n' + wording.arg(QLocale().toString(viscosity, 'g', 3));
}

std::optional<Problem> firstSphStep(const Scene& scene) {
    if (!sphOf(scene).fluids.empty() || sphOf(scene).takesInLiquid()) return std::nullopt;
    const QString text = sphOf(scene).solids.empty()
                             ? ToolkitText::tr("Start with Add › Solids › Tank, and fill it with Add › Fluids.")
                             : ToolkitText::tr("Now add water with Add › Fluids, or a jet with Add › Emitters.");
    return Problem{"fluids", text.toStdString()};
}

void addParticleFile(Scene& scene, const std::string& name, const std::string& file) {
    std::vector<Fluid>& fluids = sphOf(scene).fluids;
    fluids.push_back({.name = freeName(fluids, name), .shape = CloudShape{{file}}});
}

}  // namespace

Toolkit makeSphToolkit() {
    Toolkit toolkit{.engine = &sphDescriptor(),
                    .shelf = QT_TRANSLATE_NOOP("ToolkitText", "3D Liquids"),
                    .starters = sphStarters,
                    .summary = sphSummaryOf,
                    .firstStep = firstSphStep,
                    .addParticleFile = addParticleFile,
                    .settings = sphSettingsOf,
                    .reconcile = reconcileSph};
    const auto add = [&]<class Object>(const ListOf<Object>& objects, std::string_view list, const char* title) {
        toolkit.kinds.push_back(std::make_unique<SphKind<Object>>(objects, list, title));
    };
    add(ListOf<Solid>(sphLists::solids), "solids", QT_TRANSLATE_NOOP("ToolkitText", "Solids"));
    add(ListOf<Fluid>(sphLists::fluids), "fluids", QT_TRANSLATE_NOOP("ToolkitText", "Fluids"));
    add(ListOf<Emitter>(sphLists::emitters), "emitters", QT_TRANSLATE_NOOP("ToolkitText", "Emitters"));
    add(ListOf<Drain>(sphLists::drains), "sinks", QT_TRANSLATE_NOOP("ToolkitText", "Sinks"));
    add(ListOf<Link>(sphLists::springs), "springs", QT_TRANSLATE_NOOP("ToolkitText", "Springs"));
    add(ListOf<Link>(sphLists::constraints), "constraints", QT_TRANSLATE_NOOP("ToolkitText", "Constraints"));
    add(ListOf<Probe>(&Scene::probes), "probes", QT_TRANSLATE_NOOP("ToolkitText", "Probes"));
    add(ListOf<Event>(&Scene::events), "events", QT_TRANSLATE_NOOP("ToolkitText", "Drops"));
    return toolkit;
}

}  // namespace spindrift::sph
