#pragma once

#include <map>

#include "core/base/pose.h"
#include "ui/document/document.h"
#include "ui/workers/live_solver.h"
#include "ui/workers/live_water.h"
#include "ui/workers/reviewer.h"
#include "ui/workers/run_reader.h"
#include "ui/workers/timeline.h"

namespace spindrift::inline workers {

/// How the user has changed gravity for the present run. It is no part of the scene.
struct Steering {
    glm::dmat3 tilt{1};
    double strength = 1;

    Vec3d applyTo(const Vec3d& gravity) const { return strength * (tilt * gravity); }
    bool operator==(const Steering&) const = default;
};

/// A document's scene in motion. Before the first step every edit starts it afresh, which shows the initial fill.
/// After that, live edits apply at once and the others wait for a reset. Nothing here blocks.
class LiveRun : public QObject {
    Q_OBJECT

public:
    LiveRun(Document& document, int threads);

    /// Null until the first review; they lag a moment behind the document.
    const ReviewPointer& review() const { return review_; }
    /// Of the scene that the frame on show was simulated in, whatever edits wait for a reset. Without a run, the
    /// document's.
    const StagePointer& stage() const { return stage_; }
    bool isReviewing() const { return reviewer_.busy(); }
    /// The scene that the timeline's frames belong to.
    const std::optional<Scene>& scene() const { return running_; }
    bool needsReset() const { return needsReset_; }
    bool hasStarted() const { return hasStarted_; }

    bool usesGpu() const { return solver_.device().isGpu; }
    /// A change starts the scene again.
    void setUsesGpu(bool usesGpu);

    bool playing() const { return playing_; }
    /// Also after a pause, until the steps that were under way have arrived.
    bool isStepping() const { return solver_.isStepping(); }
    /// From an earlier frame it replays, and then goes on simulating.
    void setPlaying(bool playing);
    void reset();
    /// For a document that has just been given this run's scene: shows its frames instead of simulating, until a reset.
    void showStored(std::shared_ptr<const StoredRun> stored);
    /// To the next frame, or at the end of the timeline by one step of the solver.
    void stepForward();
    void stepBack();
    void seek(int frame);
    /// Leaves the timeline for the solver's own state.
    void showNewest();

    Timeline& timeline() { return timeline_; }
    const Timeline& timeline() const { return timeline_; }
    void setBudget(double bytes);
    /// The frame on show, and its number on the timeline or that of the one before it.
    const FramePointer& frame() const { return cursor_ ? timeline_.at(*cursor_) : state_; }
    int position() const { return cursor_.value_or(timeline_.last()); }

    const Steering& steering() const { return steering_; }
    void steer(const Steering& steering);
    void hold(const std::optional<Tool>& tool);
    void drop(const std::optional<Vec3d>& position = {});
    const std::vector<Event>& drops() const { return drops_; }
    /// Whether the run has had a hand in it that simulating the scene again would not repeat.
    bool wasSteered() const { return wasSteered_; }

    /// While a handle or a brush is dragged, the fill is not made again for every move.
    void setDragging(bool dragging);

Q_SIGNALS:
    void reviewed();
    void restarted();
    void playingChanged(bool playing);
    void advanced(const spindrift::Progress& progress);
    /// The frame on show, or the extent of the timeline.
    void moved();
    void waterChanged(const spindrift::WaterPointer& water, double seconds);
    void steered();
    void reachedEnd();
    void failed(const QString& cause);

private:
    void takeReview(const ReviewPointer& review, const StagePointer& stage);
    void takeProgress(const Progress& progress);
    /// Forgets the run, and starts the reviewed scene if it can run.
    void restart();
    /// The running scene with those edits that it can take.
    Scene withEdits(const Scene& edited) const;
    /// Null if the frame on show is of the running scene as it is now.
    const SceneParts* earlierParts() const;
    void updateStage();
    /// The running scene as the solver gets it.
    Scene tuned() const;
    void show(std::optional<int> cursor);
    void replay();
    /// Lets the solver or the replay run, whichever is due.
    void drive();

    Document* document_;
    ReviewPointer review_;
    StagePointer reviewedStage_, stage_;
    std::optional<Scene> running_;
    Scales runningScales_{};
    std::map<int, SceneParts> earlierParts_;  // that edits replaced during the run, by the last frame of each
    bool needsReset_ = false;
    bool hasOldPaint_ = false;  // that the scene no longer has
    bool hasStarted_ = false;
    bool awaitsRestart_ = true;  // with the next review, or when the drag ends
    bool dragging_ = false;
    bool playing_ = false;
    bool wasSteered_ = false;

    Timeline timeline_;
    FramePointer state_;         // the solver's newest
    std::optional<int> cursor_;  // unless that is on show
    QTimer replay_;
    Stopwatch sinceReplayStart_;
    int replayStart_ = 0;

    Steering steering_;
    std::vector<Event> drops_;
    std::shared_ptr<const StoredRun> stored_;  // to be read at the next start
    RunReader reader_;
    Reviewer reviewer_;
    LiveSolver solver_;
    LiveWater water_;
};

}  // namespace spindrift::inline workers
