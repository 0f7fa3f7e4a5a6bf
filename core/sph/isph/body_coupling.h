#pragma once

#include "core/sph/isph/pressure_loads.h"
#include "core/sph/isph/wetted_walls.h"

namespace spindrift::sph {

/// Solids in the Poisson solve. A free body starts from the load of the last pressure on its patches, and answers each
/// change of pressure through the particles' faces, which keeps the matrix symmetric (Batty, Bertails and Bridson, ACM
/// TOG 26, 2007). The half spacing of liquid between it and the particles moves with it, so it is stable however light.
class BodyCoupling {
public:
    /// What one solve works on.
    struct Step {
        std::span<Body> bodies;
        const WettedWalls* walls;
        const SortedFluid* fluid;
        double density;  // kg/m^3
        double dt;
        bool adheres;  // surface tension holds the liquid to walls
        Vec3d gravity;
    };

    /// `probed` says of each solid whether its load is asked for.
    explicit BodyCoupling(std::vector<bool> probed) : probed_(std::move(probed)), loads_(probed_.size()) {}

    PressureLoads& loads() { return loads_; }
    /// Gives the free bodies the loads of the particles' present pressures. `attached` is 0 where they have let go.
    void begin(const Step& step, const Particles& particles, std::span<const float> attached);
    /// Adds spacing^2 / dt x the outflow that the bodies' answer to these pressures makes.
    /// Returns pressure . what it added.
    double addProduct(std::span<const float> pressure, std::span<float> product) const;
    /// Hands the free bodies the change of pressure, and the probed ones their whole load.
    void finish(std::span<const float> change, const Particles& particles);

private:
    struct Link {
        std::uint32_t particle;
        Screw lever;  // the face, and its moment about the body's centre
    };
    struct FreeBody {
        std::size_t index;
        SpatialMatrix layer;  // the inertia of the liquid on it
        std::vector<Link> links;
        SpatialMatrix mobility;
    };

    Screw loadOn(std::size_t solid, const Particles& particles) const;
    Screw impulseOf(const FreeBody& free, std::span<const float> pressure) const;

    std::vector<bool> probed_;
    PressureLoads loads_;
    Step step_{};
    std::vector<FreeBody> free_;
};

}  // namespace spindrift::sph
