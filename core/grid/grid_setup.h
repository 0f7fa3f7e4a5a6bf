#pragma once

#include "core/grid/grid.h"
#include "core/scene/plane_grid.h"

namespace spindrift {

/// What the parts of the grid engine need to know of the scene.
struct GridSetup {
    explicit GridSetup(const Scene& scene)
        : grid(planeGridOf(scene)), cells{grid.cells, grid.periodic}, spacing(static_cast<float>(grid.spacing)) {
        retune(scene);
    }

    /// The cells stay, and the typical speed never falls.
    void retune(const Scene& scene);

    /// Visits the nodes that an outline covers, with the share of each. The first node lies at `first`, in cells.
    void cover(const Extent& extent, const Vec2& first, const Outline& outline, const Pose& pose,
               const std::function<void(const Node&, float)>& visit) const;
    /// Brings a place back into the domain across its periodic sides.
    Vec2 wrapped(const Vec2& place) const {
        const Vec2 size(cells.size);
        return place - Vec2(cells.periodic) * size * glm::floor(place / size);
    }
    /// The cell at a place, or the nearest one.
    Node cellAt(const Vec2& place) const { return glm::clamp(Node(place), Node(0), cells.size - 1); }

    PlaneGrid grid;
    Extent cells;
    float spacing;  // m
    PlaneScene plane;
    Vec2 gravity{0};
    int maxIterations = 0;
    float typicalSpeed = 0;  // m/s
    float tension = 0;       // m^3/s^2, as in Scales
};

/// Even from 0 to 1, and the same in every run and with every library.
class Chance {
public:
    /// Knuth's linear congruential generator.
    float operator()() {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<float>(state_ >> 44U) / (1U << 20U);
    }

private:
    std::uint64_t state_ = 1;
};

}  // namespace spindrift
