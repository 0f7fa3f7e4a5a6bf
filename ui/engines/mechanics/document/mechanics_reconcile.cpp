#include "core/grid/model/plane_grid.h"
#include "core/mechanics/model/rod_lengths.h"
#include "ui/document/link_parts.h"
#include "ui/engines/grid/document/plane_toolkit.h"
#include "ui/engines/mechanics/document/mechanics_toolkit.h"

namespace spindrift::mechanics {
namespace {

/// The names of the objects that something refers to.
std::vector<std::string*> referencesOf(auto& object) {
    using Object = std::decay_t<decltype(object)>;
    if constexpr (std::is_same_v<Object, AngularSpring>) {
        return {&object.from, &object.via, &object.to};
    } else if constexpr (requires { object.from.object; }) {
        return {&object.from.object, &object.to.object};
    } else if constexpr (std::is_same_v<Object, Probe>) {
        return {&object.particle};
    } else if constexpr (requires { object.solid; }) {
        return {&object.solid};
    } else {
        return {};
    }
}

/// With an empty `replacement`, links are removed. A chain or a cloth then stays, pinned to the ground.
template <class Object>
void redirect(std::vector<Object>& objects, const std::string& name, const std::string& replacement, bool hasParts) {
    constexpr bool isLink = !requires(Object object) { object.properties; };
    for (std::size_t k = objects.size(); k-- > 0;) {
        bool dangles = false;
        for (std::string* reference : referencesOf(objects[k])) {
            if (hasParts ? !reference->starts_with(name + '.') : *reference != name) continue;
            reference->replace(0, name.size(), replacement);
            dangles = replacement.empty();
        }
        if (dangles && isLink) objects.erase(objects.begin() + static_cast<std::ptrdiff_t>(k));
    }
}

/// Links follow an object that is renamed, and go with one that is deleted. `hasParts` is for a chain or a cloth.
template <class Object>
void followNames(const std::vector<Object>& before, const std::vector<Object>& now, bool hasParts, Scene& after) {
    for (std::size_t i = 0; i < before.size() && now.size() <= before.size(); ++i) {
        const std::string& name = before[i].name;
        if (name.empty() || std::ranges::count(now, name, &Object::name) > 0) continue;
        const bool isDeleted = now.size() < before.size();
        if (!isDeleted && now[i].name.empty()) continue;
        const auto mend = [&](const char* /*key*/, auto& objects) {
            redirect(objects, name, isDeleted ? "" : now[i].name, hasParts);
        };
        forEachList(mechanismOf(after), mend);
        mend("probes", after.probes);
    }
}

/// Without what its type has no key for, which a saved file would lose.
void trimToType(Constraint& constraint, ConstraintKind was) {
    if (constraint.type != was) constraint = {constraint.name, constraint.type, constraint.from};
}

}  // namespace

void reconcileMechanics(const Scene& before, Scene& after) {
    reconcilePlane(before, after);
    const Mechanism& was = mechanismOf(before);
    Mechanism& mechanism = mechanismOf(after);
    followNames(was.particles, mechanism.particles, false, after);
    followNames(was.chains, mechanism.chains, true, after);
    followNames(was.cloths, mechanism.cloths, true, after);
    followNames(planeOf(before).solids, planeOf(after).solids, false, after);
    reconcileLinkProbes(before, after);
    for (std::size_t i = 0; i < was.constraints.size() && was.constraints.size() == mechanism.constraints.size(); ++i)
        trimToType(mechanism.constraints[i], was.constraints[i].type);
    for (std::size_t i = 0;
         i < planeOf(before).solids.size() && planeOf(before).solids.size() == planeOf(after).solids.size(); ++i) {
        const PlaneSolid& old = planeOf(before).solids[i];
        PlaneSolid& solid = planeOf(after).solids[i];
        carryPoints(old, solid, mechanism.springs);
        carryPoints(old, solid, mechanism.constraints);
        keepNewer(old.motion.has_value(), solid.motion, solid.body.density);
        if (old.body.density && !solid.body.density)
            solid.body = {.friction = solid.body.friction, .restitution = solid.body.restitution};
    }
    fitRodLengths(after);
    const auto fluidsOf = [](const PlaneScene& plane) {
        return plane.fluids.size() + plane.patches.size() + plane.emitters.size();
    };
    if (fluidsOf(planeOf(after)) > fluidsOf(planeOf(before))) mechanism.medium = Medium::Fluid;
    if (after.can().hasCells && !before.can().hasCells && planeDomainOf(after).empty()) {
        const Bounds room = planeGridOf(before).bounds();
        after.domain = {tidied(room.min), tidied(room.max)};
    }
}

}  // namespace spindrift::mechanics
