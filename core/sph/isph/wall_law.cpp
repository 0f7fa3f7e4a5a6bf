#include "core/sph/isph/wall_law.h"

#include <algorithm>
#include <cmath>

#include "core/sph/isph/constants.h"

namespace spindrift::sph {

float wallLawFactor(float speed, float height, float viscosity, float roughness) {
    const float reynolds = speed * height / viscosity;
    if (reynolds < sublayerReynolds) return 1;
    const float rough = roughLength * std::min(roughness / height, coarsestGrain);
    float ratio = firstSpeedRatio;  // speed / u*
    for (int round = 0; round < wallLawRounds; ++round)
        ratio = std::log(1 + 1 / (smoothLength * ratio / reynolds + rough)) / karman;
    return std::max(reynolds / (ratio * ratio), 1.0F);
}

}  // namespace spindrift::sph
