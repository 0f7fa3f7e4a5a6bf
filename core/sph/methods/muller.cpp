// Müller, Charypar and Gross, SCA 2003. The search evaluates its three kernels.

#include "core/sph/color_tension.h"
#include "core/sph/state_equation.h"

namespace spindrift {
namespace {

/// The paper's p = k (density - rest density). Its force takes the mean of two pressures, which is half of a
/// gradient, so the pressure that acts, and that is reported, is half of its p.
float gasLaw(float density) {
    return density - 1;
}

class Muller final : public SphMethod {
public:
    MethodTraits traits() const override {
        // Spiky's gradient is not poly6's, so pressure does not conserve energy. Like the paper, this needs more
        // viscosity than water has, or still water boils.
        return {.kernels = Kernels::Muller,
                .compressible = true,
                .reflectingWalls = true,
                .cohesion = false,
                .jitter = 0.5};
    }

    PressureResult solve(Particles& particles, const Neighbourhood& neighbourhood, WallCoupling& walls,
                         const PressureGoal& goal) override {
        equation_.apply(particles, neighbourhood, walls, goal);
        return {};
    }

    void applyTension(Particles& particles, const Neighbourhood& neighbourhood, const TensionStep& step) override {
        applyColorTension(particles, neighbourhood, step);
    }

private:
    StateEquation equation_{gasLaw};
};

}  // namespace

std::unique_ptr<SphMethod> makeMuller() {
    return std::make_unique<Muller>();
}

}  // namespace spindrift
