#include "core/sph/isph/followed_speed.h"

#include <algorithm>

#include "core/base/ramp.h"
#include "core/sph/time_step_controller.h"

namespace spindrift::sph {

void SpeedHistogram::operator+=(const SpeedHistogram& other) {
    for (std::size_t k = 0; k < size; ++k) {
        bins[k].inner += other.bins[k].inner;
        bins[k].outer += other.bins[k].outer;
    }
}

SpeedHistogram speedHistogramOf(const Particles& particles, double topSpeed) {
    const auto squaredLeast = static_cast<float>(std::pow(topSpeed / sprayToBulkSpeed, 2));
    const auto squaredTop = static_cast<float>(topSpeed * topSpeed);
    if (!std::isnormal(squaredLeast) || !std::isnormal(squaredTop)) return {};
    return sumBlocks(particles.size(), 2 * lightBlockSize, [&](Block block) {
        SpeedHistogram part;
        for (std::size_t i = block.begin; i < block.end; ++i) {
            const float squared = glm::dot(particles.velocity[i], particles.velocity[i]);
            if (!(squared > squaredLeast)) continue;
            const float place = std::min(squared / squaredTop * SpeedHistogram::size, SpeedHistogram::size - 1.0F);
            SpeedHistogram::Bin& bin = part.bins[static_cast<unsigned>(place)];
            ++(particles.gas[i] == Gas::none ? bin.inner : bin.outer);
        }
        return part;
    });
}

double bulkSpeedOf(const SpeedHistogram& fast, std::size_t particles, double topSpeed) {
    constexpr double sprayShare = 0.01;
    constexpr double innerOfLargestDrop = 100;  // particles; such a drop is 8 spacings across
    // The weights of the spray add up to less than 1.
    const double outerWeight = 1 / (sprayShare * static_cast<double>(std::max<std::size_t>(particles, 1)));
    const double innerWeight = std::max(outerWeight, 1 / innerOfLargestDrop);
    double faster = 0;
    for (std::size_t end = SpeedHistogram::size; end > 0; --end) {
        faster += innerWeight * fast.bins[end - 1].inner + outerWeight * fast.bins[end - 1].outer;
        if (faster >= 1) return topSpeed * std::sqrt(static_cast<double>(end) / SpeedHistogram::size);
    }
    return topSpeed / sprayToBulkSpeed;
}

double FollowedSpeed::next(double bulkSpeed, double unsteadiness, double typicalSpeed) {
    constexpr Ramp cautionByUnsteadiness{0.13F, 0.55F};
    constexpr double mostCaution = 12;
    constexpr double fading = 0.97;  // in a step
    const double caution = 1 + mostCaution * cautionByUnsteadiness(static_cast<float>(unsteadiness));
    cautiousSpeed_ = std::max(caution * bulkSpeed, fading * cautiousSpeed_);
    return std::max(bulkSpeed, std::min(cautiousSpeed_, poissonCflRatio * typicalSpeed));
}

}  // namespace spindrift::sph
