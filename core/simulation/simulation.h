#pragma once

#include <functional>
#include <memory>

#include "core/scene/scales.h"
#include "core/simulation/engine.h"
#include "core/simulation/trails.h"
#include "core/simulation/whitewater/whitewater.h"

namespace spindrift::inline simulation {

/// Totals over the steps so far.
struct Statistics : Census {
    std::size_t steps = 0;
    double simulatedSeconds = 0;
    double solveSeconds = 0;
    double meanIterations = 0;
    double meanDensityError = 0;  // weighted by time
    double peakDensityError = 0;
    std::vector<std::string> warnings;
    std::optional<GpuIdentity> gpu;
};

/// The one driver: it owns the time, divides it into even steps, fires events and notices divergence.
class Simulation {
public:
    /// Sees each step; returning false stops after it.
    using Observer = std::function<bool(const StepReport&)>;

    Simulation(Scene scene, std::unique_ptr<Engine> engine);

    double time() const { return time_; }
    const Engine& engine() const { return *engine_; }
    FramePointer frame() const;
    Statistics statistics() const;

    /// Steps to exactly `end`, unless the observer stops it first: then it returns false.
    /// Throws a RunError if the flow diverges.
    bool advanceTo(double end, const Observer& observer = {});

    /// Adds an event; one that is already due happens at once.
    void schedule(const Event& event);
    void hold(const std::optional<Tool>& tool);
    void retune(const Scene& scene);

    /// As Engine::transfer(). It is for runs that nobody has steered.
    void transfer(Archive& archive);

private:
    /// Without the whitewater and the trails.
    Frame flowFrame() const;
    void fireDueEvents();
    void checkHealth(const StepReport& report) const;
    void record(const StepReport& report, double seconds);

    Scene scene_;
    Scales scales_;
    std::unique_ptr<Engine> engine_;
    std::shared_ptr<const Enclosure> enclosure_;
    std::optional<Whitewater> whitewater_;
    Trails trails_;
    std::vector<Event> pending_;  // by time
    double time_ = 0;
    Statistics totals_;
    double iterations_ = 0;
    double errorSeconds_ = 0;
    double limitSeconds_ = 0;  // the limit can change while it runs
    std::size_t cappedSteps_ = 0;
};

/// Video frames per simulated time: frame k is the state at exactly k x timeScale / fps.
struct FrameClock {
    double fps;
    double timeScale;

    double timeOf(std::int64_t frame) const { return static_cast<double>(frame) * timeScale / fps; }
};

}  // namespace spindrift::inline simulation
