#include "core/base/archive.h"
#include "core/base/uniform_random.h"
#include "core/grid/boundaries/sides.h"
#include "core/grid/grid_fluid.h"
#include "core/grid/transport/tracers.h"
#include "core/grid/transport/transport.h"

namespace spindrift::grid {
namespace {

class FillingFluid final : public GridFluid {
public:
    FillingFluid(const GridSetup& setup, GridFlow& flow, AdvectedScalars& scalars)
        : setup_(setup),
          flow_(flow),
          scalars_(scalars),
          tracers_(setup, flow),
          lastFlux_(facesOf(setup.cells)),
          acceleration_(lastFlux_) {}

    const Grid* liquid() const override { return nullptr; }

    void paint(std::span<const Patch> /*fluids*/, std::span<const Patch> patches) override {
        lastStep_ = 0;
        for (const Patch& patch : patches) {
            tint(patch.shape, patch.placement.pose(), tintOf(patch, setup_.plane.heat));
            if (patch.velocity)
                setup_.drive(patch.shape, patch.placement.pose(), Vec2(*patch.velocity), flow_.velocity());
        }
    }

    void disturb(float speed) override {
        UniformRandom random;
        for (Grid& part : flow_.velocity())
            walkNodes(Node(0), part.extent().size, [&](const Node& face) { part[face] += speed * (2 * random() - 1); });
    }

    void advect(double time, float dt) override {
        const PlaneScene& plane = setup_.plane;
        predictFlux(dt);
        const Transport::Flow flow{&midFlux_, dt / setup_.spacing, topFluxOf(midFlux_, setup_.cells)};
        tracers_.advect(dt);
        advectScalars(flow, dt);
        // Half of what the last step's forces did travels with the fluid. Without that, a steady flow would depend on
        // the length of the step, and eddies would lose energy in each projection.
        for (int axis = 0; axis < 2; ++axis) {
            Grid& velocity = flow_.velocity()[axis];
            const Transport::Quantity quantity{&velocity,
                                               [&](Grid& grid) { fillVelocityGhosts(setup_, midFlux_, axis, grid); }};
            addScaled(acceleration_[axis], dt / 2, velocity);
            transports_.at(axis).advect(plane.solver.advection, flow, axis, {&quantity, 1});
            addScaled(acceleration_[axis], -dt / 2, velocity);
            quantity.fillGhosts(velocity);
        }
        acceleration_ = flow_.velocity();
        for (const PlaneEmitter& emitter : plane.emitters) {
            if (emitter.isOpenAt(time)) tint(discOf(emitter), {}, tintOf(emitter, plane.heat));
        }
        for (const PlaneDrain& drain : plane.drains) tint(drain.shape, drain.placement.pose(), {Vec4(0), Vec4(1)});
        diffused_ = scalars_.diffuse(flow_.solids(), nullptr, dt);  // before buoyancy, or that would be too strong
    }

    void applyForces(double time, float /*dt*/) override {
        for (const PlaneEmitter& emitter : setup_.plane.emitters) {
            if (emitter.speed && emitter.isOpenAt(time))
                setup_.drive(discOf(emitter), {}, emitter.velocity(), flow_.velocity());
        }
    }

    SolveResult finishStep(float dt) override {
        for (int axis = 0; axis < 2; ++axis) {
            Grid& change = acceleration_[axis];
            const Grid& velocity = flow_.velocity()[axis];
            const Grid& weights = flow_.system().weights()[axis];
            forEachNode(change.extent().size, [&, rate = 1 / dt](const Node& face) {
                const float found = rate * (velocity[face] - change[face]);
                change[face] = weights[face] > 0 ? found : 0;
            });
        }
        return diffused_;
    }

    float topSpeed() const override { return topFluxOf(flow_.flux(), setup_.cells); }

