#pragma once

#include "core/grid/grid_flow.h"
#include "core/simulation/frame.h"

namespace spindrift {

/// Where a speck at `place` is after drifting for `cellsPerSpeed`, which is dt / spacing, by the midpoint rule.
inline Vec2 drifted(const Faces& velocity, const Vec2& place, float cellsPerSpeed) {
    return place + cellsPerSpeed * sample(velocity, place + cellsPerSpeed / 2 * sample(velocity, place));
}

/// Specks that show a flow and do nothing to it. One that is lost comes back at an inflow, or else anywhere.
class Tracers {
public:
    Tracers(const GridSetup& setup, const GridFlow& flow);

    void advect(float dt);
    void addTo(Frame& frame) const;
    std::size_t size() const { return places_.size(); }

    void transfer(auto& archive) {
        archive(chance_);
        archive.fixed(places_);
    }

private:
    Vec2 anywhere();

    const GridSetup& setup_;
    const GridFlow& flow_;
    Chance chance_;
    std::vector<Vec2> places_;  // cells
};

}  // namespace spindrift
