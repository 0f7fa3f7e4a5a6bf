#pragma once

#include "core/grid/grid_engine.h"
#include "core/mechanics/mechanical_world.h"

namespace spindrift::mechanics {

/// Joins a mechanical world to a grid fluid. The world steps first, and its bodies expect the fluid to push as it did
/// in the last step. The pressure solve, in which they take part, then makes up the difference.
class FluidCoupling final : public SolidCoupling {
public:
    FluidCoupling(const Scene& scene, MechanicalWorld& world);

    void retune(const Scene& scene);
    /// So that no body skips a cell or outruns its springs, in s.
    double longestStep() const;

    std::vector<SolidState> states() const override;
    void advance(const GridFlow& flow, const Grid* liquid, double time, double dt) override;
    void push(Faces& velocity) const override;
    LinkedBodies linkedBodies() override;
    void finish(const Triples& impulses, double dt) override;

    /// Of the world's steps within the last one.
    const StepReport& report() const { return report_; }
    const StageTimes& stageTimes() const { return times_; }

    void transfer(auto& archive) { archive.fixed(expected_, owed_); }

private:
    /// The drag on a particle is resistance x (the fluid's velocity - its own).
    struct Drag {
        std::size_t first;
        Vec2 position;  // in cells
        Vec2d flow;
        double resistance;
        Vec2d impulse{0};
    };

    double fastestSpringRate() const;
    void findDrags(const Faces& velocity, const Grid* liquid, double dt);

    Scene scene_;
    GridSetup setup_;
    MechanicalWorld* world_;
    std::vector<Drag> drags_;
    std::vector<Vec3d> expected_;  // for each solid, the force and torque of the last step
    std::vector<Vec3d> owed_;      // and the impulse that is still to come besides the flow's
    StepReport report_;
    StageTimes times_;
};

}  // namespace spindrift::mechanics
