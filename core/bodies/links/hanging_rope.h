#pragma once

#include "core/bodies/body.h"
#include "core/scene/links.h"

namespace spindrift::inline bodies {

/// The liquid around a node.
struct NodeFlow {
    Vec3d velocity{0};
    double wetShare = 0;
};

/// A rope that has a mass, as a row of balls that do not turn: the lumped-mass model of a mooring line. The liquid
/// buoys and drags it, but does not feel it.
class HangingRope {
public:
    HangingRope(const Link& link, const std::array<Mounting, 2>& ends, std::span<const Solid> solids, double spacing);

    /// Of a round bar that has its volume, in m.
    double diameter() const { return diameter_; }
    /// The solids that it is tied inside or that are free, and which it therefore does not touch.
    const std::vector<std::size_t>& passed() const { return passed_; }
    /// Where they rest between the ends, over the solids as they are at the start.
    std::vector<Solid> nodesAtRest(std::span<const Solid> solids, const Vec3d& gravity) const;

    void applyFlow(std::span<Body> nodes, std::span<const NodeFlow> flows, double liquidDensity, const Vec3d& gravity,
                   double dt) const;

private:
    std::array<Vec3d, 2> ends_;
    double spacing_;
    double nodeLength_;
    double nodeMass_;
    double density_;
    double diameter_;
    std::vector<std::size_t> passed_;
};

}  // namespace spindrift::inline bodies