    void measure(StepReport& report) const override {
        const double mass = setup_.plane.material.density * setup_.spacing * setup_.spacing;
        const Faces& velocity = flow_.velocity();
        const Faces& open = flow_.solids().apertures();
        const Reduction squares = sumRows(setup_.cells.size, [&](int y) {
            return reduceRow(setup_.cells.size.x, [&](int x, float& magnitude) {
                const auto across = [&](int axis, const Node& face) { return open[axis][face] * velocity[axis][face]; };
                const auto square = [&](int axis, const Node& face) {
                    return across(axis, face) * velocity[axis][face];
                };
                const float u = across(0, {x, y}) + across(0, {x + 1, y});
                const float v = across(1, {x, y}) + across(1, {x, y + 1});
                magnitude = (u * u + v * v) / 4;
                return (square(0, {x, y}) + square(0, {x + 1, y}) + square(1, {x, y}) + square(1, {x, y + 1})) / 2;
            });
        });
        report.maxSpeed = std::sqrt(squares.peak);
        report.kineticEnergy = mass * squares.sum / 2;
        const Vec4 heaviness = heavinessOf(setup_.plane);
        for (int part = 0; part < scalarCount; ++part) {
            if (scalars_.isUsed(part) && heaviness[part] != 0)
                report.potentialEnergy += mass * heaviness[part] * potentialOf(scalars_[part]);
        }
    }

    void transfer(Archive& archive) override { archive(tracers_, lastFlux_, lastStep_, transports_, acceleration_); }
    void addParticles(ParticleFields& particles) const override { tracers_.addTo(particles); }
    Census census() const override { return {tracers_.size()}; }

private:
    SphereShape discOf(const PlaneEmitter& emitter) const {
        return {emitter.position, std::max(emitter.radius, 0.75 * setup_.spacing)};
    }

    void tint(const Outline& outline, const Pose& pose, const Tint& tint) {
        setup_.cover(setup_.cells, cellMiddle, outline, pose,
                     [&](const Node& cell, float share) { scalars_.set(cell, tint.over(scalars_.at(cell), share)); });
    }

    /// In the middle of the step, from the last two. A mix of flows without divergence has none.
    void predictFlux(float dt) {
        const float lead = lastStep_ > 0 ? std::min(dt / lastStep_, 1.0F) / 2 : 0;
        midFlux_ = flow_.flux();
        for (int axis = 0; axis < 2 && lead > 0; ++axis) {
            addScaled(flow_.flux()[axis], lead, midFlux_[axis]);
            addScaled(lastFlux_[axis], -lead, midFlux_[axis]);
            midFlux_[axis].extend();
        }
        lastFlux_ = flow_.flux();
        lastStep_ = dt;
    }

    void advectScalars(const Transport::Flow& flow, float dt) {
        const Vec4 kept = keptShareOf(setup_.plane, dt);
        std::vector<Transport::Quantity> quantities;
        for (int part = 0; part < scalarCount; ++part) {
            if (!scalars_.isUsed(part)) continue;
            if (kept[part] < 1) addScaled(scalars_[part], kept[part] - 1, scalars_[part]);
            quantities.push_back(
                {&scalars_[part], [this, part](Grid& grid) { fillScalarGhosts(setup_, flow_.flux(), part, grid); }});
        }
        transports_[2].advect(setup_.plane.solver.advection, flow, -1, quantities);
    }

    /// The sum of the values times gravity's potential.
    double potentialOf(const Grid& values) const {
        const float slope = -setup_.gravity.x * setup_.spacing;
        return sumRows(setup_.cells.size, [&](int y) {
            const float first = -glm::dot(setup_.gravity, Vec2(setup_.grid.toMetres(Vec2(0, y) + cellMiddle)));
            const float* const row = values.row(y);
            const auto term = [=](int x, float& /*magnitude*/) {
                return row[x] * (first + slope * static_cast<float>(x));
            };
            return reduceRow(values.width(), term).sum;
        });
    }

    const GridSetup& setup_;
    GridFlow& flow_;
    AdvectedScalars& scalars_;
    Tracers tracers_;
    SolveResult diffused_;
    Faces lastFlux_, midFlux_;
    float lastStep_ = 0;                   // s; none if the flow has been changed since
    std::array<Transport, 3> transports_;  // for each kind of face, and for the cells
    Faces acceleration_;                   // of the last step; within a step, the velocity after advection
};

}  // namespace

std::unique_ptr<GridFluid> makeFillingFluid(const GridSetup& setup, GridFlow& flow, AdvectedScalars& scalars) {
    return std::make_unique<FillingFluid>(setup, flow, scalars);
}

}  // namespace spindrift::grid
