#include "core/bodies/links/rig.h"

#include <algorithm>
#include <cmath>

namespace spindrift::inline bodies {

Rig::Rig(std::span<const Link> links, std::span<const Solid> solids, std::span<const Body> bodies)
    : start_(bodies.begin(), bodies.end()), loads_(links.size()) {
    auto firstNode = static_cast<std::uint32_t>(solids.size());
    for (const Link& link : links) {
        Member& member = links_.emplace_back(mountingsOf(link, solids).value(), firstNode, ties_.size());
        std::ranges::copy(tiesOf(link, member.ends, start_, firstNode), std::back_inserter(ties_));
        member.tieCount = ties_.size() - member.firstTie;
        if (link.hangs()) firstNode += nodesInRope;
    }
    for (std::uint32_t i = 0; i < solids.size(); ++i)
        std::ranges::copy(locksOf(solids[i].locked, i, start_), std::back_inserter(ties_));
    states_.resize(ties_.size());
    for (std::uint32_t i = 0; i < solids.size(); ++i) {
        const auto holds = [&](const Tie& tie) {
            return std::ranges::count(tie.function.anchors, i, &BodyAnchor::body) > 0;
        };
        if (solids[i].isFree() && std::ranges::any_of(ties_, holds)) rigged_.push_back(i);
    }
}

void Rig::retune(std::span<const Link> links) {
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const Member& member = links_[i];
        std::ranges::copy(tiesOf(links[i], member.ends, start_, member.firstNode), &ties_[member.firstTie]);
    }
}

void Rig::beginStep(std::span<const Body> bodies, double dt) {
    rows_.clear();
    firstRows_.assign(1, 0);
    for (std::size_t i = 0; i < ties_.size(); ++i) {
        addRowsOf(ties_[i], states_[i], bodies, dt, rows_);
        firstRows_.push_back(rows_.size());
    }
    isExactlyTaut_.clear();
    for (const LinkRow& row : rows_) {
        constexpr double rounding = 1e-9;  // m/s
        double lack = row.target;
        row.forEachBody([&](std::uint32_t body, const Screw& lever) { lack -= lever.dot(bodies[body].velocity); });
        isExactlyTaut_.push_back(lastStep_ == 0 && std::abs(lack) < rounding);
    }
}

/// The fluid answers for each body by itself. If it took one to be less mobile than it is, a light one would shake. So
/// each body feels only a part of the other solids' mass, and the rest of the links' force comes a step later.
void Rig::anticipate(std::span<Body> bodies, std::span<const Screw> lastImpulses, double dt) {
    if (rows_.empty()) return;
    const auto expectedOf = [&](std::size_t i) { return lastImpulses[i] * (lastStep_ > 0 ? dt / lastStep_ : 0); };
    std::vector<Screw> velocities(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i)
        velocities[i] = bodies[i].velocity + bodies[i].freeResponse(expectedOf(i));
    std::vector<LinkRow> trial = rows_;
    for (std::size_t k = 0; k < trial.size(); ++k) {
        LinkRow& row = trial[k];
        if (isExactlyTaut_[k] && (row.least == 0 || row.most == 0)) {
            row.least = -infinity;
            row.most = infinity;
        }
        row.forEachBody(
            [&](std::uint32_t i, const Screw& lever) { velocities[i] += bodies[i].freeResponse(lever) * row.impulse; });
    }
    solver_->prepare(bodies, trial);
    solver_->solve(velocities);
    isTaut_.clear();
    for (std::size_t k = 0; k < rows_.size(); ++k) {
        isTaut_.push_back(solver_->isTaut(k));
        rows_[k].impulse = std::clamp(trial[k].impulse, rows_[k].least, rows_[k].most);
    }

    std::vector<double> factors(bodies.size(), 1);
    for (const std::uint32_t i : rigged_) factors[i] = 2 * static_cast<double>(rigged_.size());
    for (const std::uint32_t i : rigged_) {
        Body& body = bodies[i];
        if (!body.isFree()) continue;
        body.rigging = solver_->inertiaAt(i, factors);
        body.riggedMobility = body.mobilityWith({});
        body.lend(velocities[i] - body.response(expectedOf(i)) - body.velocity);
    }
}

/// The fluid's impulse is that on a body which was held. Let go in the same step, a light one would be shot away
/// without the liquid that it has to move. So a rope or a stop bears that impulse either way, and lets go a step later.
std::vector<LinkRow> Rig::rowsAfterFluid(std::span<const Body> bodies) const {
    std::vector<LinkRow> rows = rows_;
    for (const Member& link : links_) {
        double size = 0;
        for (const Mounting& end : link.ends) {
            if (!end.solid || !bodies[*end.solid].isFree()) continue;
            const Body& body = bodies[*end.solid];
            size += glm::length(body.fluidImpulse.linear) + glm::length(body.fluidImpulse.angular) / body.radius;
        }
        for (std::size_t k = firstRows_[link.firstTie]; k < firstRows_[link.firstTie + link.tieCount]; ++k) {
            if (!isTaut_[k]) continue;
            rows[k].least -= size;
            rows[k].most += size;
        }
    }
    return rows;
}

void Rig::endStep(std::span<const Body> bodies, std::span<const LinkRow> solved, double dt) {
    lastStep_ = dt;
    const auto forceOf = [&](std::size_t row) {
        return std::clamp(solved[row].impulse, rows_[row].least, rows_[row].most) / dt;
    };
    for (std::size_t i = 0; i < ties_.size(); ++i)
        states_[i].force = firstRows_[i] < firstRows_[i + 1] ? forceOf(firstRows_[i]) : 0;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const std::size_t end = links_[i].firstTie + links_[i].tieCount;
        const BodyAnchor& anchor = ties_[end - 1].function.anchors[1];
        Screw load;
        for (std::size_t tie = links_[i].firstTie; tie < end; ++tie) {
            if (ties_[tie].function.anchors[1].body != anchor.body) continue;
            for (std::size_t row = firstRows_[tie]; row < firstRows_[tie + 1]; ++row)
                load += rows_[row].levers[1] * forceOf(row);
        }
        const Body& body = bodyOrGround(bodies, anchor.body);
        const Vec3d arm = body.previousPose.rotation * (anchor.point - body.localCenter);
        loads_[i] = {body.pose.toWorld(anchor.point), {load.linear, load.angular - glm::cross(arm, load.linear)}};
    }
}

void Rig::transfer(Archive& archive) {
    archive.fixed(states_);
    archive(lastStep_);
    for (const TieState& state : states_) Archive::require(std::isfinite(state.force + state.value));
}

}  // namespace spindrift::inline bodies
