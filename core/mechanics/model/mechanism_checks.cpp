#include "core/mechanics/mechanics_descriptor.h"

#include <algorithm>

#include "core/base/language.h"
#include "core/mechanics/model/assembly.h"
#include "core/mechanics/model/rod_lengths.h"
#include "core/scene/checks/list_checks.h"

namespace spindrift::mechanics {
namespace {

constexpr std::size_t mostLinks = 20'000;
constexpr double bytesPerPointMass = 2500;  // with its links, and frames in flight
constexpr double hairline = 1e-9;           // of the scene's size

/// Each check gets the object's own key, such as `springs[2]`.
class MechanismChecker {
public:
    explicit MechanismChecker(const Scene& scene)
        : scene_(&scene), assembly_(scene), shortest_(hairline * largest(planeGridOf(scene).bounds().size())) {}

    void check(const PointMass& particle, const std::string& key) { claimName(particle.name, key); }

    void check(const Chain& chain, const std::string& key) {
        claimName(chain.name, key);
        checkHolder(chain.solid, key);
        const double span = glm::distance(chain.from, chain.to);
        if (chain.length.value_or(span) <= shortest_)
            throw KeyError(key + ".to", message("is the same as from; give another point, or a length"));
        if (chain.length.value_or(span) < span * (1 - hairline))
            throw KeyError(key + ".length",
                           message("is {}; it must be at least the span, {:.10g}", *chain.length, span));
        if (chain.length.value_or(span) > span * (1 + hairline) && chain.links == 1)
            throw KeyError(key + ".length", message("is more than the span, which one link cannot be"));
        if (chain.pinned == ChainPins::Both && !chain.stiffness && chain.links > 1 &&
            chain.length.value_or(span) < 1.0001 * span) {
            throw KeyError(key + ".length", message("leaves no slack between two pins, so the rods would need an "
                                                    "endless force; make it more than {:.4g}, or give a stiffness",
                                                    1.001 * span));
        }
    }

    void check(const Cloth& cloth, const std::string& key) {
        claimName(cloth.name, key);
        checkHolder(cloth.solid, key);
        if (std::min(cloth.max.x - cloth.min.x, cloth.max.y - cloth.min.y) <= shortest_)
            throw KeyError(key + ".max", message("must be above min on both axes"));
    }

    void check(const Spring& spring, const std::string& key) const { spanOf(spring.from, spring.to, key); }

    void check(const AngularSpring& spring, const std::string& key) const {
        const Vec2d corner = assembly_.startOf(particleAt(spring.via, key + ".via"));
        for (const auto& [name, end] : {std::pair(spring.from, ".from"), std::pair(spring.to, ".to")}) {
            if (glm::distance(assembly_.startOf(particleAt(name, key + end)), corner) <= shortest_)
                throw KeyError(key + end, message("lies on the corner, so there is no angle"));
        }
    }

    void check(const Constraint& constraint, const std::string& key) const {
        if (constraint.type == ConstraintKind::Rod) {
            if (spanOf(constraint.from, constraint.to, key) <= shortest_)
                throw KeyError(key + ".to", message("lies on the other end; a rod needs a length"));
            if (!hasItsLength(constraint, assembly_))
                throw KeyError(key + ".length", message("differs from the distance between its ends, and both of "
                                                        "those are held; move one of them, or give no length"));
            return;
        }
        if (constraint.from.object.empty())
            throw KeyError(key + ".object", message("is missing; it must be the name of a particle or a solid"));
        const Vec2d position = assembly_.startOf(endAt(constraint.from, key + ".object", key + ".point"));
        if (constraint.type == ConstraintKind::Pin) checkHolder(constraint.to.object, key);
        if (constraint.type == ConstraintKind::Circle && glm::distance(position, Vec2d(constraint.center)) <= shortest_)
            throw KeyError(key + ".center", message("lies on the object, so the circle has no radius"));
        if (constraint.type == ConstraintKind::Line && glm::length(constraint.direction) < 1e-12)
            throw KeyError(key + ".direction", message("is zero; it must point along the line"));
    }

