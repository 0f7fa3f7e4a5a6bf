#pragma once

#include <filesystem>
#include <optional>

#include "core/base/parameter.h"
#include "core/base/pose.h"

namespace spindrift::inline scene {

struct MotionKey {
    double time = 0;
    Vec3d position{0};
    Vec3d rotation{0};

    Parameters parameters();
    bool operator==(const MotionKey&) const = default;
};

struct SineMotion {
    double period = 1;
    double phase = 0;
    Vec3d position{0};
    Vec3d rotation{0};

    Parameters parameters();
    bool operator==(const SineMotion&) const = default;
};

/// A steady way from one pose to another, by the shortest turn. Before and after it the solid rests.
struct Course {
    double start, end;  // s
    Pose from, to;

    Pose poseAt(double time) const;
    /// Of a point that is `arm` from the solid's origin, at most.
    double speedAt(double arm) const;
};

/// An offset from a solid's placed pose. Keys, sine and spin add up.
struct Motion {
    std::vector<MotionKey> keys;  // by time; read from the file if there is one
    std::string file;
    std::string columns;  // the file's, in their order, unless its own headings name them
    std::optional<SineMotion> sine;
    std::optional<Vec3d> spin;
    std::optional<Vec3d> pivot;

    // Found when the scene is loaded.
    std::filesystem::path path;
    std::vector<std::string> ignoredColumns;
    /// Given by a controller during a run, and never saved. It takes the place of all else, except at time zero.
    std::optional<Course> course;

    Parameters parameters();
    bool operator==(const Motion& other) const {
        return keys == other.keys && columns == other.columns && sine == other.sine && spin == other.spin &&
               pivot == other.pivot;
    }

    Pose poseAt(double time, const Pose& placed) const;
    /// Times at which it shows all the poses that it takes, near enough for a box around them.
    std::vector<double> tellingTimes() const;
};

/// Fills in `keys` from the text of a CSV file. Throws an InputError that names the line.
void parseMotionTable(std::string_view text, Motion& motion);

}  // namespace spindrift::inline scene
