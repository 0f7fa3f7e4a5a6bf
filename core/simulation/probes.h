#pragma once

#include <span>

#include "core/base/interface.h"
#include "core/bodies/bodies.h"
#include "core/scene/scene.h"

namespace spindrift::inline simulation {

/// What probes ask of an engine's fluid.
class FluidSampler : public Interface {
public:
    /// In Pa and m/s; zero where it is dry.
    virtual double pressureAt(const Vec3d& point) const = 0;
    virtual Vec3d velocityAt(const Vec3d& point) const = 0;
    /// The y of the top of the water column that stands on the point, or the point's own where it is dry.
    virtual double surfaceAbove(const Vec3d& point) const = 0;
};

class Probes {
public:
    explicit Probes(const Scene& scene);

    /// The values after a step of `dt`, in the order of probeColumnsOf().
    std::vector<double> read(const FluidSampler& fluid, const Bodies& bodies, double dt) const;
    /// Where each one stands now.
    std::vector<std::pair<ProbeKind, Vec3d>> placesAmong(std::span<const Body> bodies) const;

private:
    struct Mounted {
        ProbeKind type;
        std::optional<std::size_t> body;
        Vec3d anchor;
        std::optional<std::size_t> link;
        bool hasPosition;
    };

    std::vector<Mounted> probes_;
};

}  // namespace spindrift::inline simulation
