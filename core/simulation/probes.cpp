#include "core/simulation/probes.h"

#include "core/scene/probe_columns.h"

namespace spindrift::inline simulation {

Probes::Probes(const Scene& scene) {
    for (const Probe& probe : scene.probes)
        probes_.push_back({probe.type, solidOf(probe, scene), anchorOf(probe, scene), linkOf(probe, scene),
                           probe.position.has_value()});
}

std::vector<std::pair<ProbeKind, Vec3d>> Probes::placesAmong(std::span<const Body> bodies) const {
    std::vector<std::pair<ProbeKind, Vec3d>> places;
    places.reserve(probes_.size());
    for (const Mounted& probe : probes_)
        places.emplace_back(probe.type, probe.body ? bodies[*probe.body].pose.toWorld(probe.anchor) : probe.anchor);
    return places;
}

std::vector<double> Probes::read(const FluidSampler& fluid, const Bodies& bodies, double dt) const {
    std::vector<double> values;
    const auto add = [&](const Vec3d& vector) { values.insert(values.end(), {vector.x, vector.y, vector.z}); };
    for (const Mounted& probe : probes_) {
        if (probe.link) {
            const auto& [end, load] = bodies.linkLoads()[*probe.link];
            add(load.linear);
            add(load.angular + glm::cross(probe.hasPosition ? end - probe.anchor : Vec3d(0), load.linear));
            continue;
        }
        const Body body = probe.body ? bodies.all()[*probe.body] : Body{};
        const Vec3d point = body.pose.toWorld(probe.anchor);
        switch (probe.type) {
            case ProbeKind::Pressure:
                values.push_back(fluid.pressureAt(point));
                break;
            case ProbeKind::Height:
                values.push_back(fluid.surfaceAbove(point));
                break;
            case ProbeKind::Velocity:
                add(fluid.velocityAt(point));
                break;
            case ProbeKind::Force:
                add(body.fluidImpulse.linear / dt);
                add((body.fluidImpulse.angular + glm::cross(body.center() - point, body.fluidImpulse.linear)) / dt);
                break;
            case ProbeKind::Pose:
                add(point);
                add(eulerAnglesOf(body.pose.rotation));
                break;
            case ProbeKind::Temperature:  // only 2D scenes have one
                break;
        }
    }
    return values;
}

}  // namespace spindrift::inline simulation
