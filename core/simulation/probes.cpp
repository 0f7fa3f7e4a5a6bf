#include "core/simulation/probes.h"

#include "core/scene/probe_columns.h"

namespace spindrift::inline simulation {

Probes::Probes(const Scene& scene) {
    for (const Probe& probe : scene.probes) {
        Mounted mounted{probe,    solidOf(probe, scene),   linkOf(probe, scene), sinkOf(probe, scene),
                        Vec3d(0), mountingOf(probe, scene)};
        if (probe.followsStream()) mounted.reference = forceReferenceOf(probe, scene);
        for (const Vec3d& anchor : anchorsOf(probe, scene)) probes_.emplace_back(mounted).anchor = anchor;
    }
}

FlowSection Probes::Mounted::sectionOn(const Body& carrier) const {
    return {carrier.pose.after(mounting), sectionSidesOf(probe), probe.radius.has_value(), &carrier};
}

PlacedShape Probes::Mounted::regionOn(const Body& carrier) const {
    return {probe.region.value(), carrier.pose.after(mounting)};
}

std::vector<std::pair<ProbeKind, Bounds>> Probes::placesAmong(std::span<const Body> bodies) const {
    std::vector<std::pair<ProbeKind, Bounds>> places;
    for (const Mounted& mounted : probes_) {
        const Probe& probe = mounted.probe;
        const Body body = mounted.body ? bodies[*mounted.body] : Body{};
        const Vec3d point = body.pose.toWorld(mounted.anchor);
        if (probe.isPoint()) places.emplace_back(probe.type, Bounds{point, point});
        if (probe.hasSection()) places.emplace_back(probe.type, mounted.sectionOn(body).bounds());
        if (probe.region) places.emplace_back(probe.type, mounted.regionOn(body).bounds);
    }
    return places;
}

std::vector<double> Probes::read(const FluidSampler& fluid, const Bodies& bodies, double dt) const {
    std::vector<double> values;
    const auto add = [&](const Vec3d& vector) { values.insert(values.end(), {vector.x, vector.y, vector.z}); };
    for (const Mounted& mounted : probes_) {
        if (mounted.link) {
            const auto& [end, load] = bodies.linkLoads()[*mounted.link];
            add(load.linear);
            add(load.angular + glm::cross(mounted.probe.position ? end - mounted.anchor : Vec3d(0), load.linear));
            continue;
        }
        const Body body = mounted.body ? bodies.all()[*mounted.body] : Body{};
        if (mounted.reference && mounted.probe.hasOneComponent()) {
            mounted.reference->read(mounted.probe, body.fluidImpulse.linear / dt, values);
            continue;
        }
        const Vec3d point = body.pose.toWorld(mounted.anchor);
        switch (mounted.probe.type) {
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
                if (mounted.reference) add(mounted.reference->coefficientsOf(body.fluidImpulse.linear / dt));
                break;
            case ProbeKind::Pose:
                add(point);
                add(eulerAnglesOf(body.pose.rotation));
                break;
            case ProbeKind::Flow:
                values.push_back(mounted.sink ? fluid.volumeSunkBy(*mounted.sink) / dt
                                              : fluid.flowThrough(mounted.sectionOn(body)));
                break;
            case ProbeKind::Volume:
                values.push_back(fluid.volumeIn(mounted.regionOn(body)));
                break;
            case ProbeKind::Concentration:
                values.push_back(fluid.concentrationAt(point));
                break;
            case ProbeKind::Mixing:
                values.push_back(
                    fluid.mixingIndexIn(mounted.probe.region ? std::optional(mounted.regionOn(body)) : std::nullopt));
                break;
            case ProbeKind::Temperature:  // only 2D scenes have one
                break;
        }
    }
    return values;
}

}  // namespace spindrift::inline simulation
