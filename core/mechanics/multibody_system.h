#pragma once

#include "core/mechanics/constraints/constraint_function.h"
#include "core/mechanics/model/assembly.h"

namespace spindrift::mechanics {

/// The force is -J^T (stiffness C + damping C').
struct SpringDamper {
    ConstraintFunction function;
    double stiffness;
    double damping;

    double tensionOf(const ConstraintValue& value) const { return stiffness * value.c + damping * value.cDot; }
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

    Anchor anchorAt(const Vec2d& point) const { return {first, true, point - center}; }
    Pose poseIn(const State& state) const;
};

/// Where one of the scene's springs or constraints is among the system's.
struct LinkPlace {
    bool isSpring;
    std::size_t first, count;
    bool holdsTo;  // its object is the functions' end `to`, and not their `from`
};

/// The masses of a mechanics scene, and all that pulls or holds them. What is not free has no mass and no inverse mass.
struct MultibodySystem {
    explicit MultibodySystem(const Scene& scene);

    std::size_t size() const { return mass.size(); }
    /// It never moves, and carries the fixed points and the domain's walls.
    const RigidPart& ground() const { return parts.back(); }
    Anchor anchorOf(const Attachment& attachment) const;

    /// All but those of the constraints.
    void findForces(const State& state, Coordinates& forces) const;
    void applyImpulses(const Coordinates& impulses, State& state) const {
        for (std::size_t i = 0; i < size(); ++i) state.velocity[i] += inverseMass[i] * impulses[i];
    }
    double kineticEnergy(const State& state) const;
    double elasticEnergy(const State& state) const;
    /// At the x of each particle and free body, the mass of all that it is linked to.
    Coordinates linkedMasses() const;

    std::vector<Assembly::Particle> particles;
    std::vector<RigidPart> parts;  // the scene's solids, and then the ground
    State start;
    Coordinates mass, inverseMass;
    std::vector<ClothSpring> clothSprings;
    std::vector<SpringDamper> springs;
    std::vector<ConstraintFunction> constraints;
    std::vector<LinkPlace> links;  // in the order of the descriptor's linkNames()

    // These are set for each step. They give the force load - resistance x velocity.
    Coordinates load, resistance;
    std::vector<SpringDamper> mouseSprings;

private:
    void addPart(const PlaneSolid& solid, double spacing);
    void addJoint(const Assembly::Joint& joint);
};

/// The ends and length of a cloth's spring.
struct Stretch {
    Stretch(const ClothSpring& spring, const State& state)
        : from(std::size_t{2} * spring.from), to(std::size_t{2} * spring.to) {
        const Vec2d span = pairAt(state.position, to) - pairAt(state.position, from);
        length = glm::length(span);
        along = span * (1 / (length + 1e-300));
    }

    std::size_t from, to;
    double length;
    Vec2d along;
};

}  // namespace spindrift::mechanics
