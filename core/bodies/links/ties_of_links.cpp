#include <bit>

#include "core/bodies/links/tie.h"

namespace spindrift::inline bodies {
namespace {

using FunctionKind = LinkFunction::Kind;

/// Makes the ties between a point of one body and a point of another. Directions are given in the world.
class JointBuilder {
public:
    JointBuilder(const std::array<BodyAnchor, 2>& anchors, std::span<const Body> start)
        : anchors_(anchors), start_(start) {}

    LinkFunction function(FunctionKind kind, const Vec3d& first, const Vec3d& second = Vec3d(0),
                          const Vec3d& axis = Vec3d(0)) const {
        const glm::dmat3& fromTurn = bodyOrGround(start_, anchors_[0].body).pose.rotation;
        const Body& held = bodyOrGround(start_, anchors_[1].body);
        LinkFunction made{kind, anchors_, held.radius, axis * fromTurn};
        made.anchors[0].direction = first * fromTurn;
        made.anchors[1].direction = second * held.pose.rotation;
        return made;
    }

    void holdAlong(const Vec3d& direction) { ties.push_back({function(FunctionKind::Offset, direction)}); }
    /// Leaves only the turn about the third of the axes, or none.
    void holdTurns(const glm::dmat3& axes, bool holdsAll) {
        ties.push_back({function(FunctionKind::Tilt, axes[0], axes[2])});
        ties.push_back({function(FunctionKind::Tilt, axes[1], axes[2])});
        if (holdsAll) ties.push_back({function(FunctionKind::Tilt, axes[0], axes[1])});
    }

    /// `unit` is the function's metres for each unit of the link's limits and speed, and `arm` turns its strength into
    /// a force.
    void addTravel(const LinkFunction& travel, const Link& link, double unit, double arm) {
        Tie motor{.function = travel,
                  .law = Tie::Law::Motor,
                  .speed = unit * link.speed.value_or(0),
                  .strength = link.speed ? link.strength.value_or(infinity) / arm : 0};
        if (link.limits) {
            motor.stops = {unit * link.limits->x, unit * link.limits->y};
            ties.push_back({travel, Tie::Law::AtLeast, motor.stops[0]});
            ties.push_back({travel, Tie::Law::AtMost, motor.stops[1]});
        }
        ties.push_back(motor);
    }

    std::vector<Tie> ties;

private:
    std::array<BodyAnchor, 2> anchors_;
    std::span<const Body> start_;
};

std::vector<Tie> tiesOfJoint(const Link& link, JointBuilder joint) {
    const glm::dmat3 axes = axesAlong(link.hasAxis() ? link.axis : Vec3d(0, 0, 1));
    joint.holdAlong(axes[0]);
    joint.holdAlong(axes[1]);
    if (link.type == LinkKind::Slider) {
        joint.holdTurns(axes, true);
        joint.addTravel(joint.function(FunctionKind::Offset, axes[2]), link, 1, 1);
        return joint.ties;
    }
    joint.holdAlong(axes[2]);
    if (link.type == LinkKind::Hinge) {
        joint.holdTurns(axes, false);
        const LinkFunction twist = joint.function(FunctionKind::Twist, axes[0], axes[0], axes[2]);
        joint.addTravel(twist, link, glm::radians(twist.radius), twist.radius);
    }
    return joint.ties;
}

/// A piece that has this share of the link's length.
Tie pieceOf(const Link& link, double length, double share, const std::array<BodyAnchor, 2>& anchors) {
    const Tie::Law rigid = link.type == LinkKind::Rod ? Tie::Law::Keep : Tie::Law::AtMost;
    return {.function = {FunctionKind::Distance, anchors},
            .law = link.type == LinkKind::Spring ? Tie::Law::Spring : rigid,
            .level = share * length,
            .stiffness = link.stiffness.value_or(0) / share,
            .damping = link.stiffness ? link.damping / share : 0,
            .joinsNode = link.hangs()};
}

}  // namespace

std::vector<Tie> tiesOf(const Link& link, const std::array<Mounting, 2>& ends, std::span<const Body> start,
                        std::uint32_t firstNode) {
    const auto anchorOf = [](const Mounting& end) {
        return BodyAnchor{end.solid ? static_cast<std::uint32_t>(*end.solid) : ground, end.local};
    };
    const std::array anchors{anchorOf(ends[0]), anchorOf(ends[1])};
    if (link.isJoint()) return tiesOfJoint(link, {anchors, start});
    const double length = link.length.value_or(glm::distance(ends[0].start, ends[1].start));
    if (!link.hangs()) return {pieceOf(link, length, 1, anchors)};

    // Each node is the middle of an equal part, so the pieces at the ends are half as long.
    std::vector<Tie> pieces;
    for (std::uint32_t k = 0; k <= nodesInRope; ++k) {
        const BodyAnchor from = k == 0 ? anchors[0] : BodyAnchor{firstNode + k - 1};
        const BodyAnchor to = k == nodesInRope ? anchors[1] : BodyAnchor{firstNode + k};
        pieces.push_back(pieceOf(link, length, (k % nodesInRope == 0 ? 0.5 : 1) / nodesInRope, {from, to}));
    }
    return pieces;
}

std::vector<Tie> locksOf(unsigned locked, std::uint32_t body, std::span<const Body> start) {
    JointBuilder lock({BodyAnchor{ground, start[body].center()}, BodyAnchor{body, start[body].localCenter}}, start);
    const glm::dmat3 world(1);
    for (int axis = 0; axis < 3; ++axis) {
        if ((locked >> axis & 1U) != 0) lock.holdAlong(world[axis]);
    }
    const unsigned turns = locked >> 3U;
    if (std::popcount(turns) == 1) {
        lock.ties.push_back({lock.function(FunctionKind::Spin, world[std::countr_zero(turns)])});
    } else if (turns != 0) {
        lock.holdTurns(axesAlong(world[std::countr_one(turns) % 3]), std::popcount(turns) == 3);
    }
    return lock.ties;
}

}  // namespace spindrift::inline bodies
