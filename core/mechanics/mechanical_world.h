#pragma once

#include "core/base/archive.h"
#include "core/base/system/stopwatch.h"
#include "core/mechanics/contacts/body_contacts.h"
#include "core/mechanics/integrators/implicit_step.h"
#include "core/mechanics/link_gauges.h"
#include "core/scene/scales.h"
#include "core/simulation/frame.h"
#include "core/simulation/step_report.h"
#include "core/simulation/tool.h"

namespace spindrift::mechanics {

/// The particles, links and bodies of a scene in motion. It knows a fluid only by the forces that it is given.
class MechanicalWorld {
public:
    explicit MechanicalWorld(const Scene& scene);

    const MultibodySystem& system() const { return system_; }
    const State& state() const { return state_; }
    bool isHeld() const { return !system_.mouseSprings.empty(); }

    /// From now on each coordinate also feels load - resistance x its velocity. Empty lists stand for none.
    void setLoads(const Coordinates& load, const Coordinates& resistance);
    /// For a unit impulse on each of these coordinates, how the velocities change as far as the constraints let them.
    std::vector<Coordinates> responsesAt(std::span<const std::size_t> coordinates);
    void applyImpulses(Coordinates impulses);
    LinkGauges& gauges() { return gauges_; }
    const LinkGauges& gauges() const { return gauges_; }
    /// Brings what has left by a periodic side back in, if nothing is linked to it.
    void wrapAround();

    double longestStep() const;
    /// Whether the explicit steps have to be far shorter than the implicit one could be.
    bool isStiff() const;
    /// Adds the iterations to the report.
    void step(double time, double dt, StepReport& report, StageTimes& times);
    void hold(const std::optional<Tool>& tool);
    void retune(const Scene& scene);

    /// The most by which the length of a rod has been off, as a share of it.
    double worstDrift() const { return worstDrift_; }
    double topSpeed() const;
    /// Of gravity and of the springs.
    double potentialEnergy() const;
    /// Sets the poses, the point masses and the reactions.
    void fill(Frame& frame) const;

    void transfer(Archive& archive);

private:
    void prepareLinks();
    void steerMovedSolids(double time, double dt);
    std::optional<Anchor> nearestTo(const Vec2d& point, double reach) const;

    Scene scene_;
    Scales scales_;
    MultibodySystem system_;
    State state_;
    BodyContacts bodyContacts_;
    std::unique_ptr<Multipliers> multipliers_;
    ImplicitStep implicit_;
    LinkGauges gauges_;
    std::vector<double> tensions_;
    std::vector<RestingParticle> resting_;
    std::vector<std::uint32_t> loose_;  // the first coordinates of what has no link
    bool needsProjection_ = true;       // the velocities may break the constraints
    bool isGrabbing_ = false;
    double worstDrift_ = 0;
};

}  // namespace spindrift::mechanics
