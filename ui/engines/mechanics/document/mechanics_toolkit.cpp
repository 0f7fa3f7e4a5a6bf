#include "ui/engines/mechanics/document/mechanics_toolkit.h"

#include "core/mechanics/model/rod_lengths.h"
#include "ui/document/link_parts.h"
#include "ui/document/recipe_parts.h"
#include "ui/document/reshaping.h"
#include "ui/document/section_parts.h"
#include "ui/engines/grid/document/plane_toolkit.h"

namespace spindrift::mechanics {
namespace {

Grip gripAround(const std::vector<Vec2d>& points) {
    Grip grip{.isFlat = true};
    for (const Vec2d& point : points) grip.box.include(Vec3d(point, 0));
    if (points.empty()) grip.box.include(Vec3d(0));
    return grip;
}

/// A link is held by its fixed point if it has one, and moving it moves that.
Grip gripOfEnds(const Scene& scene, const std::vector<LinkEnd>& ends) {
    const Assembly assembly(scene);
    std::vector<Vec2d> points;
    for (const LinkEnd& end : ends) {
        const auto found = assembly.find(end);
        if (found && end.object.empty()) return gripAround({found->point});
        if (found) points.push_back(assembly.startOf(*found));
    }
    return gripAround(points);
}

Grip gripOfPart(const Scene& scene, const PointMass& particle) {
    const double radius = particle.properties.radius.value_or(defaultRadiusOf(scene));
    return gripOf(Outline(SphereShape{particle.position, radius}), {});
}

Grip gripOfPart(const Scene& /*scene*/, const Chain& chain) {
    Grip grip = gripAround(nodesOf(chain));
    grip.turns = true;
    return grip;
}

Grip gripOfPart(const Scene& /*scene*/, const Cloth& cloth) {
    Grip grip = gripOf(Outline(BoxShape{cloth.min, cloth.max}), {});
    grip.turns = false;
    return grip;
}

Grip gripOfPart(const Scene& scene, const Spring& spring) {
    return gripOfEnds(scene, {spring.from, spring.to});
}

Grip gripOfPart(const Scene& scene, const AngularSpring& spring) {
    return gripOfEnds(scene, {{spring.from}, {spring.via}, {spring.to}});
}

Grip gripOfPart(const Scene& scene, const Constraint& constraint) {
    if (constraint.type == ConstraintKind::Circle) return gripAround({constraint.center});
    Grip grip =
        gripOfEnds(scene, {constraint.from, constraint.type == ConstraintKind::Rod ? constraint.to : LinkEnd{}});
    grip.turns = constraint.type == ConstraintKind::Line;
    return grip;
}

void reshapePart(PointMass& particle, const Grip& grip, const Reshaping& change) {
    particle.position = tidied(particle.position + change.translation);
    particle.properties.velocity = tidied(change.rotation * particle.properties.velocity);
    if (change.growth != 0) particle.properties.radius = grown(grip.box.size().x / 2, change.growth);
}

void reshapePart(Chain& chain, const Grip& grip, const Reshaping& change) {
    for (Vec3d* end : {&chain.from, &chain.to})
        *end = tidied(grip.center() + change.rotation * (*end - grip.center()) + change.translation);
}

void reshapePart(Cloth& cloth, const Grip& /*grip*/, const Reshaping& change) {
    if (change.growth != 0) pullFace(cloth.min, cloth.max, change);
    for (Vec3d* corner : {&cloth.min, &cloth.max}) *corner = tidied(*corner + change.translation);
}

void reshapePart(Spring& spring, const Grip& /*grip*/, const Reshaping& change) {
    shiftEnds(spring.from, spring.to, change.translation);
}

/// It goes where its particles are.
void reshapePart(AngularSpring& /*spring*/, const Grip& /*grip*/, const Reshaping& /*change*/) {}

void reshapePart(Constraint& constraint, const Grip& /*grip*/, const Reshaping& change) {
    if (constraint.type == ConstraintKind::Line) constraint.direction = tidied(change.rotation * constraint.direction);
    if (constraint.type == ConstraintKind::Circle) {
        constraint.center = tidied(constraint.center + change.translation);
    } else {
        shiftEnds(constraint.from, constraint.to, change.translation);
    }
}

/// Nothing where the name of its kind will do.
std::optional<QString> titleOfPart(const Scene& /*scene*/, const auto& /*part*/) {
    return std::nullopt;
}

std::optional<QString> titleOfPart(const Scene& scene, const Constraint& rod) {
    const auto span = rod.type == ConstraintKind::Rod ? spanOfRod(rod, Assembly(scene)) : std::nullopt;
    if (!span) return std::nullopt;
    return ToolkitText::tr("Rod of %1 m").arg(QLocale().toString(glm::length(*span), 'g', 4));
}

template <class Object>
class MechanismKind final : public ListKind<Object> {
public:
    MechanismKind(std::vector<Object> Mechanism::* member, std::string_view list, const char* title,
                  const char* singular)
        : ListKind<Object>([member](auto& scene) -> auto& { return mechanismOf(scene).*member; }, list, title),
          singular_(singular) {}

