#include "core/scene/checks/list_checks.h"
#include "core/scene/probe_columns.h"
#include "core/sph/sph_descriptor.h"

// Each check gets the link's own key, such as `constraints[2]`.
namespace spindrift::sph {
namespace {

constexpr std::size_t mostLinksInList = 500;
constexpr double typedLength = 1e-4;  // of a span, by which a length that was rounded may fall short of it

void checkSolidName(const std::string& name, const Scene& scene, const std::string& key) {
    std::vector<std::string_view> names = solidNamesOf(scene);
    if (name.empty() || std::ranges::count(names, name) > 0) return;
    std::erase(names, "");
    const auto nearest = nearestWord(name, names);
    throw KeyError(key, message("is \"{}\", and there is no solid of that name", excerpt(name)) +
                            (nearest ? message("; did you mean \"{}\"?", excerpt(*nearest)) : ""));
}

void checkJoint(const Link& joint, const Scene& scene, const std::string& key) {
    if (joint.to.object.empty())
        throw KeyError(key + ".object", message("is missing; it must be the name of a free body"));
    checkSolidName(joint.to.object, scene, key + ".object");
    checkSolidName(joint.from.object, scene, key + ".solid");
    if (!std::ranges::find(sphOf(scene).solids, joint.to.object, &Solid::name)->isFree()) {
        throw KeyError(key + ".object",
                       message("is \"{}\", which is not free; give it a density or a mass", excerpt(joint.to.object)));
    }
    if (joint.from.object == joint.to.object)
        throw KeyError(key + ".solid", message("is the object itself; a link joins two"));
    if (joint.hasAxis() && glm::length(joint.axis) < 1e-12)
        throw KeyError(key + ".axis", message("is zero; it must point along the hinge or the slider"));
    if (joint.limits && (joint.limits->x > 0 || joint.limits->y < 0)) {
        throw KeyError(key + ".limits", message("are [{}, {}]; they count from the start, so 0 must lie between them",
                                                joint.limits->x, joint.limits->y));
    }
    if (joint.strength && !joint.speed) {
        throw KeyError(key + (joint.type == LinkKind::Hinge ? ".max_torque" : ".max_force"),
                       message("is for a motor; give a speed too, or 0 for a brake"));
    }
}

void checkEnd(const LinkEnd& end, const Scene& scene, const std::string& key) {
    if (end.object.empty() && !end.point)
        throw KeyError(key, message("is missing; name a solid, or give a fixed point as {}", key + "_point"));
    checkSolidName(end.object, scene, key);
}

void checkRope(const Link& rope, double span, bool givesWay, const std::string& key) {
    const double length = rope.length.value_or(span);
    if (rope.stiffness) return;
    if (rope.damping > 0)
        throw KeyError(key + ".damping", message("is for a rope that stretches; give a stiffness too"));
    if (length < (1 - typedLength) * span) {
        throw KeyError(
            key + ".length",
            message("is {}; it must be at least the span, {:.6g}, or the rope needs a stiffness", length, span));
    }
    if (!givesWay && length < (1 + typedLength) * span) {
        throw KeyError(key + ".length", message("leaves no slack between two ends that do not give way; make it more "
                                                "than {:.4g}, or give a stiffness",
                                                1.001 * span));
    }
}

void checkLine(const Link& link, const Scene& scene, const std::string& key) {
    checkEnd(link.from, scene, key + ".from");
    checkEnd(link.to, scene, key + ".to");
    const std::vector<Solid>& solids = sphOf(scene).solids;
    const auto [from, to] = mountingsOf(link, solids).value();
    if (from.solid && from.solid == to.solid)
        throw KeyError(key + ".to", message("is the same object as from; a link joins two"));
    const auto isFree = [&](const Mounting& end) { return end.solid && solids[*end.solid].isFree(); };
    const bool givesWay = isFree(from) || isFree(to);
    if (!givesWay && !link.hangs())
        throw KeyError(key + ".to", message("is not free, and neither is from; give a solid a density or a mass"));
    const double span = glm::distance(from.start, to.start);
    if (link.type != LinkKind::Spring && link.length.value_or(span) < 1e-9)
        throw KeyError(key + ".to", message("lies on the other end, so there is no length; a pin holds a point"));
    if (link.type == LinkKind::Rope) checkRope(link, span, givesWay, key);
}

}  // namespace

void checkLinks(const Scene& scene, std::vector<KeyError>& errors) {
    const auto checkLink = [&](const Link& link, const std::string& key) {
        try {
            link.isJoint() ? checkJoint(link, scene, key) : checkLine(link, scene, key);
        } catch (const KeyError& error) {
            throw error.naming(excerpt(link.name));
        }
    };
    checkList(sphOf(scene).springs, "springs", errors, checkLink, mostLinksInList);
    checkList(sphOf(scene).constraints, "constraints", errors, checkLink, mostLinksInList);
}

}  // namespace spindrift::sph
