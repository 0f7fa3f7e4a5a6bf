#pragma once

#include "core/sph/implicit_viscosity.h"
#include "core/sph/method.h"
#include "core/sph/nozzle.h"
#include "core/sph/pressure_operator.h"

namespace spindrift {

/// The forces that come from the material: viscosity and surface tension, within the liquid and against solids.
class Liquid {
public:
    /// What they act on.
    struct World {
        Particles* particles;
        const Neighbourhood* neighbourhood;
        const Walls* walls;
        std::span<Body> bodies;
        std::span<Nozzle> nozzles;
    };

    Liquid(const Scene& scene, const Scales& scales, const MethodTraits& traits);

    /// Chooses how viscosity is integrated in steps of up to `longestStep`. The search must follow.
    void tune(const Scene& scene, double speed, double longestStep);
    /// The search sums explicit viscosity and smoothing while it has the distances at hand. `smoothing` is in m/s.
    SearchSettings searchSettings(double smoothing) const;

    /// In surface tensions.
    float adhesionOf(std::size_t solid) const { return adhesions_[solid]; }

    /// The limit from surface tension, in s.
    double longestStep() const;

    /// Call it before any force changes the velocities.
    void beginStep(const Particles& particles);
    void applyTension(const World& world, SphMethod& method, float dt) const;
    /// All viscosity but the search's part. Returns false if the solve stopped at its cap.
    bool applyViscosity(const World& world, float dt);

    /// Whether the particles' pressures include a part that only balances cohesion.
    bool coheres() const { return tension_ > 0 && traits_.cohesion; }
    /// Without that part, and divided by the rest density.
    float gaugePressure(const Particles& particles, const Neighbourhood& neighbourhood, std::size_t i) const;

private:
    void findOwnDensities(const World& world);
    void gripWalls(const World& world, float diffusion);
    void applyLastPressure(const World& world, float dt);

    MethodTraits traits_;
    double particleMass_;
    double depth_;
    double viscosity_;  // kinematic
    float tension_;     // over the density
    float spacing_;
    std::vector<float> adhesions_;     // in tensions
    std::vector<std::size_t> noSlip_;  // solids

    bool implicit_ = false;
    double acceleration_ = 0;  // typical of the scene
    int maxIterations_ = 0;

    PressureOperator operator_;
    WallFriction friction_;
    ImplicitViscosity solver_;
    std::vector<Body> jets_;  // each moves as a nozzle's liquid does
    std::vector<Vec4> before_;
    std::vector<float> ownDensity_;
};

}  // namespace spindrift
