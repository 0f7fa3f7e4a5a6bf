#pragma once

#include "core/base/archive.h"
#include "core/scene/scene.h"
#include "core/simulation/frame.h"

namespace spindrift::inline simulation {

/// Where some particles have been, for as long as the scene's view draws trails behind them.
class Trails {
public:
    explicit Trails(const Scene& scene);

    bool isWanted() const { return seconds_ > 0 && !particles_.empty(); }
    void setSeconds(double seconds) { seconds_ = seconds; }
    /// Whether a frame of the time `then` has a part in the trails of `now`.
    bool reaches(double then, double now) const { return now - then <= seconds_ * (1 + 1e-9); }

    /// Frames come in the order of their times.
    void add(const Frame& frame);
    /// Gives it the trails that end at its own particles.
    void attachTo(Frame& frame) const;

    void transfer(Archive& archive);

private:
    struct Mark {
        double time;
        Vec3 position, velocity;
    };

    std::vector<Mark> marksIn(const Frame& frame) const;

    std::vector<std::size_t> particles_;
    std::string_view set_;
    double seconds_;
    std::vector<Mark> marks_;  // frame by frame, one for each particle
};

}  // namespace spindrift::inline simulation