    void check(const PlaneSolid& solid, const std::string& key) {
        claimName(solid.name, key);
        const BodySettings& body = solid.body;
        if (solid.erase) throw KeyError(key + ".erase", message("is true; only the grid engine has erasers"));
        if (!body.density) {
            if (body.velocity || body.spin)
                throw KeyError(key + (body.spin ? ".spin" : ".velocity"),
                               message("is for a free body, which needs a density"));
            return;
        }
        if (solid.motion) throw KeyError(key + ".motion", message("is given as well as a density; keep one of them"));
        if (solid.edges == SolidEdges::Cells)
            throw KeyError(key + ".edges", message("is \"cells\"; a free body needs \"cut\""));
        if (std::holds_alternative<TankShape>(solid.shape) || std::holds_alternative<StrokeShape>(solid.shape))
            throw KeyError(key + ".density", message("makes a free body, which must be a box, a circle or a polygon"));
    }

    void check(const Probe& probe, const std::string& key) const {
        if (probe.particle.empty()) return;
        particleAt(probe.particle, key + ".particle");
        if (probe.type != ProbeKind::Pose && probe.type != ProbeKind::Velocity)
            throw KeyError(key + ".type", message("must be pose or velocity for a particle"));
        if (!probe.solid.empty())
            throw KeyError(key + ".solid", message("is given as well as a particle; keep one of them"));
    }

private:
    void claimName(const std::string& name, const std::string& key) {
        const std::string list = key.substr(0, key.find('['));
        const auto& owner = owners_.emplace(name, list).first->second;
        if (!name.empty() && owner != list)
            throw KeyError(key + ".name", message("is already taken among the {}", owner));
    }

    void checkHolder(const std::string& solid, const std::string& key) const {
        if (solid.empty() || std::ranges::count(planeOf(*scene_).solids, solid, &PlaneSolid::name) > 0) return;
        throw KeyError(key + ".solid", message("is \"{}\", and there is no solid of that name", excerpt(solid)));
    }

    std::string hintFor(const std::string& name) const {
        const auto isOf = [&](const auto& object) { return !object.name.empty() && name.starts_with(object.name); };
        for (const Chain& chain : mechanismOf(*scene_).chains) {
            if (isOf(chain))
                return message("; the chain has \"{0}.0\" to \"{0}.{1}\"", excerpt(chain.name), chain.links);
        }
        for (const Cloth& cloth : mechanismOf(*scene_).cloths) {
            if (isOf(cloth))
                return message("; the cloth has \"{0}.0.0\" to \"{0}.{1}.{2}\"", excerpt(cloth.name), cloth.columns - 1,
                               cloth.rows - 1);
        }
        std::vector<std::string_view> names;
        for (const auto& owner : owners_) {
            if (!owner.first.empty() && owner.first != name) names.emplace_back(owner.first);
        }
        const auto nearest = nearestWord(name, names);
        return nearest ? message("; did you mean \"{}\"?", excerpt(*nearest)) : "";
    }

    Attachment particleAt(const std::string& name, const std::string& key) const {
        const auto found = assembly_.find({name});
        if (found && found->kind == Attachment::Kind::Particle) return *found;
        if (name.empty()) throw KeyError(key, message("is missing; it must be the name of a particle"));
        throw KeyError(key,
                       message("is \"{}\", and there is no particle of that name{}", excerpt(name), hintFor(name)));
    }

    Attachment endAt(const LinkEnd& end, const std::string& key, const std::string& pointKey) const {
        const auto found = assembly_.find(end);
        if (!found && end.object.empty())
            throw KeyError(key,
                           message("is missing; name a particle or a solid, or give a fixed point as {}", pointKey));
        if (!found) {
            throw KeyError(key, message("is \"{}\", and there is no particle or solid of that name{}",
                                        excerpt(end.object), hintFor(end.object)));
        }
        if (found->kind == Attachment::Kind::Particle && end.point)
            throw KeyError(pointKey, message("is given for a particle, which has only one point"));
        return *found;
    }

