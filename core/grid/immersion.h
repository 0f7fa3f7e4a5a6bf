#pragma once

#include "core/grid/grid_flow.h"

namespace spindrift {

/// What moves in a grid fluid by laws of its own. The grid's step calls advance(), push() and finish().
class Immersion {
public:
    Immersion() = default;
    virtual ~Immersion() = default;
    Immersion(const Immersion&) = delete;
    Immersion& operator=(const Immersion&) = delete;

    /// One for each of the scene's solids.
    virtual std::vector<SolidState> states() const = 0;
    /// Moves on through the flow as the last step left it. `liquid` is null if the fluid fills the domain.
    virtual void advance(const GridFlow& flow, const Grid* liquid, double time, double dt) = 0;
    /// Gives the fluid the momentum that it took from it by drag.
    virtual void push(Faces& velocity) const = 0;
    /// Takes the states that the pressure solve left.
    virtual void finish(const std::vector<SolidState>& states, double dt) = 0;
};

}  // namespace spindrift
