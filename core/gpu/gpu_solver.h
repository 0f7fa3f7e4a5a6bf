#pragma once

#include "core/gl/stage_timer.h"
#include "core/gpu/gpu_guard.h"
#include "core/gpu/gpu_pressure.h"
#include "core/gpu/gpu_probes.h"
#include "core/gpu/gpu_walls.h"
#include "core/simulation/engine.h"
#include "core/sph/flows.h"
#include "core/sph/pacing.h"

namespace spindrift {

/// The 3D particle engine in compute shaders. It lives and dies while one OpenGL 4.3 context is current.
class GpuSolver final : public Engine {
public:
    /// For a valid scene that passes checkForGpu(). Throws an InputError if it does not fit.
    GpuSolver(const Scene& scene, const gl::ComputeLimits& limits);

    double longestStep(double time) const override;
    StepReport step(double time, double dt) override;
    Frame frame() const override;
    Census census() const override;
    std::vector<std::string> warnings() const override;
    void drop(const SphereShape& ball) override;
    void hold(const std::optional<Tool>& tool) override;
    void retune(const Scene& scene) override;
    void transfer(Archive& archive) override;
    const StageTimes& stageTimes() const override { return timer_.times(); }
    std::vector<double> convergence() const override { return pressure_.trace(); }
    std::optional<GpuIdentity> gpu() const override { return identity_; }

    /// Gives away the buffer that the last frame was read from.
    std::unique_ptr<gl::Storage> takeArrays();

private:
    void seed();
    void tuneLiquid();
    void applyForces(double time, double dt);
    void applyViscosity();
    void pushBodies();
    void moveSolids(double time, double dt);
    /// Returns how many particles each nozzle offered.
    std::vector<std::size_t> emit();
    /// Adds the particles, except where the fluid is. They come from the walls from `firstWall` on, `counts` from each.
    void addWhereClear(Particles& fresh, std::span<const std::size_t> counts, std::uint32_t firstWall);
    void search();
    StepReport measure();
    void takeLoads(std::span<const std::size_t> offered, double dt);
    double particleMass() const { return materialOf(scene_).density * scales_.particleVolume(); }

    GpuIdentity identity_;
    Scene scene_;
    Scales scales_;
    MethodTraits traits_;
    Pacing pacing_;
    Liquid liquid_;
    gl::Compute compute_;
    GpuFluid fluid_;
    Bodies bodies_;
    Walls walls_;
    Flows flows_;
    GpuWalls gpuWalls_;
    GpuGuard guard_;
    GpuPressure pressure_;
    GpuProbes probes_;
    gl::StageTimer timer_;
    std::optional<Tool> tool_;
    Census atStart_;
    GpuStatus status_{};
    std::uint32_t nextId_ = 0;
};

}  // namespace spindrift
