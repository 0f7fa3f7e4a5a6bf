#pragma once

#include "core/grid/boundaries/pistons.h"
#include "core/grid/flow/diffusion.h"

namespace spindrift::grid {

/// The free bodies' part of the pressure solve (Batty, Bertails and Bridson 2007). With G the flow out of each cell for
/// each of a body's velocities and W their mobility, they add G W G^T to the system.
class FreeSolids {
public:
    FreeSolids(const CutCells& solids, const PressureSystem& system, const GridSetup& setup);

    /// Adds what viscosity gave the bodies, as it changed one part of the velocity from `before` to `after`. It took
    /// their speeds as given, so they now also feel the layer that it moves, which keeps a light one from overshooting.
    void addFriction(int axis, const Diffusion& diffusion, double number, const Grid& before, const Grid& after,
                     Triples& impulses);
    /// What each body takes of SweptMomentum. That is explicit, so it would shake one that is lighter than the fluid in
    /// it.
    void addSwept(const Triples& swept, Triples& impulses) const;
    /// Call it after those two, and before the rest.
    void link(LinkedBodies linked);

    /// A face is open or closed by what lies on it, so under a level bottom the pressure's lift would come in steps of
    /// a cell. This is the force and torque on each body that makes up for that in a liquid.
    Triples missedLifts() const;
    /// Those of the fluid that the grid has no room for: in gaps, and in the skin of a thin wall, which the body
    /// carries. `liquid` is null if the fluid fills the domain.
    Triples unresolvedLoads(const Grid& pressure, const Grid* liquid) const;

    /// Pistons give way to what flows into their pockets. Returns those inflows, and leaves the rest in `source`.
    std::vector<double> yieldTo(Grid& source) const;
    /// Adds their part of the system's product, and returns what that adds to potential . product.
    double multiply(const Grid& potential, Grid& product) const;
    /// Gives the solved potential its level in those pockets.
    void addLevels(std::vector<double> inflows, Grid& potential) const;

    /// What a potential gives each solid.
    Triples impulsesOf(const Grid& potential) const;
    /// The solids' states after each body and the layer on it have taken an impulse.
    std::vector<SolidState> kick(const Triples& impulses);
    /// The bodies' own share of all those.
    const Triples& taken() const { return taken_; }

private:
    struct Wetted {
        Node cell;
        Vec3d outflow;
    };

    /// Adds `factor` x the flow out of the cells that these changes of velocity make.
    void addOutflows(const Triples& changes, float factor, Grid& flows) const;

    const CutCells* solids_;
    const PressureSystem* system_;
    const GridSetup* setup_;
    double cellMass_;
    std::vector<BodyRim> rims_;
    std::vector<std::vector<Wetted>> wetted_;
    Triples layers_;    // the inertia of the fluid in each body's outermost cells
    Triples sticking_;  // and of what viscosity moves with it
    Triples taken_;
    SolidMobility mobility_;
    Pistons pistons_;
};

/// Advection treats all faces alike, so it carries momentum into and out of the parts of faces that a body covers.
/// That is the body's to gain or lose, or else the total would drift.
class SweptMomentum {
public:
    /// Before the solids move.
    void begin(const CutCells& solids, const PlaneGrid& grid, const Faces& velocity);
    /// After the advection. For each solid, in m/s x cells.
    std::vector<Vec3d> end(const CutCells& solids, const PlaneGrid& grid, const Faces& velocity) const;

private:
    std::vector<SolidState> states_;
    std::vector<Vec3d> before_;
};

}  // namespace spindrift::grid
