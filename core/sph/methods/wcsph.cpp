// Weakly compressible SPH: Becker and Teschner, SCA 2007.

#include "core/sph/state_equation.h"

namespace spindrift {
namespace {

/// Tait's equation with the exponent 7.
float tait(float density) {
    const float cubed = density * density * density;
    return (cubed * cubed * density - 1) / 7;
}

class Wcsph final : public SphMethod {
public:
    MethodTraits traits() const override { return {.compressible = true}; }

    PressureResult solve(Particles& particles, const Neighbourhood& neighbourhood, WallCoupling& walls,
                         const PressureGoal& goal) override {
        equation_.apply(particles, neighbourhood, walls, goal);
        return {};
    }

private:
    StateEquation equation_{tait};
};

}  // namespace

std::unique_ptr<SphMethod> makeWcsph() {
    return std::make_unique<Wcsph>();
}

}  // namespace spindrift
