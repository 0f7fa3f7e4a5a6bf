#pragma once

#include <span>
#include <vector>

#include "core/base/archive.h"
#include "core/bodies/body.h"

namespace spindrift::sph {

/// The load of pressure on each free body, from step to step.
class PressureLoads {
public:
    explicit PressureLoads(std::size_t solids) : loads_(solids) {}

    /// Gives the free bodies the last step's loads, so that friction finds them nearly as they will move.
    void predict(std::span<Body> bodies, double dt) const {
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            if (bodies[i].isFree()) bodies[i].takeFromFluid(loads_[i] * dt);
        }
    }

    /// Replaces that by the present load, in N and N m. `layer` is the inertia of the liquid on the body.
    void replace(std::size_t solid, Body& body, const SpatialMatrix& layer, Screw load, double dt) {
        load += loads_[solid] * -1;
        add(solid, body, layer, load * dt, dt);
    }

    void add(std::size_t solid, Body& body, const SpatialMatrix& layer, const Screw& impulse, double dt) {
        loads_[solid] += body.shareWith(layer, impulse) * (1 / dt);
    }

    void transfer(Archive& archive) { archive.fixed(loads_); }

private:
    std::vector<Screw> loads_;
};

}  // namespace spindrift::sph
