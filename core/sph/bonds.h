#pragma once

#include <span>

#include "core/sph/neighbourhood.h"

namespace spindrift {

/// Dashpots along the lines between neighbours.
class Bonds {
public:
    /// A pair's strength is `scale` x (1 - q^2)^(3/2) / the sum of its two densities.
    void tie(const Neighbourhood& neighbourhood, std::span<const float> density, float scale);
    /// What they do to these velocities: the sum of strength x n (n . (v_j - v_i)), for the direction n of each pair.
    void pull(const Neighbourhood& neighbourhood, std::span<const Vec4> velocity, std::span<Vec4> changes) const;

private:
    std::vector<std::vector<float>> strengths_;  // over the squared distance, and laid out as each block's slopes are
};

}  // namespace spindrift
