#pragma once

#include <vector>

#include "core/base/vec.h"

namespace spindrift::grid {

/// A triple for each solid: along x, along y, and about its centre.
using Triples = std::vector<Vec3d>;

/// How the free bodies that are held by constraints answer impulses.
struct LinkedBodies {
    std::vector<std::size_t> solids;
    /// For a unit impulse on each coordinate of those in turn, the change of all their velocities.
    std::vector<Triples> responses;
};

/// What takes the impulses on the solids to the changes of their velocities.
class SolidMobility {
public:
    SolidMobility() = default;
    /// `own` is zero for a solid that does not give way. `added` is the inertia of the fluid that sticks to each.
    SolidMobility(Triples own, const Triples& added, LinkedBodies linked);

    Triples operator()(const Triples& impulses) const;
    /// As if there were no links.
    Vec3d freeResponse(std::size_t solid, const Vec3d& impulse) const {
        return inertias_[solid].x > 0 ? impulse / inertias_[solid] : Vec3d(0);
    }

private:
    Triples inertias_;
    LinkedBodies linked_;
};

}  // namespace spindrift::grid
