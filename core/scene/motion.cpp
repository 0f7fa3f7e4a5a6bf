#include "core/scene/motion.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace spindrift::inline scene {
namespace {

constexpr int samplesPerCycle = 37;

MotionKey keyAt(const std::vector<MotionKey>& keys, double time) {
    if (keys.empty()) return {};
    const auto after = std::ranges::upper_bound(keys, time, {}, &MotionKey::time);
    if (after == keys.begin()) return keys.front();
    if (after == keys.end()) return keys.back();
    const MotionKey& before = *(after - 1);
    const double share = (time - before.time) / (after->time - before.time);
    return {time, glm::mix(before.position, after->position, share), glm::mix(before.rotation, after->rotation, share)};
}

}  // namespace

// clang-format off
Parameters MotionKey::parameters() {
    return {
        {.key = "time", .target = &time, .label = "Time", .unit = "s", .required = true},
        {.key = "position", .target = &position, .label = "Shift", .unit = "m"},
        {.key = "rotation", .target = &rotation, .label = "Turn", .unit = "degrees"},
    };
}

Parameters SineMotion::parameters() {
    return {
        {.key = "period", .target = &period, .label = "Period", .unit = "s", .range = {1e-6, 1e9}, .required = true},
        {.key = "phase", .target = &phase, .label = "Phase", .unit = "degrees", .help = "90 starts at rest, at one end."},
        {.key = "position", .target = &position, .label = "Shift amplitude", .unit = "m"},
        {.key = "rotation", .target = &rotation, .label = "Turn amplitude", .unit = "degrees"},
    };
}

Parameters Motion::parameters() {
    return {
        {.key = "file", .target = &file, .label = "File", .help = "A CSV file with time and any of x, y, z, rx, ry, rz."},
        {.key = "columns", .target = &columns, .label = "Column names",
         .help = "For a file with no headings, or other ones: all its columns in order, such as time (ms), -, x (mm). A dash skips one."},
        {.key = "spin", .target = &spin, .label = "Spin", .unit = "degrees/s", .range = {-1e7, 1e7},
         .help = "A steady turn about this vector."},
        {.key = "pivot", .target = &pivot, .label = "Pivot", .unit = "m",
         .help = "The point of the world that it turns about. By default the solid's position."},
    };
}
// clang-format on

Pose Course::poseAt(double time) const {
    const double share = std::clamp((time - start) / (end - start), 0.0, 1.0);
    const Vec3d turn = rotationVectorOf(to.rotation * glm::transpose(from.rotation));
    return {rotationAbout(share * turn) * from.rotation, glm::mix(from.translation, to.translation, share)};
}

double Course::speedAt(double arm) const {
    const double angle = glm::length(rotationVectorOf(to.rotation * glm::transpose(from.rotation)));
    return (glm::distance(from.translation, to.translation) + arm * angle) / (end - start);
}

Pose Motion::poseAt(double time, const Pose& placed) const {
    if (course && time > 0) return course->poseAt(time);
    MotionKey offset = keyAt(keys, time);
    if (sine) {
        const double swing = std::sin(2 * std::numbers::pi * time / sine->period + glm::radians(sine->phase));
        offset.position += swing * sine->position;
        offset.rotation += swing * sine->rotation;
    }
    const glm::dmat3 turn =
        rotationOfEulerAngles(offset.rotation) * rotationAbout(glm::radians(spin.value_or(Vec3d(0))) * time);
    const Vec3d center = pivot.value_or(placed.translation);
    return Pose{turn, center - turn * center + offset.position}.after(placed);
}

std::vector<double> Motion::tellingTimes() const {
    std::vector<double> times{0};
    const auto sample = [&](double from, double to, int count) {
        for (int k = 1; k <= count; ++k) times.push_back(std::lerp(from, to, static_cast<double>(k) / count));
    };
    for (std::size_t k = 1; k < keys.size(); ++k) {
        const double turn = largest(glm::abs(keys[k].rotation - keys[k - 1].rotation));
        sample(keys[k - 1].time, keys[k].time, static_cast<int>(std::min(1 + turn / 10, 1.0 * samplesPerCycle)));
    }
    if (sine) sample(0, sine->period, samplesPerCycle);
    if (spin && glm::length(*spin) > 1e-9) sample(0, 360 / glm::length(*spin), samplesPerCycle);
    return times;
}

}  // namespace spindrift::inline scene
