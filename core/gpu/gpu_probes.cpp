#include "core/gpu/gpu_probes.h"

#include <algorithm>

namespace spindrift {
namespace {

// In spacings: as far as ParticleSampler and wallPressureAt() look.
constexpr double pressureReach = 4;
constexpr double otherReach = 2;

}  // namespace

std::vector<GpuSample> GpuProbes::collect(std::span<const Body> bodies, double spacing) {
    std::vector<Vec4> corners;
    for (const auto& [type, point] : probes_.placesAmong(bodies)) {
        if (type == ProbeKind::Force || type == ProbeKind::Pose) continue;
        const double reach = (type == ProbeKind::Pressure ? pressureReach : otherReach) * spacing;
        corners.emplace_back(point - reach, 0);
        corners.emplace_back(point + reach, 0);
        if (type == ProbeKind::Height) corners.back().y = std::numeric_limits<float>::max();
    }
    if (corners.empty()) return {};
    compute_->upload("region", corners);
    compute_->set("regionCount", static_cast<unsigned>(corners.size() / 2));
    for (;;) {
        compute_->buffer("status").zero(offsetof(GpuStatus, collected), sizeof(GpuStatus::collected));
        compute_->set("sampleRoom", static_cast<unsigned>(room_));
        compute_->run("collect", fluid_->count());
        const std::size_t found = fluid_->status().collected;
        if (found <= room_) return compute_->buffer("samples").read<GpuSample>(found);
        room_ = 2 * found;
        compute_->upload("samples", std::vector<GpuSample>(room_));
    }
}

std::vector<double> GpuProbes::read(Walls& walls, std::span<const Body> bodies, ParticleSampler::Constants constants,
                                    double dt) {
    std::vector<GpuSample> samples = collect(bodies, constants.spacing);
    std::ranges::sort(samples, {}, &GpuSample::index);  // they arrive in any order
    Particles unsorted;
    unsorted.positions.resize(samples.size());
    for (const GpuSample& sample : samples) {
        unsorted.positions.set(unsorted.size(), sample.position);
        unsorted.velocity.emplace_back(Vec3(sample.motion), 0);
        unsorted.pressure.push_back(sample.motion.w);
        unsorted.id.push_back(sample.index);
    }
    const auto spacing = static_cast<float>(constants.spacing);
    CellGrid cells(supportInSpacings * spacing);
    cells.sort(unsorted.positions);
    Particles near;
    near.gather(unsorted, cells.order());

    Neighbourhood sums{.density = std::vector<float>(near.size()),
                       .gradientSum = std::vector(near.size(), Vec4(0)),
                       .nearWall = std::vector<std::uint8_t>(near.size())};
    walls.touch(SortedFluid(near.positions, cells, spacing), sums);
    constants.gauge = [&](std::size_t i) { return samples[cells.order()[i]].gauge; };
    return probes_.read(ParticleSampler(near, cells, walls, std::move(constants)), bodies, dt);
}

}  // namespace spindrift
