#pragma once

#include "core/base/archive.h"
#include "core/bodies/links/tie.h"

namespace spindrift::inline bodies {

/// What a link does to its end `to`, over the last step.
struct LinkLoad {
    Vec3d point{0};  // where that end is
    Screw load;      // in N, and in N m about the point
};

/// The links and the locks of a scene, from step to step.
class Rig {
public:
    Rig() = default;
    /// The bodies are as at the start: the solids', and then the nodes of each hanging rope.
    Rig(std::span<const Link> links, std::span<const Solid> solids, std::span<const Body> bodies);

    /// Takes the same links with other live values.
    void retune(std::span<const Link> links);

    /// Makes the rows of a step, before any force acts in it.
    void beginStep(std::span<const Body> bodies, double dt);
    /// After gravity: lends the bodies what the links will give if the fluid pushes as in the last step, and tells
    /// each how they will resist any other push.
    void anticipate(std::span<Body> bodies, std::span<const Screw> lastImpulses, double dt);
    /// After the fluid: the rows to solve, with the expected impulses.
    std::vector<LinkRow> rowsAfterFluid(std::span<const Body> bodies) const;
    /// Takes the solved rows. The bodies have moved on.
    void endStep(std::span<const Body> bodies, std::span<const LinkRow> solved, double dt);

    /// One for each link.
    std::span<const LinkLoad> loads() const { return loads_; }

    void transfer(Archive& archive);

private:
    struct Member {
        std::array<Mounting, 2> ends;
        std::uint32_t firstNode;
        std::size_t firstTie = 0;
        std::size_t tieCount = 0;
    };

    std::vector<Body> start_;
    std::vector<Member> links_;
    std::vector<Tie> ties_;  // the links', and then the locks'
    std::vector<TieState> states_;
    std::vector<LinkRow> rows_;
    std::vector<std::size_t> firstRows_;  // of each tie, and the end of the last one's
    std::vector<bool> isTaut_;            // for each row, as the fluid found it
    std::vector<bool> isExactlyTaut_;     // at the start, when nothing tells how the fluid will push
    std::vector<std::uint32_t> rigged_;   // the free solids that have a tie
    double lastStep_ = 0;                 // s
    std::unique_ptr<LinkSolver> solver_ = std::make_unique<LinkSolver>();
    std::vector<LinkLoad> loads_;
};

}  // namespace spindrift::inline bodies
