#pragma once

#include <memory>
#include <span>

#include "core/bodies/links/hanging_rope.h"
#include "core/bodies/links/rig.h"
#include "core/scene/scales.h"

namespace spindrift::inline bodies {

class ContactWorld;

/// The scene's solids in motion, in the scene's order, and their links. They know no fluid: it hands them impulses
/// between beginStep() and endStep().
class Bodies {
public:
    struct Rigging {
        std::vector<Link> links;
        Vec3d gravity{0};          // that the ropes hang in at the start
        double liquidDensity = 0;  // kg/m^3
    };

    Bodies(std::vector<Solid> solids, const Rigging& rigging, const Scales& scales);
    ~Bodies();

    std::span<Body> all() { return std::span(bodies_).first(solidCount_); }
    std::span<const Body> all() const { return std::span(bodies_).first(solidCount_); }
    /// Of the hanging ropes, one after another. The engine tells each of the liquid around it.
    std::span<const Body> nodes() const { return std::span(bodies_).subspan(solidCount_); }
    std::span<NodeFlow> nodeFlows() { return flows_; }
    std::span<const LinkLoad> linkLoads() const { return rig_.loads(); }

    /// The speed of the fastest point of any solid, if a step of about `dt` were to start at `time`.
    double topSpeed(double time, double dt) const;

    /// Gives each body the velocity that it would have over the step without the fluid.
    void beginStep(double time, double dt, const Vec3d& gravity);
    /// Resolves contacts and links, and moves the bodies.
    void endStep(double time, double dt);
    /// Takes the motions of the solids, and what applies live to the links.
    void retune(std::span<const Solid> solids, std::span<const Link> links);

    std::vector<std::string> warnings() const { return warnings_; }

    void transfer(Archive& archive);

private:
    void stopStrays();

    std::vector<Solid> solids_;  // the scene's, and then the nodes
    std::size_t solidCount_;
    Bounds room_;  // that a free body may stay in
    double liquidDensity_;
    std::vector<Body> bodies_;
    std::vector<Screw> arrivals_;  // the velocities at the start of the step
    std::vector<Screw> support_;   // the acceleration that each free body's contacts gave it in the last step
    std::vector<double> load_;     // and how much of that gravity can account for
    std::vector<HangingRope> ropes_;
    std::vector<NodeFlow> flows_;
    Rig rig_;
    std::unique_ptr<ContactWorld> contacts_;  // only if there are free bodies
    std::vector<std::string> warnings_;
};

}  // namespace spindrift::inline bodies
