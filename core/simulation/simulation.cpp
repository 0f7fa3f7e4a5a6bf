#include "core/simulation/simulation.h"

#include <cmath>
#include <numeric>

#include "core/base/text.h"
#include "core/scene/engine_descriptor.h"
#include "core/simulation/enclosure.h"

namespace spindrift::inline simulation {
namespace {

constexpr double stepSlack = 1e-6;        // rounding must not add a step
constexpr double collapsedDensity = 0.3;  // mean compression that no working solver leaves
constexpr double runawaySpeeds = 30;      // rms speed, in speeds that the scene can explain
constexpr double missedLimit = 1.5;       // mean density error, in limits, that deserves a warning

}  // namespace

Simulation::Simulation(Scene scene, std::unique_ptr<Engine> engine)
    : scene_(std::move(scene)),
      scales_(scalesOf(scene_)),
      engine_(std::move(engine)),
      enclosure_(enclosureOf(scene_, scales_.spacing)),
      trails_(scene_),
      pending_(scene_.events) {
    if (scene_.whitewater) whitewater_.emplace(*scene_.whitewater, scales_);
    std::ranges::stable_sort(pending_, {}, &Event::time);
    fireDueEvents();
    if (trails_.isWanted()) trails_.add(flowFrame());
}

Frame Simulation::flowFrame() const {
    Frame frame = engine_->frame();
    frame.time = time_;
    frame.enclosure = enclosure_;
    return frame;
}

FramePointer Simulation::frame() const {
    auto frame = std::make_shared<Frame>(flowFrame());
    if (whitewater_) frame->particleSets[whitewaterSet] = whitewater_->at(time_);
    if (trails_.isWanted()) trails_.attachTo(*frame);
    return frame;
}

bool Simulation::advanceTo(double end, const Observer& observer) {
    while (time_ < end) {
        const Stopwatch watch;
        const double longest = scene_.solver.timeStep.value_or(engine_->longestStep(time_));
        const double steps = std::max(1.0, std::ceil((end - time_) / longest - stepSlack));
        const double dt = (end - time_) / steps;
        StepReport report = engine_->step(time_, dt);
        report.dt = dt;
        report.time = steps == 1 ? end : time_ + dt;
        scales_.speed = std::max(scales_.speed, report.wallSpeed);
        checkHealth(report);
        time_ = report.time;
        fireDueEvents();
        if (whitewater_ && whitewater_->isDue(time_)) whitewater_->update(flowFrame());
        if (trails_.isWanted() && time_ == end) trails_.add(flowFrame());
        record(report, watch.seconds());
        if (observer && !observer(report)) return false;
    }
    return true;
}

void Simulation::schedule(const Event& event) {
    pending_.insert(std::ranges::upper_bound(pending_, event.time, {}, &Event::time), event);
    fireDueEvents();
}

void Simulation::hold(const std::optional<Tool>& tool) {
    if (tool) scales_.speed = std::max(scales_.speed, std::sqrt(std::abs(tool->pull) * tool->radius));
    engine_->hold(tool);
}

void Simulation::retune(const Scene& scene) {
    scene_.solver = scene.solver;
    scene_.gravity = scene.gravity;
    scene_.probes = scene.probes;  // they follow a solid that is renamed
    scene_.parts = scene.parts;
    trails_.setSeconds(scene.view.trails);
    scales_.speed = std::max(scales_.speed, scalesOf(scene_).speed);
    if (enclosure_) enclosure_ = std::make_shared<Enclosure>(Enclosure{enclosure_->walls, scene.gravity});
    engine_->retune(scene_);
}

void Simulation::fireDueEvents() {
    while (!pending_.empty() && pending_.front().time <= time_ * (1 + 1e-12)) {
        engine_->drop(dropOf(pending_.front(), scene_, scales_));
        pending_.erase(pending_.begin());
    }
}

void Simulation::checkHealth(const StepReport& report) const {
    const double explained = runawaySpeeds * (scales_.speed + glm::length(scene_.gravity) * report.time);
    const bool weighs = scene_.can().hasLiquidParticles;  // then a few stray particles are no divergence
    std::string symptom;
    const double all = std::accumulate(report.probes.begin(), report.probes.end(),
                                       report.kineticEnergy + report.potentialEnergy + report.densityError);
    if (!std::isfinite(all) || report.time <= time_) {
        symptom = message("speeds grew without bound");
    } else if (weighs && report.densityError > collapsedDensity) {
        symptom = message("the water is compressed by {:.0f}%", 100 * report.densityError);
    } else if (weighs ? 2 * report.kineticEnergy > report.mass * explained * explained
                      : report.maxSpeed > runawaySpeeds * explained) {
        symptom = message("speeds reached {:.3g} m/s", report.maxSpeed);
    } else {
        return;
    }
    throw RunError(message("the simulation diverged at {:.6g} s: {}; {}", report.time, symptom,
                           scene_.solver.timeStep ? message("use a shorter time step, or leave it adaptive")
                                                  : message("lower solver.cfl, and check that the water has room")));
}

void Simulation::record(const StepReport& report, double seconds) {
    ++totals_.steps;
    totals_.solveSeconds += seconds;
    totals_.peakDensityError = std::max(totals_.peakDensityError, report.densityError);
    iterations_ += report.iterations;
    errorSeconds_ += report.densityError * report.dt;
    limitSeconds_ += scene_.engine->densityErrorLimit(scene_) * report.dt;
    cappedSteps_ += report.converged ? 0 : 1;
}

Statistics Simulation::statistics() const {
    Statistics all = totals_;
    static_cast<Census&>(all) = engine_->census();
    all.warnings = engine_->warnings();
    all.gpu = engine_->gpu();
    all.simulatedSeconds = time_;
    if (all.steps == 0) return all;
    all.meanIterations = iterations_ / static_cast<double>(all.steps);
    all.meanDensityError = errorSeconds_ / time_;
    if (cappedSteps_ > 0) {
        all.warnings.push_back(
            message("The solve for pressure or viscosity hit its cap of {} iterations in {} of {} steps.",
                    scene_.solver.maxIterations, cappedSteps_, all.steps));
    }
    if (scene_.can().hasLiquidParticles && errorSeconds_ > missedLimit * limitSeconds_) {
        all.warnings.push_back(
            message("The mean density error was {:.2g}, above the limit of {:.2g}. A shorter time "
                    "step lowers it.",
                    all.meanDensityError, limitSeconds_ / time_));
    }
    return all;
}

void Simulation::transfer(Archive& archive) {
    std::size_t pending = pending_.size();
    archive(time_, pending, scales_.speed, totals_.steps, totals_.solveSeconds, totals_.peakDensityError, iterations_,
            errorSeconds_, limitSeconds_, cappedSteps_);
    Archive::require(pending <= pending_.size() && time_ >= 0);
    pending_.erase(pending_.begin(), pending_.end() - static_cast<std::ptrdiff_t>(pending));
    engine_->transfer(archive);
    if (whitewater_) whitewater_->transfer(archive);
    if (trails_.isWanted()) trails_.transfer(archive);
}

}  // namespace spindrift::inline simulation
