#include "core/sph/tool_force.h"

#include <cmath>

namespace spindrift {

float dampingOf(const Tool& tool, double dt) {
    // Pulled water would swing through the centre for ever, so it is damped at about that swing's own rate.
    return static_cast<float>(-std::expm1(-dt * std::sqrt(std::max(tool.pull, 0.0) / tool.radius)));
}

void applyTool(Particles& particles, const Tool& tool, double dt) {
    const Vec3 center(tool.center);
    const auto radius = static_cast<float>(tool.radius);
    const auto kick = static_cast<float>(tool.pull * dt);
    const float damping = dampingOf(tool, dt);
    forEachIndex(particles.size(), [&](std::size_t i) {
        const Vec3 inward = (center - particles.positions[i]) / radius;
        const float weight = 1 - glm::dot(inward, inward);
        if (weight <= 0) return;
        constexpr float peakToOne = 2.598F;  // 1 / max of r (1 - r^2)
        particles.velocity[i] += weight * (Vec4(peakToOne * kick * inward, 0) - damping * particles.velocity[i]);
    });
}

}  // namespace spindrift
