#pragma once

#include "core/bodies/links/link_solver.h"
#include "core/scene/links.h"

namespace spindrift::inline bodies {

/// One thing that a link or a lock does: a function of the poses, and a law for its force.
struct Tie {
    enum class Law : std::uint8_t { Keep, AtLeast, AtMost, Spring, Motor };

    LinkFunction function;
    Law law = Law::Keep;
    double level = 0;                   // m; the function's value that it keeps, stops at or pulls towards
    double stiffness = 0, damping = 0;  // of a spring; a stop with no stiffness is rigid
    double speed = 0;                   // of a motor, in m/s
    double strength = infinity;         // N
    std::array<double, 2> stops{-infinity, infinity};  // at which a motor halts
    bool joinsNode = false;                            // it is a piece of a hanging rope
};

/// What a tie keeps from step to step.
struct TieState {
    double force = 0;  // N, towards greater values
    double value = 0;  // m, with the whole turns that a twist has made
};

/// A link's ties, for bodies that are as at the start. A hanging rope has one for each piece between its nodes, of
/// which `firstNode` is the first body. The count does not depend on the values that may change during a run.
std::vector<Tie> tiesOf(const Link& link, const std::array<Mounting, 2>& ends, std::span<const Body> start,
                        std::uint32_t firstNode);
/// Those that keep a body from moving along its locked axes.
std::vector<Tie> locksOf(unsigned locked, std::uint32_t body, std::span<const Body> start);

/// Appends its row for a step, and after that any which keep the step stable. None if it can move nothing.
/// The bodies have the velocities of the last step, and the moved ones those of this step.
void addRowsOf(const Tie& tie, TieState& state, std::span<const Body> bodies, double dt, std::vector<LinkRow>& rows);

}  // namespace spindrift::inline bodies
