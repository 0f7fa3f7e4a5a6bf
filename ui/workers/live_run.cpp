#include "ui/workers/live_run.h"

#include "core/scene/live_changes.h"
#include "ui/text/units.h"
#include "ui/workers/window_context.h"

namespace spindrift::inline workers {
namespace {

/// The surface and the drawing get a quarter of the cores, so that the solver's team never waits for a busy one.
int surfaceThreads(int threads) {
    return std::max(1, threads / 4);
}

/// `scene` with the colours and names of `other`.
Scene withLookOf(Scene scene, Scene other) {
    if (scene.engine == other.engine) scene.engine->takeLook(scene, other);
    return scene;
}

}  // namespace

LiveRun::LiveRun(Document& document, int threads)
    : document_(&document), solver_(threads - surfaceThreads(threads)), water_(surfaceThreads(threads)) {
    connect(document_, &Document::opened, this, [this] {
        review_ = nullptr;
        stored_ = nullptr;
        setPlaying(false);
        restart();
        reviewer_.reviewAnother(document_->scene());
    });
    connect(document_, &Document::changed, this, [this] { reviewer_.review(document_->scene()); });
    connect(&reviewer_, &Reviewer::reviewed, this, &LiveRun::takeReview);
    connect(&solver_, &LiveSolver::advanced, this, &LiveRun::takeProgress);
    connect(&solver_, &LiveSolver::reachedEnd, this, [this] {
        if (!cursor_) setPlaying(false);
        Q_EMIT reachedEnd();
    });
    connect(&solver_, &LiveSolver::failed, this, [this](const QString& cause) {
        setPlaying(false);
        if (!usesGpu() || !timeline_.empty()) {
            Q_EMIT failed(cause);
            return;
        }
        setUsesGpu(false);
        Q_EMIT failed(tr("%1 The device is now the CPU.").arg(asSentence(cause)));
    });
    connect(&reader_, &RunReader::finished, this, [this](const Progress& progress) {
        takeProgress(progress);
        show(timeline_.first());
    });
    connect(&reader_, &RunReader::failed, this, &LiveRun::failed);
    connect(&water_, &LiveWater::prepared, this, &LiveRun::waterChanged);
    connect(&water_, &LiveWater::failed, this, &LiveRun::failed);
    connect(&replay_, &QTimer::timeout, this, &LiveRun::replay);
    reviewer_.review(document_->scene());
}

void LiveRun::takeReview(const ReviewPointer& review, const StagePointer& stage) {
    review_ = review;
    reviewedStage_ = stage;
    bool previews = false;
    if (running_) {
        const Scene live = withEdits(review->scene);
        hasOldPaint_ = hasOldPaint_ || live.engine->takesBack(*running_, live);
        needsReset_ = !review->runnable() || hasOldPaint_ || live != review->scene ||
                      review->scales.spacing != runningScales_.spacing;
        const bool hasNewParts = live.parts != withLookOf(*running_, live).parts;
        const bool isRetuned = live.solver != running_->solver || live.gravity != running_->gravity || hasNewParts;
        wasSteered_ = wasSteered_ || (isRetuned && hasStarted_);
        if (hasStarted_ && !timeline_.empty() && hasNewParts) {
            earlierParts_.erase(earlierParts_.begin(), earlierParts_.lower_bound(timeline_.first()));
            earlierParts_.try_emplace(timeline_.last(), running_->parts);
        }
        running_ = live;
        if (review->runnable()) runningScales_.duration = review->scales.duration;
        // At the start even a live change restarts, so that the run is the one that the saved file gives.
        if (!hasStarted_ && (needsReset_ || isRetuned)) awaitsRestart_ = true;
        previews = dragging_ && live.can().takesShapesLive && !needsReset_;
        if (!awaitsRestart_ || previews) solver_.retune(tuned());
    }
    if ((awaitsRestart_ && !previews) || !running_) restart();
    if (!cursor_) drive();
    updateStage();
    Q_EMIT reviewed();
}

Scene LiveRun::withEdits(const Scene& edited) const {
    const Scene& running = running_.value();
    Scene live = withLiveChanges(running, edited);
    if (!hasStarted_ || solver_.isWorking()) return live;
    // A stored run, or one that has failed, has only its frames.
    live.parts = running.parts;
    live.probes = running.probes;
    return withLookOf(std::move(live), edited);
}

const SceneParts* LiveRun::earlierParts() const {
    const auto found = cursor_ ? earlierParts_.lower_bound(*cursor_) : earlierParts_.end();
    return found != earlierParts_.end() ? &found->second : nullptr;
}

void LiveRun::updateStage() {
    if (!review_) return;
    const SceneParts* earlier = earlierParts();
    if (running_ && (needsReset_ || earlier != nullptr)) {
        Scene shown = *running_;
        if (earlier != nullptr) shown.parts = *earlier;
        stage_ = std::make_shared<Stage>(stageOf(withLookOf(shown, *running_), runningScales_, stage_.get()));
    } else {
        stage_ = reviewedStage_;
    }
    water_.setLook(review_->scene.view, stage_);
}

void LiveRun::restart() {
    awaitsRestart_ = !review_ || dragging_ || isReviewing();
    running_.reset();
    needsReset_ = hasOldPaint_ = hasStarted_ = wasSteered_ = false;
    timeline_.clear();
    earlierParts_.clear();
    state_ = nullptr;
    cursor_.reset();
    drops_.clear();
    steering_ = {};
    water_.clear();
    reader_.cancel();
    if (!awaitsRestart_ && review_->runnable()) {
        running_ = review_->scene;
        runningScales_ = review_->scales;
        hasStarted_ = wasSteered_ = stored_ != nullptr;
        stored_ ? solver_.clear() : solver_.restart(tuned());
        if (stored_) reader_.read(std::exchange(stored_, nullptr), timeline_.budget());
    } else {
        solver_.clear();
        if (!awaitsRestart_) setPlaying(false);
    }
    drive();
    Q_EMIT restarted();
    Q_EMIT steered();
    Q_EMIT moved();
}

void LiveRun::showStored(std::shared_ptr<const StoredRun> stored) {
    stored_ = std::move(stored);
    reset();
}

void LiveRun::reset() {
    restart();
    updateStage();
    if (review_) Q_EMIT reviewed();
}

void LiveRun::setUsesGpu(bool usesGpu) {
    if (usesGpu == this->usesGpu()) return;
    solver_.setDevice({usesGpu, usesGpu ? windowContextMaker() : nullptr});
    reset();
}

void LiveRun::setDragging(bool dragging) {
    dragging_ = dragging;
    if (hasStarted_) awaitsRestart_ = false;
    if (!dragging && awaitsRestart_) reset();
}

Scene LiveRun::tuned() const {
    Scene scene = running_.value();
    scene.gravity = steering_.applyTo(scene.gravity);
    if (!scene.duration) scene.duration = runningScales_.duration;  // or else it would change with the tilt
    return scene;
}

void LiveRun::takeProgress(const Progress& progress) {
    for (const FramePointer& frame : progress.frames) timeline_.add(frame);
    drops_.insert(drops_.end(), progress.drops.begin(), progress.drops.end());
    hasStarted_ = hasStarted_ || !progress.steps.empty() || !drops_.empty();
    if (progress.state) state_ = progress.state;
    if (!progress.state && !progress.frames.empty()) state_ = progress.frames.back();
    show(cursor_);
    Q_EMIT advanced(progress);
}

void LiveRun::show(std::optional<int> cursor) {
    if (cursor && !timeline_.empty()) cursor = std::clamp(*cursor, timeline_.first(), timeline_.last());
    if (timeline_.empty() || (cursor && timeline_.at(*cursor) == state_)) cursor.reset();
    const SceneParts* shown = earlierParts();
    cursor_ = cursor;
    if (earlierParts() != shown) updateStage();
    if (frame()) water_.offer(frame());
    Q_EMIT moved();
}

void LiveRun::setBudget(double bytes) {
    timeline_.setBudget(bytes);
    show(cursor_);
}

void LiveRun::setPlaying(bool playing) {
    if (playing == playing_) return;
    if (playing && running_ && !solver_.isWorking() && !cursor_) {
        // After a failure there is nothing to go on with, but what led to it can be seen again.
        timeline_.last() > timeline_.first() ? show(timeline_.first()) : reset();
    }
    if (playing && !running_ && !awaitsRestart_ && !isReviewing()) {
        Q_EMIT failed(tr("The scene cannot run yet. Problems lists what it needs."));
        return;
    }
    playing_ = playing;
    water_.setPlaying(playing);
    drive();
    Q_EMIT playingChanged(playing);
}

void LiveRun::drive() {
    // What was typed just before Play belongs to the start.
    solver_.setPlaying(playing_ && !cursor_ && (hasStarted_ || !isReviewing()));
    replay_.stop();
    if (!playing_ || !cursor_) return;
    replayStart_ = *cursor_;
    sinceReplayStart_.restart();
    replay_.start(static_cast<int>(500 / liveFramesPerSecond));
}

void LiveRun::replay() {
    const int due = replayStart_ + static_cast<int>(sinceReplayStart_.seconds() * liveFramesPerSecond);
    if (due == cursor_) return;
    show(due > timeline_.last() ? std::nullopt : std::optional(due));
    if (cursor_) return;
    solver_.isWorking() ? drive() : setPlaying(false);
}

void LiveRun::seek(int frame) {
    setPlaying(false);
    show(frame >= timeline_.last() ? std::nullopt : std::optional(frame));
}

void LiveRun::showNewest() {
    show(std::nullopt);
    drive();
}

void LiveRun::stepForward() {
    setPlaying(false);
    int number = position();
    while (cursor_ && number < timeline_.last() && timeline_.at(number) == frame()) ++number;
    cursor_ ? seek(number) : solver_.step();
}

void LiveRun::stepBack() {
    setPlaying(false);
    if (timeline_.empty()) return;
    int number = position();
    while (number > timeline_.first() && timeline_.at(number) == frame()) --number;  // a stored run may repeat frames
    show(number);
}

void LiveRun::steer(const Steering& steering) {
    if (!running_ || steering == steering_) return;
    steering_ = steering;
    wasSteered_ = true;
    solver_.retune(tuned());
    Q_EMIT steered();
}

void LiveRun::hold(const std::optional<Tool>& tool) {
    solver_.hold(tool);
    if (!tool || !solver_.isWorking()) return;
    wasSteered_ = true;
    if (cursor_) seek(timeline_.last());
    setPlaying(true);
}

void LiveRun::drop(const std::optional<Vec3d>& position) {
    if (!solver_.isWorking() || (running_ && !running_->can().hasLiquidParticles)) return;
    showNewest();
    solver_.drop(position);
}

}  // namespace spindrift::inline workers
