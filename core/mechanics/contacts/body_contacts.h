#pragma once

#include <memory>

#include "core/bodies/contacts/recent_steps.h"
#include "core/mechanics/multibody_system.h"

namespace spindrift::mechanics {

/// Contacts between solids, by Box2D's sequential impulses. The system's own integrator moves them while they are
/// apart.
class BodyContacts {
public:
    /// `room` is about where they will be. The system must outlive it.
    BodyContacts(const MultibodySystem& system, const Bounds& room);
    ~BodyContacts();

    /// Takes the step from `before` again for the free bodies that touch something, with the velocities in `state`.
    /// One that comes slower than `restingSpeed` does not bounce. Returns whether any touched.
    bool resolve(const State& before, double dt, double restingSpeed, State& state);

    void transfer(Archive& archive);

private:
    class World;
    struct Step {
        State before;
        State after;
        double dt = 0;
        double restingSpeed = 0;

        void transfer(Archive& archive) { archive(before, after, dt, restingSpeed); }
    };

    void rebuild();

    const MultibodySystem* system_;
    Bounds room_;
    RecentSteps<Step> recent_;  // with only the solids' coordinates
    std::unique_ptr<World> world_;
};

}  // namespace spindrift::mechanics
