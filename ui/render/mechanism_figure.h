#pragma once

#include "core/scene/assembly.h"
#include "core/simulation/frame.h"
#include "ui/render/sketch.h"

namespace spindrift {

/// Where the particles and solids of a 2D scene are to be drawn.
struct Posture {
    std::vector<Vec3> particles;
    std::vector<Pose> poses;
};

/// Draws and picks the particles and links of a mechanics scene. `scene` is always the one that it was made from.
class MechanismFigure {
public:
    explicit MechanismFigure(const Scene& scene);

    /// From now on it is shown with frames of `running`, so what is new or changed stands still.
    void follow(const Scene& scene, const Scene& running);
    /// At the start if there is no frame.
    Posture postureIn(const Frame* frame) const;

    /// What lies behind the solids, and what lies before them.
    void sketchCloths(const Scene& scene, const Posture& posture, Sketch& sketch) const;
    void sketchLinks(const Scene& scene, const Posture& posture, Sketch& sketch) const;
    /// The hand's spring, and the constraints' forces if the view asks for them.
    void sketchForces(const Scene& scene, const Frame& frame, Sketch& sketch) const;

    /// The nearest particle within `reach`, or else that point of a solid, or else of the ground.
    Attachment attachmentAt(const Scene& scene, const Posture& posture, const Vec2d& point, double reach) const;
    /// The key of the particle, chain, cloth or link there, or nothing.
    std::string objectAt(const Scene& scene, const Posture& posture, const Vec2d& point, double reach) const;

    const Assembly& assembly() const { return assembly_; }

private:
    void sketchTie(const Assembly::Tie& tie, const Posture& posture, Sketch& sketch) const;

    Assembly assembly_;
    Posture start_;
    std::vector<bool> particleFollows_, solidFollows_;
    double extent_;            // m
    double typicalForce_ = 0;  // N
};

}  // namespace spindrift
