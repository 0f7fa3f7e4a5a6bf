#pragma once

#include "core/scene/scene.h"

namespace spindrift::inline scene {

/// What a force probe's coefficients are measured by: C = F / (rho U^2 A / 2).
struct ForceReference {
    glm::dmat3 axes;  // of drag, lift and side force
    double speed;     // m/s; zero if the scene has no stream
    double size;      // m^2, or in 2D m; zero if the stream misses the solid
    double density;

    /// Zero where the reference is.
    Vec3d coefficientsOf(const Vec3d& force) const;
    /// Appends the columns of a probe that gives one component.
    void read(const Probe& probe, const Vec3d& force, std::vector<double>& values) const;
};

/// With its defaults filled in. In 3D lift points up and the side force is level; in 2D lift points to the drag's left.
ForceReference forceReferenceOf(const Probe& probe, const Scene& scene);

}  // namespace spindrift::inline scene
