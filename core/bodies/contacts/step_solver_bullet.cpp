#include <algorithm>
#include <cmath>

#include "core/bodies/contacts/step_solver_bullet.h"

namespace spindrift::inline bodies {

void StepSolver::prepare(const Step& step) {
    step_ = step;
    velocities_.resize(step.bodies.size());
    links_.prepare(step.bodies, step.rows);
    rigidRows_.clear();
    std::ranges::copy_if(step.rows, std::back_inserter(rigidRows_), [](const LinkRow& row) {
        return row.compliance == 0 && std::isinf(row.least) && std::isinf(row.most);
    });
    rigidLinks_.prepare(step.bodies, rigidRows_);
}

/// A contact where a joint or a lock lets nothing move, as along a flap's hinge, could only fight with that.
void StepSolver::dropHeldContacts(std::span<btPersistentManifold*> manifolds) {
    constexpr double leastFreedom = 1e-3;
    std::vector<bool> isHeld(step_.bodies.size());
    for (const LinkRow& row : rigidRows_)
        row.forEachBody([&](std::uint32_t body, const Screw&) { isHeld[body] = true; });
    for (btPersistentManifold* manifold : manifolds) {
        const std::array pair{manifold->getBody0()->getUserIndex(), manifold->getBody1()->getUserIndex()};
        if (!isHeld[pair[0]] && !isHeld[pair[1]]) continue;
        for (int k = manifold->getNumContacts(); k-- > 0;) {
            const btManifoldPoint& point = manifold->getContactPoint(k);
            LinkRow contact{{ground, ground}};
            for (std::size_t side = 0; side < pair.size(); ++side) {
                const Body& body = step_.bodies[pair.at(side)];
                if (body.isFree()) contact.bodies.at(side) = pair.at(side);
                contact.levers.at(side) =
                    Screw::at(step_.unit * fromBullet(point.getPositionWorldOnB()) - body.center(),
                              (side == 0 ? 1.0 : -1.0) * fromBullet(point.m_normalWorldOnB));
            }
            if (rigidLinks_.freedomOf(contact) < leastFreedom) manifold->removeContactPoint(k);
        }
    }
}

BodyTouch StepSolver::touchOf(const btPersistentManifold& manifold, std::span<const Screw> velocities,
                              double dt) const {
    const btCollisionObject& first = *manifold.getBody0();
    const btCollisionObject& second = *manifold.getBody1();
    BodyTouch touch{
        .bodies = {static_cast<std::uint32_t>(first.getUserIndex()), static_cast<std::uint32_t>(second.getUserIndex())},
        .friction = first.getFriction() * second.getFriction(),
        .restitution = std::max(first.getRestitution(), second.getRestitution()),
        .restingSpeed = step_.restingSpeed};
    double approach = 0;
    for (const std::uint32_t i : touch.bodies) {
        // What the forces add in a step or two is no blow.
        touch.restingSpeed += 2 * step_.bodies[i].topSpeedOf(step_.unchecked[i] - step_.arrivals[i]);
        approach += dt * step_.bodies[i].topSpeedOf(velocities[i]);
    }
    for (int k = 0; k < manifold.getNumContacts(); ++k) {
        const btManifoldPoint& point = manifold.getContactPoint(k);
        if (step_.unit * point.getDistance() <= approach)
            touch.points.push_back(
                {step_.unit * fromBullet(point.getPositionWorldOnB()), fromBullet(point.m_normalWorldOnB)});
    }
    return touch;
}

/// An impact turns round the mean of the velocities before and after the forces. An elastic body then goes back the
/// way that it came, step by step.
void StepSolver::bounce(std::span<btCollisionObject*> bodies, std::vector<btPersistentManifold*>& manifolds,
                        double dt) const {
    std::vector<Screw> before;
    before.reserve(step_.bodies.size());
    for (std::size_t i = 0; i < step_.bodies.size(); ++i)
        before.push_back((step_.arrivals[i] + step_.unchecked[i]) * 0.5);
    std::vector<BodyTouch> touches;
    touches.reserve(manifolds.size());
    for (const btPersistentManifold* manifold : manifolds) touches.push_back(touchOf(*manifold, before, dt));
    std::vector<Screw> after = before;
    resolveImpacts(step_.bodies, touches, after);

    std::vector<Screw> leaving(step_.unchecked.begin(), step_.unchecked.end());
    for (btCollisionObject* object : bodies) {
        if (object->isStaticOrKinematicObject()) continue;
        const auto i = static_cast<std::size_t>(object->getUserIndex());
        leaving[i] += after[i] - before[i];
        btRigidBody::upcast(object)->setLinearVelocity(toBullet(leaving[i].linear / step_.unit));
        btRigidBody::upcast(object)->setAngularVelocity(toBullet(leaving[i].angular));
    }
    // A body that rebounds leaves the overlap by its own motion. To push it out would add energy.
    for (std::size_t k = 0; k < touches.size(); ++k) {
        const BodyTouch& touch = touches[k];
        if (touch.restitution > 0 && !touch.points.empty() && touch.partingSpeed(step_.bodies, leaving) > 0 &&
            touch.partingSpeed(step_.bodies, after) > touch.restingSpeed / 2)
            manifolds[k] = nullptr;
    }
    std::erase(manifolds, nullptr);
}

btScalar StepSolver::solveGroup(btCollisionObject** bodies, int bodyCount, btPersistentManifold** manifolds,
                                int manifoldCount, btTypedConstraint** joints, int jointCount,
                                const btContactSolverInfo& info, btIDebugDraw* drawer, btDispatcher* dispatcher) {
    std::vector<btPersistentManifold*> resting(manifolds, manifolds + manifoldCount);
    dropHeldContacts(resting);
    if (!step_.arrivals.empty()) bounce(std::span(bodies, bodyCount), resting, info.m_timeStep);
    for (btPersistentManifold* manifold : resting) {
        for (int k = 0; k < manifold->getNumContacts(); ++k) manifold->getContactPoint(k).m_combinedRestitution = 0;
    }
    return btSequentialImpulseConstraintSolver::solveGroup(bodies, bodyCount, resting.data(),
                                                           static_cast<int>(resting.size()), joints, jointCount, info,
                                                           drawer, dispatcher);
}

/// Returns the square of the largest change of a speed.
btScalar StepSolver::solveSingleIteration(int iteration, btCollisionObject** bodies, int bodyCount,
                                          btPersistentManifold** manifolds, int manifoldCount,
                                          btTypedConstraint** joints, int jointCount, const btContactSolverInfo& info,
                                          btIDebugDraw* drawer) {
    const btScalar ofContacts = btSequentialImpulseConstraintSolver::solveSingleIteration(
        iteration, bodies, bodyCount, manifolds, manifoldCount, joints, jointCount, info, drawer);
    if (step_.rows.empty()) return ofContacts;
    const auto forEachFree = [&](const auto& visit) {
        for (btCollisionObject* object : std::span(bodies, bodyCount)) {
            if (!object->isStaticOrKinematicObject())
                visit(m_tmpSolverBodyPool[getOrInitSolverBody(*object, info.m_timeStep)],
                      velocities_[object->getUserIndex()]);
        }
    };
    // The external impulse is the gyroscopic one.
    const auto baseSpinOf = [](const btSolverBody& body) {
        return body.m_angularVelocity + body.m_externalTorqueImpulse;
    };
    forEachFree([&](const btSolverBody& body, Screw& velocity) {
        velocity = {step_.unit * fromBullet(body.m_linearVelocity + body.m_deltaLinearVelocity),
                    fromBullet(baseSpinOf(body) + body.m_deltaAngularVelocity)};
    });
    const double ofLinks = links_.solve(velocities_) / step_.unit;
    forEachFree([&](btSolverBody& body, const Screw& velocity) {
        body.m_deltaLinearVelocity = toBullet(velocity.linear / step_.unit) - body.m_linearVelocity;
        body.m_deltaAngularVelocity = toBullet(velocity.angular) - baseSpinOf(body);
    });
    return std::max(ofContacts, ofLinks * ofLinks);
}

}  // namespace spindrift::inline bodies
