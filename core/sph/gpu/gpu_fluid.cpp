#include "core/sph/gpu/gpu_fluid.h"

#include "core/base/text.h"
#include "core/sph/gpu/shader_constants.h"

namespace spindrift::sph {
namespace {

constexpr std::size_t listRows = 49;  // a count and 48 neighbours; water at rest has about 33
constexpr std::size_t linkBytes = 32;
constexpr std::size_t frameBytes = 40;
constexpr std::size_t cellsPerBlock = 4 * gl::Compute::groupSize;

WrappedGrid gridFor(const GpuFluid::Layout& layout, const gl::ComputeLimits& limits) {
    constexpr double cellsPerParticle = 4;
    // The multigrid's stencils are the largest, and its coarse levels take at most as much again.
    const double cellBytes = layout.method.pressure == PressureModel::Poisson ? sizeof(Vec4) : sizeof(std::uint32_t);
    const double fitting = static_cast<double>(limits.blockBytes) / (2 * cellBytes);
    const auto most = static_cast<std::size_t>(std::min(cellsPerParticle * layout.expected, fitting));
    const double cellSize = supportInSpacings * layout.spacing;
    // Liquid that shares cells with other liquid slows the multigrid down, so the air above it is given up first.
    Bounds region = layout.region;
    if (WrappedGrid(region, cellSize, std::numeric_limits<std::size_t>::max()).cellCount() > most)
        region.max.y = std::min(region.max.y, region.min.y + layout.height + 2 * cellSize);
    return {region, cellSize, most};
}

}  // namespace

GpuFluid::GpuFluid(gl::Compute& compute, const Layout& layout)
    : compute_(&compute),
      method_(layout.method),
      isIsph_(method_.pressure == PressureModel::Poisson),
      walls_(layout.walls),
      grid_(gridFor(layout, compute.limits())),
      cellBlocks_(blockCount(grid_.cellCount() + 1, cellsPerBlock)),  // the last cell's end is a start too
      scratch_{{"sparePlace", 16}, {"spareMotion", 16}, {"cellSlot", 8},
               {"order", 4},       {"density", 4},      {"ownDensity", 4},
               {"gradient", 16},   {"equation", 16},    {"viscousAcceleration", 16},
               {"guess", 16},      {"trial", 16}} {
    declareConstants(compute, method_);
    if (isIsph_) scratch_.emplace("sparePressureGradient", sizeof(Vec4));
    const double support = supportInSpacings * layout.spacing;
    compute.buffer("cellStart").allocate(cellBlocks_ * cellsPerBlock * sizeof(std::uint32_t));
    compute.buffer("cellStart").zero();
    compute.buffer("blockStart").allocate(cellBlocks_ * sizeof(std::uint32_t));
    compute.buffer("status").zero();
    compute.set("spacing", static_cast<float>(layout.spacing));
    compute.set("inverseSquaredSupport", static_cast<float>(1 / (support * support)));
    compute.set("cellsPerMetre", grid_.cellsPerMetre);
    compute.set("gridOrigin", grid_.origin);
    compute.set("gridSize", grid_.size);
    compute.set("cellBlocks", static_cast<unsigned>(cellBlocks_));
    reserve(1);
}

double GpuFluid::bytesPerParticle(const MethodParts& method, std::size_t walls) {
    const std::size_t links = std::min<std::size_t>(walls, mostLinks) * (linkBytes + sizeof(float));
    return static_cast<double>((method.pressure == PressureModel::Poisson ? 800 : 450) + links);
}

/// ISPH cuts pairs out of its lists, so those must have their full length.
std::size_t GpuFluid::mostParticles(const MethodParts& method, const gl::ComputeLimits& limits) {
    const std::size_t bytes = method.pressure == PressureModel::Poisson ? listRows * sizeof(std::uint32_t) : frameBytes;
    return limits.blockBytes / bytes / gl::Compute::groupSize * gl::Compute::groupSize;
}

void GpuFluid::provide(const std::string& buffer, std::size_t bytes) {
    if (scratch_.emplace(buffer, bytes).second) compute_->allocate(buffer, capacity_ * bytes);
}

void GpuFluid::sum(const std::string& kernel, std::uint32_t slot) const {
    run(kernel);
    compute_->set("sumSlot", slot);
    compute_->run("addUp");
}

std::size_t GpuFluid::allocateRows(const std::string& buffer, std::size_t rows, std::size_t bytes) const {
    const std::size_t fitting = std::min(rows, compute_->limits().blockBytes / (capacity_ * bytes));
    compute_->allocate(buffer, fitting * capacity_ * bytes);
    return fitting;
}

void GpuFluid::reserve(std::size_t particles) {
    if (particles <= capacity_) return;
    const std::size_t most = mostParticles(method_, compute_->limits());
    if (particles > most) {
        throw RunError(message("the GPU's buffers hold at most {} particles; use fewer, or simulate on the CPU",
                               formatCount(static_cast<double>(most))));
    }
    const std::size_t groups =
        blockCount(std::clamp(capacity_ + capacity_ / 4, particles, most), gl::Compute::groupSize);
    capacity_ = groups * gl::Compute::groupSize;
    std::vector<std::string> lasting{"place", "motion"};
    if (isIsph_) lasting.emplace_back("pressureGradient");
    for (const std::string& name : lasting) {
        auto larger = std::make_unique<gl::Storage>();
        larger->allocate(capacity_ * sizeof(Vec4));
        larger->copy(compute_->buffer(name), count_ * sizeof(Vec4));
        compute_->slot(name) = std::move(larger);
    }
    for (const auto& [name, bytes] : scratch_) compute_->allocate(name, capacity_ * bytes);
    compute_->allocate("part", groups * sizeof(Vec4));
    const std::size_t linkRows = allocateRows("link", std::min<std::size_t>(walls_, mostLinks), linkBytes);
    allocateRows("damping", linkRows, sizeof(float));
    compute_->set("capacity", static_cast<unsigned>(capacity_));
    compute_->set("linkRows", static_cast<unsigned>(linkRows));
    compute_->set("listRows", static_cast<unsigned>(allocateRows("neighbours", listRows, sizeof(std::uint32_t))));
}

GpuStatus GpuFluid::status() {
    const GpuStatus status = compute_->buffer("status").read<GpuStatus>(1).front();
    count_ = status.count;
    return status;
}

void GpuFluid::add(const Particles& fresh) {
    reserve(count_ + fresh.size());
    std::vector<GpuPlace> places(fresh.size());
    std::vector<Vec4> motions(fresh.size());
    forEachIndex(fresh.size(), [&](std::size_t i) {
        places[i] = {fresh.positions[i], fresh.id[i]};
        motions[i] = {Vec3(fresh.velocity[i]), fresh.pressure[i]};
    });
    compute_->buffer("place").write(places, count_);
    compute_->buffer("motion").write(motions, count_);
    if (isIsph_) {
        std::vector<Vec4> gradients(fresh.size(), Vec4(0));
        forEachIndex(fresh.gas.size(),
                     [&](std::size_t i) { gradients[i] = {Vec3(fresh.pressureGradient[i]), fresh.gas[i]}; });
        compute_->buffer("pressureGradient").write(gradients, count_);
    }
    count_ += fresh.size();
}

Particles GpuFluid::particles() const {
    const std::size_t count = compute_->buffer("status").read<GpuStatus>(1).front().count;
    const std::vector<GpuPlace> places = compute_->buffer("place").read<GpuPlace>(count);
    Particles copy;
    copy.positions.resize(count);
    for (const GpuPlace& place : places) {
        copy.positions.set(copy.id.size(), place.position);
        copy.id.push_back(place.id);
    }
    copy.velocity = compute_->buffer("motion").read<Vec4>(count);
    for (Vec4& motion : copy.velocity) copy.pressure.push_back(std::exchange(motion.w, 0));
    if (!isIsph_) return copy;
    copy.addIsphAttributes();
    copy.pressureGradient = compute_->buffer("pressureGradient").read<Vec4>(count);
    forEachIndex(count, [&](std::size_t i) { copy.gas[i] = std::exchange(copy.pressureGradient[i].w, 0); });
    return copy;
}

void GpuFluid::sortIntoCells() {
    const std::size_t scanners = cellBlocks_ * gl::Compute::groupSize;
    compute_->set("unsorted", static_cast<unsigned>(count_));
    compute_->buffer("cellStart").zero();
    compute_->run("countCells", count_);
    compute_->run("sumCells", scanners);
    compute_->run("scanBlocks");
    compute_->run("scanCells", scanners);
    compute_->run("scatter", count_);
    compute_->run("gather", count_);
    compute_->swap("place", "sparePlace");
    compute_->swap("motion", "spareMotion");
    if (isIsph_) compute_->swap("pressureGradient", "sparePressureGradient");
}

void GpuFluid::findNeighbours(const SearchSettings& settings) const {
    compute_->set("viscosity", settings.viscosity);
    compute_->set("smoothingRate", settings.smoothingRate);
    compute_->run("findNeighbours", count_);
}

std::vector<GpuSample> GpuFluid::collect(const std::vector<Vec4>& corners) {
    if (corners.empty()) return {};
    compute_->upload("region", corners);
    compute_->set("regionCount", static_cast<unsigned>(corners.size() / 2));
    for (;;) {
        compute_->buffer("status").zero(offsetof(GpuStatus, collected), sizeof(GpuStatus::collected));
        compute_->set("sampleRoom", static_cast<unsigned>(sampleRoom_));
        compute_->run("collect", count_);
        const std::size_t found = status().collected;
        if (found <= sampleRoom_) return compute_->buffer("samples").read<GpuSample>(found);
        sampleRoom_ = 2 * found;
        compute_->upload("samples", std::vector<GpuSample>(sampleRoom_));
    }
}

ResidentParticles GpuFluid::arraysOf(std::size_t count) {
    const std::size_t column = count * sizeof(float);
    return {0, 0, 3 * column, 6 * column, 7 * column, 8 * column, 9 * column};
}

ParticleFields GpuFluid::fields() const {
    gl::Storage& arrays = compute_->buffer("arrays");
    arrays.reserve(capacity_ * frameBytes);
    compute_->run("frame", count_);
    const ResidentParticles at = arraysOf(count_);
    ParticleFields fluid{.ids = arrays.read<std::uint32_t>(count_, at.ids),
                         .positions = arrays.read<Vec3>(count_, at.positions),
                         .velocities = arrays.read<Vec3>(count_, at.velocities)};
    fluid.fields.push_back({"density", "kg/m^3", arrays.read<float>(count_, at.densities)});
    fluid.fields.push_back({"pressure", "Pa", arrays.read<float>(count_, at.pressures)});
    return fluid;
}

}  // namespace spindrift::sph
