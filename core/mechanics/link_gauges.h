#pragma once

#include <map>

#include "core/mechanics/multibody_system.h"

namespace spindrift::mechanics {

/// Adds up the impulses that the probed links give their objects.
class LinkGauges {
public:
    explicit LinkGauges(const Scene& scene);

    void clear();
    /// The constraints have pulled with `factor` x these, in N s.
    void addPulls(const MultibodySystem& system, const State& state, std::span<const double> pulls, double factor = 1);
    /// The springs have been as in this state for so long.
    void addSprings(const MultibodySystem& system, const State& state, double seconds);

    /// Since clear().
    Vec2d impulseOf(std::size_t link) const { return impulses_.at(link); }

private:
    std::map<std::size_t, Vec2d> impulses_;
};

/// Where a link holds its object.
Anchor heldAnchorOf(const MultibodySystem& system, std::size_t link);

}  // namespace spindrift::mechanics