    std::vector<Recipe> recipes() const override { return mechanicsRecipesFor(this->list()); }
    Sections sections(const Scene& scene, std::size_t index) const override {
        const QString title = titleOfPart(scene, this->objects()(scene).at(index)).value_or(ToolkitText::tr(singular_));
        return {sectionOf(title, keyOf(this->list(), index, ""), finderOf(this->objects(), index))};
    }
    Grip grip(const Scene& scene, const Scales& /*scales*/, std::size_t index) const override {
        return gripOfPart(scene, this->objects()(scene).at(index));
    }
    void reshape(Scene& scene, std::size_t index, const Grip& grip, const Reshaping& change) const override {
        reshapePart(this->objects()(scene).at(index), grip, change);
    }

private:
    const char* singular_;
};

/// In a vacuum, without what only a fluid has.
Sections mechanicsSettingsOf(const Scene& scene, std::string_view key) {
    Sections sections = planeSettingsOf(scene, key);
    if (scene.can().hasCells) return sections;
    std::erase_if(sections, [](const Section& section) {
        return section.path == "material." || section.path == "heat." || section.path == "dye." ||
               section.title == ToolkitText::tr("Resolution");
    });
    for (Section& section : sections) {
        section.parameters = [all = section.parameters](Scene& edited) {
            return allBut(all(edited),
                          {"coupling", "free_surface", "disturbance", "advection", "preconditioner", "tolerance",
                           "vorticity_confinement", "cfl", "color_by", "arrows", "streamlines", "tracers",
                           "tracer_size", "color_map", "color_min", "color_max", "temperature"});
        };
    }
    return sections;
}

/// A solid is a body, and no eraser.
Sections mechanicsSectionsOf(const Scene& scene, std::string_view list, std::size_t index) {
    Sections sections = planeSectionsOf(scene, list, index);
    if (list != "solids") return sections;
    const std::string path = keyOf(list, index, "");
    const Finder<PlaneSolid> find = finderOf<PlaneSolid>(planeLists::solids, index);
    sections.front().parameters = [find](Scene& edited) { return allBut(find(edited).parameters(), {"erase"}); };
    sections.insert(std::ranges::find(sections, path + "motion.", &Section::path),
                    {ToolkitText::tr("Body"), path, [find](Scene& edited) { return find(edited).body.parameters(); }});
    return sections;
}

Vec3d mechanicsProbePlace(const Probe& probe, const Scene& scene) {
    const Assembly assembly(scene);
    const std::optional<Attachment> object = assembly.find(probedEndOf(probe, scene));
    return object ? Vec3d(assembly.startOf(*object), 0) : placedPositionOf(probe, scene);
}

std::vector<Starter> mechanicsStarters() {
    return {{"newMechanics", ToolkitText::tr("&Mechanics"),
             ToolkitText::tr("Start an empty 2D box for particles, springs, cloth and bodies"),
             emptyPlaneScene(R"("engine": "mechanics")")}};
}

QString mechanicsSummaryOf(const Review& review) {
    if (review.scene.can().hasCells) return planeSummaryOf(review);
    const QString text = mechanismOf(review.scene).drag > 0 ? ToolkitText::tr("Drag, but no fluid. Particles: %1")
                                                            : ToolkitText::tr("A vacuum. Particles: %1");
    return text.arg(formatCount(QLocale(), static_cast<std::size_t>(review.assessment.particles)));
}

std::optional<Problem> firstMechanicsStep(const Scene& scene) {
    if (pointMassCountOf(mechanismOf(scene)) > 0 || !planeOf(scene).solids.empty() || scene.can().hasCells)
        return std::nullopt;
    const QString text =
        ToolkitText::tr("Draw a particle, a chain or a body with the tools, or take one from the Add menu.");
    return Problem{"particles", text.toStdString()};
}

}  // namespace

Toolkit makeMechanicsToolkit() {
    Toolkit toolkit{.engine = &mechanicsDescriptor(),
                    .shelf = QT_TRANSLATE_NOOP("ToolkitText", "2D Mechanics"),
                    .starters = mechanicsStarters,
                    .summary = mechanicsSummaryOf,
                    .firstStep = firstMechanicsStep,
                    .settings = mechanicsSettingsOf,
                    .reconcile = reconcileMechanics};
    const auto add = [&]<class Object>(std::vector<Object> Mechanism::* member, const auto&... names) {
        toolkit.kinds.push_back(std::make_unique<MechanismKind<Object>>(member, names...));
    };
    add(&Mechanism::particles, "particles", QT_TRANSLATE_NOOP("ToolkitText", "Particles"),
        QT_TRANSLATE_NOOP("ToolkitText", "Particle"));
    add(&Mechanism::chains, "chains", QT_TRANSLATE_NOOP("ToolkitText", "Chains"),
        QT_TRANSLATE_NOOP("ToolkitText", "Chain"));
    add(&Mechanism::cloths, "cloths", QT_TRANSLATE_NOOP("ToolkitText", "Cloths"),
        QT_TRANSLATE_NOOP("ToolkitText", "Cloth"));
    add(&Mechanism::springs, "springs", QT_TRANSLATE_NOOP("ToolkitText", "Springs"),
        QT_TRANSLATE_NOOP("ToolkitText", "Spring"));
    add(&Mechanism::angularSprings, "angular_springs", QT_TRANSLATE_NOOP("ToolkitText", "Angular Springs"),
        QT_TRANSLATE_NOOP("ToolkitText", "Angular spring"));
    add(&Mechanism::constraints, "constraints", QT_TRANSLATE_NOOP("ToolkitText", "Constraints"),
        QT_TRANSLATE_NOOP("ToolkitText", "Constraint"));
    const auto recipes = [](std::string_view list) {
        std::vector<Recipe> all = list == "solids" ? mechanicsRecipesFor(list) : std::vector<Recipe>();
        std::ranges::move(planeRecipesFor(list), std::back_inserter(all));
        if (list == "probes") all.push_back(linkProbeRecipe(mechanicsRecipesFor("springs").front()));
        return all;
    };
    addPlaneKinds(toolkit, {recipes, mechanicsSectionsOf, mechanicsProbePlace});
    return toolkit;
}

}  // namespace spindrift::mechanics
