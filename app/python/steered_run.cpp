#include "app/python/steered_run.h"

#include <fmt/ranges.h>

#include "core/base/system/parallel.h"
#include "core/base/text.h"
#include "core/runtime/run.h"
#include "core/runtime/scene_source.h"
#include "core/scene/json/scene_json.h"
#include "core/scene/live_changes.h"
#include "core/scene/probe_columns.h"

namespace spindrift::app::python {
namespace {

constexpr double secondsAtOnce = 0.05;  // of wall time, after which Python gets to handle its signals
constexpr double frameSlack = 1e-7;     // of a frame, that adding up times may miss one by

/// The number of the frame that is at this time, if there is one.
std::optional<std::int64_t> frameAt(double time, const FrameClock& clock) {
    const double frames = time / clock.timeOf(1);
    return std::abs(frames - std::round(frames)) < frameSlack ? std::optional(std::llround(frames)) : std::nullopt;
}

void throwFirstOf(const std::vector<KeyError>& errors) {
    if (!errors.empty()) throw KeyError(errors.front());
}

/// The numbers, from the axis `first` on.
Vec3d vectorOf(const std::vector<double>& numbers, std::string_view name, std::size_t count, int first = 0) {
    if (numbers.size() != count || !std::ranges::all_of(numbers, [](double one) { return Range{}.contains(one); })) {
        throw InputError(fmt::format("{} is [{}]; it must be {}", name, fmt::join(numbers, ", "),
                                     count == 1 ? "one finite number" : fmt::format("{} finite numbers", count)));
    }
    Vec3d vector(0);
    for (const double number : numbers) vector[first++] = number;
    return vector;
}

/// Of the space in a tank. Nothing for any other solid.
std::optional<Bounds> tankRoomOf(const SolidView& solid, const Pose& pose) {
    if (std::get_if<TankShape>(solid.outline) != nullptr) return extentOf(*solid.outline, pose);
    const bool isTank = solid.spatial != nullptr && std::holds_alternative<TankShape>(solid.spatial->shape);
    return isTank ? std::optional(boundsOf(solid.spatial->shape, pose)) : std::nullopt;
}

/// A solid that has none gets one that keeps it where it is.
Motion& motionIn(Scene& scene, std::size_t solid) {
    std::optional<Motion>& motion = scene.engine->motionOf(scene, solid);
    return motion ? *motion : motion.emplace(Motion{.keys = {MotionKey{}}});
}

}  // namespace

SteeredRun::SteeredRun(Scene scene, const Device& device, double fps, int threads)
    : start_(std::move(scene)),
      scales_(scalesOf(start_)),
      device_(device),
      clock_{fps, start_.timeScale},
      threads_(threads) {
    const ThreadBudget budget(threads_);
    setDuration(start_, duration());
    for (const Problem& warning : validate(start_).warnings) sceneWarnings_.push_back(warning.text);
    rebaseFiles(start_, "/");
    anchorFiles(start_, "/");
    scene_ = start_;
    tuned_ = std::make_shared<Scene>(start_);
    json_ = sceneToJson(start_);
    simulation_ = std::make_unique<Simulation>(startSimulation(start_, device_));
}

double SteeredRun::duration() const {
    return clock_.timeOf(framesIn(scales_.duration, clock_));
}

FramePointer SteeredRun::frame() const {
    const ThreadBudget budget(threads_);
    return simulation_->frame();
}

std::vector<std::string> SteeredRun::warnings() const {
    std::vector<std::string> all = sceneWarnings_;
    std::ranges::move(simulation_->statistics().warnings, std::back_inserter(all));
    return all;
}

/// It is not surveyed, since that is slow and concerns only the start.
Scene SteeredRun::draftOf(const Json& json) {
    Scene draft = sceneFromJson(json);
    throwFirstOf(loader_.load(draft, "."));
    throwFirstOf(objectErrorsOf(draft));
    if (draft.can().takesShapesLive) validate(draft);
    return draft;
}

void SteeredRun::set(const Override& change) {
    if (!draft_) draft_ = draftOf(json_);
    blaming(change.origin, [&] {
        Json json = json_;
        const std::string key = applyOverride(json, change);
        Scene edited = draftOf(json);
        if (withLiveChanges(*draft_, edited) != edited || edited.engine->takesBack(*draft_, edited))
            throw KeyError(key, "cannot change during a run; give it to a new Simulation");
        scene_ = withLiveChanges(scene_, edited);
        json_ = std::move(json);
        draft_ = std::move(edited);
    });
    retune();
}

void SteeredRun::retune() {
    Scene tuned = scene_;
    const std::vector<std::string_view> names = solidNamesOf(scene_);
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto course = courses_.find(std::string(names[i]));
        if (course != courses_.end()) motionIn(tuned, i).course = course->second;
    }
    const ThreadBudget budget(threads_);
    simulation_->retune(tuned);
    tuned_ = std::make_shared<Scene>(std::move(tuned));
}

