#include "core/scene/probe_columns.h"

#include "core/scene/engine_descriptor.h"

namespace spindrift::inline scene {

namespace {

struct ProbePart {
    const char* suffix;
    std::string_view unit;
};

std::vector<ProbePart> probePartsOf(const Probe& probe, bool flat) {
    struct Units {
        std::string_view scalar, vector, turn;
    };
    // In 2D, loads, flows and volumes are for each metre of depth.
    const std::array<Units, 10> unitsByKind{{{"Pa"},
                                             {"m"},
                                             {{}, "m/s"},
                                             {{}, flat ? "N/m" : "N", flat ? "N m/m" : "N m"},
                                             {{}, "m", "degrees"},
                                             {flat ? "m^2/s" : "m^3/s"},
                                             {flat ? "m^2" : "m^3"},
                                             {},
                                             {},
                                             {"°C"}}};
    if (probe.type == ProbeKind::Concentration || probe.type == ProbeKind::Mixing) return {{""}};
    std::vector<ProbePart> parts;
    const auto add = [&](std::string_view unit, std::initializer_list<const char*> suffixes) {
        for (const char* suffix : suffixes) {
            if (!unit.empty()) parts.push_back({suffix, unit});
        }
    };
    const Units& units = unitsByKind.at(static_cast<std::size_t>(probe.type));
    if (probe.type == ProbeKind::Force && probe.hasOneComponent()) {
        add(units.vector, {""});
        if (probe.hasCoefficients()) parts.push_back({probe.component == ForceComponent::Drag ? ".cd" : ".cl"});
        return parts;
    }
    add(units.scalar, {""});
    add(units.vector, {".x", ".y"});
    if (!flat) add(units.vector, {".z"});
    if (!flat) add(units.turn, {".rx", ".ry"});
    if (probe.particle.empty()) add(units.turn, {".rz"});
    if (probe.hasCoefficients()) parts.insert(parts.end(), {{".cd"}, {".cl"}});
    if (probe.hasCoefficients() && !flat) parts.push_back({".cs"});
    return parts;
}

std::optional<std::size_t> placeAmong(const std::vector<std::string_view>& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

/// Of the solid that it rides on, or else the world's.
Pose carrierPoseOf(const Probe& probe, const Scene& scene) {
    const std::optional<std::size_t> solid = solidOf(probe, scene);
    return solid ? scene.engine->solids(scene)[*solid].placement->pose() : Pose{};
}

}  // namespace

std::vector<ProbeColumn> probeColumnsOf(const Scene& scene) {
    std::vector<ProbeColumn> columns;
    for (std::size_t i = 0; i < scene.probes.size(); ++i) {
        const Probe& probe = scene.probes[i];
        const std::string name = probe.name.empty() ? "probe" + std::to_string(i) : probe.name;
        const std::vector<ProbePart> parts = probePartsOf(probe, scene.isFlat());
        for (int point = 0; point < probe.count; ++point) {
            const std::string stem = probe.count > 1 ? name + '.' + std::to_string(point) : name;
            for (std::size_t k = 0; k < parts.size(); ++k)
                columns.push_back({stem + parts[k].suffix, parts[k].unit, i, k, name, probe.type});
        }
    }
    return columns;
}

std::vector<std::string_view> solidNamesOf(const Scene& scene) {
    std::vector<std::string_view> names;
    for (const SolidView& solid : scene.engine->solids(scene)) names.push_back(solid.name);
    return names;
}

std::optional<std::size_t> solidOf(const Probe& probe, const Scene& scene) {
    return probe.solid.empty() ? std::nullopt : placeAmong(solidNamesOf(scene), probe.solid);
}

std::optional<std::size_t> linkOf(const Probe& probe, const Scene& scene) {
    return probe.link.empty() ? std::nullopt : placeAmong(scene.engine->linkNames(scene), probe.link);
}

std::optional<std::size_t> sinkOf(const Probe& probe, const Scene& scene) {
    return probe.sink.empty() ? std::nullopt : placeAmong(scene.engine->sinkNames(scene), probe.sink);
}

Vec3d anchorOf(const Probe& probe, const Scene& scene) {
    const std::optional<std::size_t> index = solidOf(probe, scene);
    if (!index) return probe.position.value_or(Vec3d(0));
    const SolidView solid = scene.engine->solids(scene)[*index];
    if (probe.position) return solid.placement->pose().toLocal(*probe.position);
    if (probe.type == ProbeKind::Pose) return Vec3d(0);
    if (solid.outline != nullptr) return extentOf(*solid.outline).center();
    return centerOfMassOf(*solid.spatial);
}

Vec3d placedPositionOf(const Probe& probe, const Scene& scene) {
    return carrierPoseOf(probe, scene).toWorld(anchorOf(probe, scene));
}

std::vector<Vec3d> anchorsOf(const Probe& probe, const Scene& scene) {
    const Vec3d first = anchorOf(probe, scene);
    const Vec3d last = probe.to ? carrierPoseOf(probe, scene).toLocal(*probe.to) : first;
    std::vector<Vec3d> anchors{first};
    for (int k = 1; k < probe.count; ++k) anchors.push_back(glm::mix(first, last, k / (probe.count - 1.0)));
    return anchors;
}

Pose mountingOf(const Probe& probe, const Scene& scene) {
    Pose placed{.translation = probe.position.value_or(Vec3d(0))};
    if (probe.type == ProbeKind::Flow) placed.rotation = axesAlong(probe.direction.value_or(Vec3d(0)));
    return carrierPoseOf(probe, scene).inverse().after(placed);
}

Vec2d sectionSidesOf(const Probe& probe) {
    return probe.radius ? Vec2d(2 * *probe.radius) : Vec2d(probe.width.value_or(0), probe.height.value_or(0));
}

Vec2d halfSectionOf(const Probe& probe) {
    const Vec2d normal = axesAlong(probe.direction.value_or(Vec3d(0)))[2];
    const Vec2d sides = sectionSidesOf(probe);
    // Of two sides, the one that would lie in the plane in 3D counts.
    const bool usesWidth = sides.y == 0 || (sides.x > 0 && normal.x == 0);
    return (usesWidth ? sides.x : sides.y) / 2 * leftPerp(normal);
}

}  // namespace spindrift::inline scene
