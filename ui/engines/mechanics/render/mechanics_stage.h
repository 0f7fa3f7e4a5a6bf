#pragma once

#include "core/mechanics/model/assembly.h"
#include "ui/engines/grid/render/grid_stage.h"

namespace spindrift::mechanics {

/// Draws and picks particles and links as well.
class MechanicsStage final : public GridStage {
public:
    explicit MechanicsStage(Scene draft);

    Posture postureIn(const Frame* frame) const override;
    std::string objectAt(const Vec2d& point, double reach, const Frame* frame) const override;
    /// The nearest particle within `reach`, or else that point of a solid, or else of the ground.
    Attachment attachmentAt(const Posture& posture, const Vec2d& point, double reach) const;

private:
    void sketchBehindSolids(const Posture& posture, Sketch& sketch) const override;
    void sketchBeforeSolids(const Posture& posture, const Frame* frame, Sketch& sketch) const override;
    Vec2d placeOf(const Probe& probe, const Posture& posture) const override;
    void sketchJoint(const Assembly::Joint& joint, const Posture& posture, Sketch& sketch) const;
    void sketchTrails(const Frame& frame, Sketch& sketch) const;
    /// Of a particle that is no part of a cloth.
    Vec3d colorOfBead(std::size_t particle) const;
    /// The hand's spring, and the constraints' forces if the view asks for them.
    void sketchForces(const Frame& frame, Sketch& sketch) const;

    Assembly assembly_;
    Posture start_;
    double extent_;            // m
    double typicalForce_ = 0;  // N
};

}  // namespace spindrift::mechanics
