#pragma once

#include "core/bodies/contacts/impacts.h"
#include "core/bodies/contacts/types_bullet.h"
#include "core/bodies/links/link_solver.h"

namespace spindrift::inline bodies {

/// Bullet's solver, with impacts before it and the links in each of its iterations. A rigid body's user index is that
/// of its Body. With links or bounces, the world must not be split into islands.
class StepSolver final : public btSequentialImpulseConstraintSolver {
public:
    struct Step {
        std::span<const Body> bodies;
        std::span<const Screw> arrivals;   // empty if nothing bounces
        std::span<const Screw> unchecked;  // the velocities that the step would end with if nothing touched
        std::span<LinkRow> rows;
        double unit;          // m
        double restingSpeed;  // m/s
    };

    /// Before each of the world's steps.
    void prepare(const Step& step);

    btScalar solveGroup(btCollisionObject** bodies, int bodyCount, btPersistentManifold** manifolds, int manifoldCount,
                        btTypedConstraint** joints, int jointCount, const btContactSolverInfo& info,
                        btIDebugDraw* drawer, btDispatcher* dispatcher) override;

protected:
    btScalar solveSingleIteration(int iteration, btCollisionObject** bodies, int bodyCount,
                                  btPersistentManifold** manifolds, int manifoldCount, btTypedConstraint** joints,
                                  int jointCount, const btContactSolverInfo& info, btIDebugDraw* drawer) override;

private:
    BodyTouch touchOf(const btPersistentManifold& manifold, std::span<const Screw> velocities, double dt) const;
    void dropHeldContacts(std::span<btPersistentManifold*> manifolds);
    /// Changes the velocities, and takes those that rebound out of the list.
    void bounce(std::span<btCollisionObject*> bodies, std::vector<btPersistentManifold*>& manifolds, double dt) const;

    Step step_{};
    LinkSolver links_;
    std::vector<LinkRow> rigidRows_;  // that hold both ways
    LinkSolver rigidLinks_;
    std::vector<Screw> velocities_;
};

}  // namespace spindrift::inline bodies
