#pragma once

#include "core/mechanics/gauge.h"
#include "core/scene/assembly.h"

namespace spindrift {

/// A spring and a damper on a gauge.
struct Elastic {
    Gauge gauge;
    double stiffness;
    double damping;

    double tensionOf(const GaugeReading& reading) const { return stiffness * reading.excess + damping * reading.rate; }
};

/// A solid as contacts see it. Its coordinates are those of its centre of mass.
struct RigidPart {
    std::vector<Outline> pieces;  // in the shape's own frame
    Vec2d center{0};              // of mass, in that frame
    std::uint32_t first = 0;
    bool isFree = false;
    double thickness = 0;  // m
    double reach = 0;      // m, from the centre of mass
    double friction = 0;
    double restitution = 0;

    Lug lugAt(const Vec2d& point) const { return {first, true, point - center}; }
    Pose poseIn(const Phase& phase) const;
};

/// The masses of a mechanics scene, and all that pulls or holds them. What is not free has no mass and no inverse mass.
struct Machine {
    explicit Machine(const Scene& scene);

    std::size_t size() const { return mass.size(); }
    /// It never moves, and carries the fixed points and the domain's walls.
    const RigidPart& ground() const { return parts.back(); }
    Lug lugOf(const Attachment& attachment) const;

    /// All but those of the constraints.
    void findForces(const Phase& phase, Coordinates& forces) const;
    double kineticEnergy(const Phase& phase) const;
    double elasticEnergy(const Phase& phase) const;
    /// At the x of each particle and free body, the mass of all that it is linked to.
    Coordinates linkedMasses() const;

    std::vector<Assembly::Particle> particles;
    std::vector<RigidPart> parts;  // the scene's solids, and then the ground
    Phase start;
    Coordinates mass, inverseMass;
    std::vector<ClothSpring> clothSprings;
    std::vector<Elastic> springs;
    std::vector<Gauge> constraints;

    // These are set for each step. They give the force load - resistance x rate.
    Coordinates load, resistance;
    std::vector<Elastic> hand;

private:
    void addPart(const PlaneSolid& solid, double spacing);
    void addTie(const Assembly::Tie& tie);
};

/// The ends and length of a cloth's spring.
struct Stretch {
    Stretch(const ClothSpring& spring, const Phase& phase)
        : from(std::size_t{2} * spring.from), to(std::size_t{2} * spring.to) {
        const Vec2d span = pairAt(phase.place, to) - pairAt(phase.place, from);
        length = glm::length(span);
        along = span * (1 / (length + 1e-300));
    }

    std::size_t from, to;
    double length;
    Vec2d along;
};

}  // namespace spindrift
