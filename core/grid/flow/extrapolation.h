#pragma once

#include "core/grid/grid.h"

namespace spindrift::grid {

/// Carries values out from the nodes where they are known, a layer at a time, each node taking its neighbours' mean.
class Extrapolation {
public:
    /// A node is known where `measure` is above `least`.
    void plan(const Grid& measure, float least, int layers);
    /// Goes on from there, as far as open faces lead.
    void continueThrough(const Faces& apertures);
    void apply(Grid& values) const;

private:
    static constexpr float unreached = 1e6F;

    void reach(const Node& from, const Node& way);

    std::vector<Node> order_;
    Grid layers_;  // 0 where it is known
};

}  // namespace spindrift::grid
