#include "core/sph/local_frame.h"

#include "core/base/system/parallel.h"
#include "core/scene/engine_descriptor.h"
#include "core/scene/probe_columns.h"
#include "core/sph/model/emitter_flow.h"
#include "core/sph/model/sph_sides.h"

namespace spindrift::sph {
namespace {

constexpr double originStep = 16;     // spacings, so that the cells of the search and of the multigrid lie as before
constexpr double nearSpacings = 500;  // up to here a float resolves 6e-5 spacings, which no solve notices

void translate(Scene& scene, const Vec3d& by) {
    const auto move = [&](std::optional<Vec3d>& point) {
        if (point) *point += by;
    };
    for (Fluid& fluid : sphOf(scene).fluids) {
        if (auto* fill = std::get_if<FillShape>(&fluid.shape)) {
            *fill = {fill->point + by, fill->level + by.y, {fill->reach.min + by, fill->reach.max + by}, fill->volume};
        } else {
            fluid.placement.position += by;
        }
    }
    for (Solid& solid : sphOf(scene).solids) {
        solid.placement.position += by;
        if (!solid.motion) continue;
        move(solid.motion->pivot);
        if (std::optional<Course>& course = solid.motion->course) {
            course->from.translation += by;
            course->to.translation += by;
        }
    }
    for (std::vector<Link>* links : {&sphOf(scene).springs, &sphOf(scene).constraints}) {
        for (Link& link : *links) {
            move(link.from.point);
            move(link.to.point);
        }
    }
    for (Emitter& emitter : sphOf(scene).emitters) emitter.position += by;
    for (Drain& drain : sphOf(scene).drains) drain.placement.position += by;
    for (Probe& probe : scene.probes) {
        if (probe.region && !probe.position) probe.position = Vec3d(0);
        move(probe.position);
        move(probe.to);
    }
    for (Event& event : scene.events) move(event.position);
    for (Side& side : sphOf(scene).sides) {
        if (side.level) *side.level += by.y;
    }
    if (scene.domain) scene.domain = {scene.domain->min + by, scene.domain->max + by};
}

/// What each of StepReport::probes lacks when it is measured from `origin`.
std::vector<double> probeOffsetsOf(const Scene& scene, const Vec3d& origin) {
    const std::vector<ProbeColumn> columns = probeColumnsOf(scene);
    std::vector<double> offsets(columns.size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const ProbeKind type = scene.probes[columns[i].probe].type;
        if (type == ProbeKind::Height) offsets[i] = origin.y;
        if (type == ProbeKind::Pose && columns[i].part < 3) offsets[i] = origin[static_cast<int>(columns[i].part)];
    }
    return offsets;
}

class LocalFrameEngine final : public Engine {
public:
    LocalFrameEngine(const Scene& scene, EngineMaker make)
        : scene_(scene), scales_(scalesOf(scene)), make_(std::move(make)) {
        try {
            start(simulationOriginOf(scene));
        } catch (const InputError&) {
            if (isShifted()) make_(scene);  // it fails too, and names places as the scene does
            throw;
        }
    }

    StepReport step(double time, double dt) override {
        StepReport report = local_->step(time, dt);
        if (!isShifted()) return report;
        report.potentialEnergy -= report.mass * glm::dot(scene_.gravity, origin_);
        for (std::size_t i = 0; i < report.probes.size(); ++i) report.probes[i] += probeOffsets_[i];
        return report;
    }

    Frame frame() const override {
        Frame frame = local_->frame();
        if (!isShifted()) return frame;
        for (Pose& pose : frame.poses) pose.translation += origin_;
        for (auto& named : frame.particleSets) {
            ParticleFields& set = named.second;
            forEachIndex(set.positions.size(),
                         [&](std::size_t i) { set.positions[i] = Vec3(Vec3d(set.positions[i]) + origin_); });
            set.resident.reset();  // the GPU's buffer has the local positions
        }
        return frame;
    }

    void drop(const SphereShape& ball) override { local_->drop({ball.center - origin_, ball.radius}); }

    void hold(const std::optional<Tool>& tool) override {
        std::optional<Tool> moved = tool;
        if (moved) moved->center -= origin_;
        local_->hold(moved);
    }

    void retune(const Scene& scene) override {
        local_->retune(localized(scene));
        scene_.gravity = scene.gravity;
    }

    /// A state goes on about the origin that it was simulated with.
    void transfer(Archive& archive) override {
        Vec3d origin(0);
        if (!archive.isLoading()) origin = origin_;
        if (archive.format() >= 2) archive(origin);
        Archive::require(origin == Vec3d(0) || scales_.content.grown(originStep * scales_.spacing).contains(origin));
        if (origin != origin_) start(origin);
        local_->transfer(archive);
    }

    double longestStep(double time) const override { return local_->longestStep(time); }
    Census census() const override { return local_->census(); }
    std::vector<std::string> warnings() const override { return local_->warnings(); }
    const StageTimes& stageTimes() const override { return local_->stageTimes(); }
    std::vector<double> convergence() const override { return local_->convergence(); }
    std::optional<GpuIdentity> gpu() const override { return local_->gpu(); }

private:
    bool isShifted() const { return origin_ != Vec3d(0); }

    void start(const Vec3d& origin) {
        origin_ = origin;
        probeOffsets_ = probeOffsetsOf(scene_, origin);
        local_.reset();  // first, so that two are never in memory together
        local_ = make_(localized(scene_));
    }

    Scene localized(Scene scene) const {
        if (!isShifted()) return scene;
        translate(scene, -origin_);
        scene.engine->setSpacing(scene, scales_.spacing);  // one that follows from a volume would round differently
        return scene;
    }

    Scene scene_;
    Scales scales_;
    EngineMaker make_;
    Vec3d origin_{0};
    std::vector<double> probeOffsets_;
    std::unique_ptr<Engine> local_;
};

}  // namespace

Vec3d simulationOriginOf(const Scene& scene) {
    Bounds liquid = inflowsOf(scene, 0).water;
    for (const Fluid& fluid : sphOf(scene).fluids) liquid.include(placed(fluid).bounds);
    for (const Emitter& emitter : sphOf(scene).emitters) liquid.include(boundsOf(emitter));
    // A liquid that is larger than its distance would gain little.
    const double near = std::max(nearSpacings * scalesOf(scene).spacing, largest(liquid.size()));
    const double step = originStep * scalesOf(scene).spacing;
    return largest(glm::abs(liquid.center())) > near ? step * glm::round(liquid.center() / step) : Vec3d(0);
}

std::unique_ptr<Engine> makeInLocalFrame(const Scene& scene, EngineMaker make) {
    return std::make_unique<LocalFrameEngine>(scene, std::move(make));
}

}  // namespace spindrift::sph
