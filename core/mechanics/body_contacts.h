#pragma once

#include <memory>

#include "core/bodies/recent_steps.h"
#include "core/mechanics/machine.h"

namespace spindrift {

/// Contacts between solids, with friction and restitution. The machine's own integrator moves them while they are
/// apart.
class BodyContacts {
public:
    /// `room` is about where they will be. The machine must outlive it.
    BodyContacts(const Machine& machine, const Bounds& room);
    ~BodyContacts();
    BodyContacts(const BodyContacts&) = delete;
    BodyContacts& operator=(const BodyContacts&) = delete;

    /// Takes the step from `before` again for the free bodies that touch something, with the rates in `phase`. One that
    /// comes slower than `restingSpeed` does not bounce. Returns whether any touched.
    bool resolve(const Phase& before, double dt, double restingSpeed, Phase& phase);

    void transfer(Archive& archive);

private:
    class World;
    struct Step {
        Phase before;
        Phase after;
        double dt = 0;
        double restingSpeed = 0;

        void transfer(Archive& archive) { archive(before, after, dt, restingSpeed); }
    };

    void rebuild();

    const Machine* machine_;
    Bounds room_;
    RecentSteps<Step> recent_;  // with only the solids' coordinates
    std::unique_ptr<World> world_;
};

}  // namespace spindrift
