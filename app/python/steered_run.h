#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "core/runtime/engines.h"
#include "core/scene/json/overrides.h"
#include "core/scene/scene_files.h"

namespace spindrift::app::python {

using ScenePointer = std::shared_ptr<const Scene>;

/// A simulation that a program changes between its steps, and what those have reported.
class SteeredRun {
public:
    /// `fps` is that of the command line, whose frames the steps are fitted between.
    SteeredRun(Scene scene, const Device& device, double fps, int threads);

    /// As it is now, with the courses of the solids that have been moved.
    const ScenePointer& scene() const { return tuned_; }
    int threads() const { return threads_; }
    double time() const { return simulation_->time(); }
    /// The scene's, in whole frames.
    double duration() const;
    FramePointer frame() const;
    const std::vector<StepReport>& steps() const { return steps_; }
    /// About the scene, and then about the run so far.
    std::vector<std::string> warnings() const;

    // These throw an InputError, and then change nothing.
    void set(const Override& change);
    /// An empty list leaves that part of its pose as it is.
    void move(const std::string& name, const std::vector<double>& position, const std::vector<double>& rotation);
    /// Sets the time that advance() steps to, at which the solids are where they were told to be.
    void aim(double end);

    /// Steps for a moment, and returns whether it has arrived. After a RunError it always throws that.
    bool advance();

private:
    std::size_t indexOfSolid(const std::string& name) const;
    void checkRoomFor(const SolidView& solid, const Pose& pose) const;
    /// Engines prepare for a solid that moves when they start, so another one takes over the state.
    void makeMovable(const std::string& name);
    Scene draftOf(const Json& json);
    void retune();
    double nextStop() const;

    Scene start_;  // that the engine was made for
    Scene scene_;
    ScenePointer tuned_;
    Scales scales_;
    Device device_;
    FrameClock clock_;
    int threads_;
    std::unique_ptr<Simulation> simulation_;
    std::vector<StepReport> steps_;
    std::vector<std::string> sceneWarnings_;
    std::string failure_;

    Json json_;                   // of scene_, with absolute file names
    std::optional<Scene> draft_;  // read from that, to tell what a change alters
    FileLoader loader_;

    std::map<std::string, Pose> goals_;
    std::map<std::string, Course> courses_;
    double end_ = 0;
    double stop_ = 0;  // on the way there
};

}  // namespace spindrift::app::python
