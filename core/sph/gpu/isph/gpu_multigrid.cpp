#include "core/sph/gpu/isph/gpu_multigrid.h"

#include "core/sph/isph/constants.h"

namespace spindrift::sph {

GpuMultigrid::GpuMultigrid(gl::Compute& compute, const WrappedGrid& grid)
    : compute_(&compute), levels_{{grid.size, 0}} {
    while (levels_.back().cells() > coarsestCells) {
        const Level fine = levels_.back();
        levels_.push_back({(fine.size + 1) / 2, fine.start + fine.cells()});
    }
    const std::size_t cells = levels_.back().start + levels_.back().cells();
    compute.allocate("stencil", cells * sizeof(Vec4));
    compute.allocate("cellValue", cells * sizeof(glm::vec2));
}

void GpuMultigrid::choose(std::size_t depth) const {
    compute_->set("fineSize", levels_[depth].size);
    compute_->set("fineStart", static_cast<unsigned>(levels_[depth].start));
    if (depth + 1 == levels_.size()) return;
    compute_->set("coarseSize", levels_[depth + 1].size);
    compute_->set("coarseStart", static_cast<unsigned>(levels_[depth + 1].start));
}

void GpuMultigrid::build() const {
    compute_->run("fillCells", levels_.front().cells());
    for (std::size_t depth = 0; depth + 1 < levels_.size(); ++depth) {
        choose(depth);
        compute_->run("coarsen", levels_[depth + 1].cells());
    }
}

void GpuMultigrid::relax(std::size_t depth, int colour) const {
    compute_->set("sweptColour", colour);
    compute_->run("relax", levels_[depth].cellsOfOneColour());
}

void GpuMultigrid::cycleFrom(std::size_t depth) const {
    choose(depth);
    if (depth + 1 == levels_.size()) {
        for (int sweep = 0; sweep < coarsestSweeps; ++sweep) relax(depth, 1 - sweep % 2);
        return;
    }
    const int sweeps = depth == 0 ? finestSweeps : coarseSweeps;
    for (int sweep = 1; sweep < sweeps; ++sweep) relax(depth, sweep % 2);
    compute_->run("restrictResiduals", levels_[depth + 1].cells());
    cycleFrom(depth + 1);
    choose(depth);
    compute_->run("prolong", levels_[depth].cellsOfOneColour());
    for (int sweep = sweeps - 1; sweep >= 0; --sweep) relax(depth, sweep % 2);
}

void GpuMultigrid::cycle() const {
    compute_->run("gatherResiduals", levels_.front().cells());
    cycleFrom(0);
}

}  // namespace spindrift::sph
