#pragma once

#include "core/base/interface.h"
#include "core/grid/flow/grid_flow.h"
#include "core/simulation/engine.h"

namespace spindrift::grid {

/// Two-way coupling to what moves by laws of its own. The grid's step calls advance(), push() and finish().
class SolidCoupling : public Interface {
public:
    /// One for each of the scene's solids.
    virtual std::vector<SolidState> states() const = 0;
    /// Moves on through the flow as the last step left it. `liquid` is null if the fluid fills the domain.
    virtual void advance(const GridFlow& flow, const Grid* liquid, double time, double dt) = 0;
    /// Gives the fluid the momentum that it took from it by drag.
    virtual void push(Faces& velocity) const = 0;
    /// As they are after advance().
    virtual LinkedBodies linkedBodies() = 0;
    /// Takes what the pressure solve gave each solid, which may be empty.
    virtual void finish(const Triples& impulses, double dt) = 0;
};

/// The 2D fluid on a staggered grid, for a valid scene. A coupling moves its solids, and must outlive it.
std::unique_ptr<Engine> makeGridEngine(const Scene& scene, SolidCoupling* coupling = nullptr);

}  // namespace spindrift::grid