    double spanOf(const LinkEnd& first, const LinkEnd& second, const std::string& key) const {
        const Attachment from = endAt(first, key + ".from", key + ".from_point");
        const Attachment to = endAt(second, key + ".to", key + ".to_point");
        if (from.kind == to.kind && from.index == to.index)
            throw KeyError(key + ".to", message("is the same object as from; a link joins two"));
        return glm::distance(assembly_.startOf(from), assembly_.startOf(to));
    }

    const Scene* scene_;
    Assembly assembly_;
    double shortest_;
    std::map<std::string, std::string> owners_;  // each name's list
};

}  // namespace

void checkMechanism(const Scene& scene, std::vector<KeyError>& errors) {
    const double count = pointMassCountOf(mechanismOf(scene));
    if (count > mostPointMasses) {
        errors.emplace_back("particles", message("come to {} with those of the chains and cloths; the limit is {}",
                                                 formatCount(count), formatCount(mostPointMasses)));
        return;
    }
    if (count == 0 && planeOf(scene).solids.empty() && !scene.can().hasCells)
        errors.emplace_back("particles",
                            message("is empty; the scene needs a particle, a chain, a cloth, a solid or a fluid"));
    MechanismChecker checker(scene);
    const auto check = [&](const auto& object, const std::string& key) {
        try {
            checker.check(object, key);
        } catch (const KeyError& error) {
            throw error.naming(excerpt(object.name));
        }
    };
    const auto checkEach = [&](const char* key, const auto& objects) {
        for (std::size_t i = 0; i < objects.size(); ++i)
            collectError(errors, [&] { check(objects[i], labelOf({}, key, i)); });
    };
    checkEach("solids", planeOf(scene).solids);
    forEachList(mechanismOf(scene),
                [&](const char* key, const auto& objects) { checkList(objects, key, errors, check, mostLinks); });
    checkEach("probes", scene.probes);
}

Assessment withMechanism(const Scene& scene, Assessment assessment) {
    const double count = pointMassCountOf(mechanismOf(scene));
    assessment.particles += count;
    assessment.bytes += bytesPerPointMass * count;
    const PlaneScene& plane = planeOf(scene);
    if (!scene.can().hasCells &&
        !(plane.fluids.empty() && plane.patches.empty() && plane.emitters.empty() && plane.drains.empty()))
        assessment.warnings.push_back(
            {"medium", message("The medium is a vacuum, so fluids, patches, emitters and sinks do nothing.")});
    for (std::size_t i = 0; i < scene.probes.size() && !scene.can().hasCells; ++i) {
        const Probe& probe = scene.probes[i];
        const bool followsObject = !probe.solid.empty() || !probe.particle.empty();
        if (probe.type == ProbeKind::Pose || !probe.link.empty() ||
            (probe.type == ProbeKind::Velocity && followsObject))
            continue;
        assessment.warnings.push_back(
            {labelOf({}, "probes", i),
             message("The probe {} reads the fluid, but the medium is a vacuum.", labelOf(probe.name, "probes", i))});
    }
    const PlaneGrid grid = planeGridOf(scene);
    for (std::size_t i = 0; i < plane.solids.size() && scene.can().hasCells; ++i) {
        const PlaneSolid& solid = plane.solids[i];
        if (!solid.body.density || outlineMomentsOf(solid.shape).thickness >= grid.spacing) continue;
        assessment.warnings.push_back(
            {labelOf({}, "solids", i),
             message("The body {} is thinner than a cell, so its drag is rough.", labelOf(solid.name, "solids", i))});
    }
    return assessment;
}

}  // namespace spindrift::mechanics
