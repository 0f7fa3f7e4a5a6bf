#include "core/sph/gpu/queued_solve.h"

#include "core/base/errors.h"
#include "core/base/language.h"

namespace spindrift::sph {

void QueuedSolve::begin(double goal, int maxIterations) {
    constexpr std::size_t first = offsetof(GpuStatus, iterations);
    compute_->buffer("status").zero(first, offsetof(GpuStatus, sums) - first);
    compute_->buffer("trace").reserve(maxIterations * sizeof(float));
    compute_->set("goal", static_cast<float>(goal));
    compute_->set("maxIterations", maxIterations);
    maxIterations_ = maxIterations;
}

GpuStatus QueuedSolve::iterate(const std::function<void()>& iteration) {
    GpuStatus status{};
    queued_ = 0;
    for (int planned = iterations_; status.finished == 0; planned = queued_ + 1) {
        if (queued_ >= maxIterations_) throw RunError(message("the GPU stopped answering during a pressure solve"));
        for (; queued_ < std::min(planned + planned / 4 + 1, maxIterations_); ++queued_) iteration();
        status = fluid_->status();
    }
    iterations_ = status.iterations;
    compute_->buffer("status").zero(offsetof(GpuStatus, finished), sizeof(GpuStatus::finished));
    return status;
}

std::vector<double> QueuedSolve::trace() const {
    const std::vector<float> errors = compute_->buffer("trace").read<float>(iterations_);
    return {errors.begin(), errors.end()};
}

}  // namespace spindrift::sph
