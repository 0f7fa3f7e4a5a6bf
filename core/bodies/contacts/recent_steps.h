#pragma once

#include <vector>

#include "core/base/archive.h"

namespace spindrift::inline bodies {

/// Contact libraries keep state from step to step that cannot be read out. So their world is built anew now and then,
/// and warmed up by the last few steps. It then follows from these inputs alone, which a checkpoint can hold.
template <class Input>
class RecentSteps {
public:
    /// Returns whether the world has to be built anew, and given all() before this step.
    bool forgetOld() {
        if (inputs_.size() < period) return false;
        inputs_.erase(inputs_.begin(), inputs_.end() - warmUp);
        return true;
    }
    const Input& add(Input input) { return inputs_.emplace_back(std::move(input)); }
    const std::vector<Input>& all() const { return inputs_; }

    void transfer(Archive& archive) {
        archive(inputs_);
        Archive::require(inputs_.size() <= period);
    }

private:
    static constexpr std::size_t period = 128;    // steps; longer makes checkpoints larger
    static constexpr std::ptrdiff_t warmUp = 12;  // steps that are taken twice in each period

    std::vector<Input> inputs_;
};

}  // namespace spindrift::inline bodies
