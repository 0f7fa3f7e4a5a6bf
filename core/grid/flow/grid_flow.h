#pragma once

#include <set>

#include "core/base/archive.h"
#include "core/grid/boundaries/free_solids.h"
#include "core/grid/boundaries/solid_faces.h"
#include "core/grid/flow/diffusion.h"
#include "core/grid/flow/extrapolation.h"
#include "core/grid/flow/pressure_system.h"
#include "core/grid/grid_setup.h"

namespace spindrift::grid {

/// What the fluid does to a solid, for each metre of depth.
struct PlaneLoad {
    Vec2d force{0};     // N/m
    double torque = 0;  // N m/m, about the world's origin
};

/// The velocity and pressure on the grid, among the solids and the sides. It knows nothing of how they are advected.
class GridFlow {
public:
    explicit GridFlow(const GridSetup& setup);

    /// Takes the setup's solids, as they are at the end of a step.
    void replaceSolids(double time, double dt);
    void moveSolids(std::vector<SolidState> states);
    /// Call it when the solids or the liquid have moved. `liquid` is null if the fluid fills the domain.
    void enclose(const Grid* liquid);

    /// The last step's pressure acts first, so that the implicit viscosity sees nearly all forces. Then project().
    SolveResult applyViscosity(float dt);
    /// u -= dt grad p / rho, so that div u = 0. With no `dt` that is an impulse, which leaves the pressure as it is.
    SolveResult project(std::optional<float> dt, LinkedBodies linked = {});
    /// Finds the `shift`, in cells, whose divergence is each cell's `excess` of volume. The excess is used up.
    SolveResult projectDensity(Grid& excess, Faces& shift);

    /// In m/s. After project() it reaches some cells into solids and air, and its ghosts are set.
    Faces& velocity() { return velocity_; }
    const Faces& velocity() const { return velocity_; }
    /// The mean across each face, of fluid and solid.
    const Faces& flux() const { return flux_; }
    /// Over the density. Where the fluid fills the domain, its own weight is left out.
    const Grid& pressure() const { return pressure_; }
    const CutCells& solids() const { return solids_; }
    const PressureSystem& system() const { return system_; }
    bool isSealed(const Node& cell) const { return system_.sealed().regionOf(cell) != SealedRegions::open; }

    /// The sum and the peak over the cells of what project() left, in 1/s.
    Reduction divergence() const { return divergence_; }
    std::vector<PlaneLoad> loads() const;
    /// What the last step's project() gave each solid. Empty if none gives way.
    const Triples& bodyImpulses() const { return bodyImpulses_; }
    const std::set<std::string>& warnings() const { return warnings_; }

    void transfer(Archive& archive);

private:
    Diffusion::Site viscousSiteOf(int axis, const Node& face) const;
    void imposeBoundaries();
    /// Gives the free bodies what has acted so far in the step. Empty if there are none.
    std::optional<FreeSolids> pushFreeSolids(float dt, LinkedBodies linked);
    /// Without `bodies`, all solids keep their speeds.
    SolveResult projectAmong(std::optional<FreeSolids> bodies, std::optional<float> dt);
    void findInflows();  // also sets the flux
    void finishVelocity();

    const GridSetup& setup_;
    CutCells solids_;
    SolidFaces solidFaces_;
    PressureSystem system_;
    std::array<Extrapolation, 2> extrapolations_;
    std::array<Diffusion, 2> viscosity_;
    bool viscosityIsAssembled_ = false;
    bool viscosityActed_ = false;
    Faces velocity_, flux_;
    Grid pressure_, source_, potential_;
    Grid enclosed_;   // the liquid that the system is for
    Faces inviscid_;  // the velocity before viscosity acted, if there are free bodies
    SweptMomentum sweeping_;
    std::vector<Vec3d> swept_;  // empty unless there are free bodies in a fluid that fills the domain
    Triples bodyImpulses_, unresolvedLoads_, tailLoads_;
    Reduction divergence_;
    int squeezedSteps_ = 0;
    std::set<std::string> warnings_;
};

}  // namespace spindrift::grid