std::size_t SteeredRun::indexOfSolid(const std::string& name) const {
    std::vector<std::string_view> names = solidNamesOf(scene_);
    const auto found = std::ranges::find(names, name);
    if (!name.empty() && found != names.end()) return found - names.begin();
    std::erase(names, "");
    throw InputError(fmt::format("no solid is called \"{}\"; the scene has {}", excerpt(name),
                                 names.empty() ? "none with a name" : excerpt(listOf(names, "and"), 200)));
}

/// Its liquid would be removed, or held back by the domain's side.
void SteeredRun::checkRoomFor(const SolidView& solid, const Pose& pose) const {
    const Bounds domain = scales_.domain.grown(0.51 * scales_.spacing);  // a grid has whole cells
    const auto isInside = [&](const Pose& where) { return domain.contains(tankRoomOf(solid, where).value()); };
    if (!tankRoomOf(solid, pose) || isInside(pose) || !isInside(solid.poseAt(0))) return;
    throw InputError(fmt::format("the tank \"{}\" would leave the domain; give the scene a larger one", solid.name));
}

void SteeredRun::makeMovable(const std::string& name) {
    Scene start = scene_.can().takesShapesLive ? *tuned_ : start_;
    motionIn(start, indexOfSolid(name));
    throwFirstOf(objectErrorsOf(start));
    const ThreadBudget budget(threads_);
    auto successor = std::make_unique<Simulation>(startSimulation(start, device_));
    if (time() > 0) restore(*successor, stateOf(*simulation_));
    simulation_ = std::move(successor);
    start_ = std::move(start);
}

void SteeredRun::move(const std::string& name, const std::vector<double>& position,
                      const std::vector<double>& rotation) {
    const ScenePointer scene = tuned_;
    const SolidView solid = scene->engine->solids(*scene).at(indexOfSolid(name));
    if (solid.isFree) throw InputError(fmt::format("the solid \"{}\" is a free body, which only forces move", name));
    const Pose present = solid.poseAt(time());
    Pose goal = goals_.contains(name) ? goals_.at(name) : present;
    const bool isFlat = scene->isFlat();
    if (!position.empty()) goal.translation = vectorOf(position, "position", isFlat ? 2 : 3);
    if (!rotation.empty())
        goal.rotation = rotationOfEulerAngles(vectorOf(rotation, "rotation", isFlat ? 1 : 3, isFlat ? 2 : 0));
    checkRoomFor(solid, goal);
    if (!solid.moves()) {
        makeMovable(name);
        courses_[name] = {time(), time() + clock_.timeOf(1), present, present};
        retune();
    }
    goals_[name] = goal;
}

void SteeredRun::aim(double end) {
    if (!(end >= time() - frameSlack * clock_.timeOf(1)) || !Range{}.contains(end))
        throw InputError(fmt::format("the time is {}; it must be finite, and {} s or later", end, time()));
    if (const auto frame = frameAt(end, clock_)) end = clock_.timeOf(*frame);
    end_ = std::max(end, time());
    if (stop_ > end_) stop_ = time();  // or else an advance that was interrupted goes on as it would have
    if (end_ == time() || goals_.empty()) return;
    for (const auto& [name, goal] : std::exchange(goals_, {})) {
        const Pose present = tuned_->engine->solids(*tuned_).at(indexOfSolid(name)).poseAt(time());
        courses_[name] = {time(), end_, present, goal};
    }
    retune();
}

/// Steps end on every frame, as the command line's do, unless that would leave only a sliver before the end.
double SteeredRun::nextStop() const {
    const auto next = static_cast<std::int64_t>(std::ceil(time() / clock_.timeOf(1) + 0.5));
    return clock_.timeOf(next) < end_ - clock_.timeOf(1) / 2 ? clock_.timeOf(next) : end_;
}

bool SteeredRun::advance() {
    if (!failure_.empty()) throw RunError(failure_);
    const ThreadBudget budget(threads_);
    const Stopwatch watch;
    const auto record = [&](const StepReport& step) {
        steps_.push_back(step);
        return watch.seconds() < secondsAtOnce;
    };
    failure_ = failureOf([&] {
        do {
            if (time() >= stop_) stop_ = nextStop();
        } while (simulation_->advanceTo(stop_, record) && time() < end_);
    });
    if (!failure_.empty()) throw RunError(failure_);
    return time() >= end_;
}

}  // namespace spindrift::app::python
