#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/bodies/links/tie.h"

// A step is symplectic Euler's: C(x + dt v) = C + dt (J v + drift), where the drift has what the moved solids do, and
// how the path curves at the last step's velocities. To keep C is then the SHAKE method, which loses no energy.
// The nodes of a rope whip about too fast for that: their curves and their errors would throw the bodies at its ends.
namespace spindrift::inline bodies {
namespace {

constexpr double feedback = 0.3;          // of the error in a position, that a step takes back
constexpr double mostRecovery = 5e-4;     // of the length of a rope's piece, in a step
constexpr double softestImplicit = 0.12;  // (frequency x dt)^2; it leaves room for 32 such springs on one body

/// How far into the step a spring's force is taken. Backward Euler's 1 would damp even a slow swing.
double implicitShare(double stiffness, double mobility, double dt) {
    return std::max(1 - softestImplicit / (stiffness * mobility * dt * dt), 0.0);
}

/// impulse = -dt (stiffness (stretch + share dt rate) + damping rate), with rate = J v + drift
void makeElastic(LinkRow& row, const Tie& tie, double stretch, double damping, double mobility, double dt) {
    constexpr double leastShare = 1e-6;  // so that an explicit spring is a row too
    const double share = std::max(implicitShare(tie.stiffness, mobility, dt), leastShare);
    const double resistance = tie.stiffness * share * dt + damping;
    row.target -= tie.stiffness * stretch / resistance;
    row.compliance = 1 / (resistance * dt);
}

/// Sets the bounds, and adds the rate that the law asks for to the target.
void followLaw(LinkRow& row, const Tie& tie, double value, double mobility, double dt) {
    const double stretch = value - tie.level;
    if (tie.law == Tie::Law::Motor) {
        const auto [lowest, highest] = tie.stops;
        row.target +=
            std::clamp(tie.speed, std::min((lowest - value) / dt, 0.0), std::max((highest - value) / dt, 0.0));
        row.most = tie.strength * dt;
        row.least = -row.most;
        return;
    }
    if (tie.law == Tie::Law::AtLeast) row.least = 0;
    if (tie.law == Tie::Law::AtMost) row.most = 0;
    const bool isSlack = (tie.law == Tie::Law::AtLeast && stretch > 0) || (tie.law == Tie::Law::AtMost && stretch < 0);
    if (tie.law == Tie::Law::Spring || tie.stiffness > 0) {
        makeElastic(row, tie, stretch, isSlack ? 0 : tie.damping, mobility, dt);
    } else if (isSlack) {
        row.target -= stretch / dt;
    } else {
        row.target -= std::min(feedback * stretch, tie.joinsNode ? mostRecovery * tie.level : infinity) / dt;
    }
}

/// A tension resists sideways motion, as in a string, and the turning of a body that it pulls on. Where that is too
/// stiff for the step, these rows take it implicitly (Tournier, Nesme, Gilles and Faure 2015).
void addGeometricStiffness(const Tie& tie, const LinkValue& value, double force, std::span<const Body> bodies,
                           double dt, std::vector<LinkRow>& rows) {
    const std::array<std::uint32_t, 2> pair = rows.back().bodies;
    const auto add = [&](LinkRow row, double stiffness, double addedMass) {
        const double mobility = row.mobilityAmong(bodies);
        const double share = implicitShare(stiffness, mobility / (1 + mobility * addedMass), dt);
        row.compliance = 1 / (share * stiffness * dt * dt);
        if (share > 0) rows.push_back(row);
    };
    const bool isString = tie.function.kind == LinkFunction::Kind::Distance;
    for (int k = 0; k < 2; ++k) {
        if (isString && value.c > 0) {
            const Vec3d across = axesAlong(value.levers[1].linear)[k];
            add({pair, {Screw::at(value.arms[0], -across), Screw::at(value.arms[1], across)}}, force / value.c, 0);
        }
        for (std::size_t side = 0; side < pair.size(); ++side) {
            const double arm = glm::length(value.arms.at(side));
            if (pair.at(side) == ground || arm == 0) continue;
            // About a joint a body cannot turn without moving its centre.
            const double addedMass = isString ? 0 : 1 / bodies[pair.at(side)].inverseMass;
            add({{pair.at(side), ground}, {Screw{.angular = arm * axesAlong(value.arms.at(side))[k]}}}, force / arm,
                addedMass);
        }
    }
}

}  // namespace

void addRowsOf(const Tie& tie, TieState& state, std::span<const Body> bodies, double dt, std::vector<LinkRow>& rows) {
    const LinkFunction& function = tie.function;
    const auto nearestTo = [&](double near, double c) {
        const bool wraps = function.kind == LinkFunction::Kind::Twist;
        return wraps ? near + std::remainder(c - near, 2 * std::numbers::pi * function.radius) : c;
    };
    const LinkValue now = function.evaluate(bodies);
    state.value = nearestTo(state.value, now.c);

    LinkRow row{{ground, ground}, now.levers};
    double rate = 0;
    double freeRate = 0;
    for (std::size_t side = 0; side < row.bodies.size(); ++side) {
        const Body& body = bodyOrGround(bodies, function.anchors.at(side).body);
        rate += now.levers.at(side).dot(body.velocity);
        if (!body.isFree()) continue;
        row.bodies.at(side) = function.anchors.at(side).body;
        freeRate += now.levers.at(side).dot(body.velocity);
    }
    if (!tie.joinsNode && function.kind != LinkFunction::Kind::Spin)
        rate = (nearestTo(state.value, function.evaluate(bodies, dt).c) - state.value) / dt;
    const double mobility = row.mobilityAmong(bodies);
    const bool isLimp = tie.strength == 0 || (tie.law == Tie::Law::Spring && tie.stiffness + tie.damping == 0);
    if (!(mobility > 0) || isLimp) return;
    row.target = freeRate - rate;
    followLaw(row, tie, state.value, mobility, dt);
    row.impulse = std::clamp(state.force * dt, row.least, row.most);
    rows.push_back(row);
    if (state.force != 0) addGeometricStiffness(tie, now, std::abs(state.force), bodies, dt, rows);
}

}  // namespace spindrift::inline bodies
