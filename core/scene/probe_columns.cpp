#include "core/scene/probe_columns.h"

#include "core/scene/engine_descriptor.h"

namespace spindrift::inline scene {

std::vector<ProbeColumn> probeColumnsOf(const Scene& scene) {
    struct Units {
        std::string_view scalar, vector, turn;
    };
    // In 2D, loads are for each metre of depth.
    const bool flat = scene.isFlat();
    const std::array<Units, 6> unitsByKind{
        {{"Pa"}, {"m"}, {{}, "m/s"}, {{}, flat ? "N/m" : "N", flat ? "N m/m" : "N m"}, {{}, "m", "degrees"}, {"°C"}}};
    std::vector<ProbeColumn> columns;
    for (std::size_t i = 0; i < scene.probes.size(); ++i) {
        const Probe& probe = scene.probes[i];
        const std::string name = probe.name.empty() ? "probe" + std::to_string(i) : probe.name;
        const auto add = [&](std::string_view unit, std::initializer_list<const char*> suffixes) {
            for (const char* suffix : suffixes) {
                if (!unit.empty()) columns.push_back({name + suffix, unit, i});
            }
        };
        const Units& units = unitsByKind.at(static_cast<std::size_t>(probe.type));
        add(units.scalar, {""});
        add(units.vector, {".x", ".y"});
        if (!flat) add(units.vector, {".z"});
        if (!flat) add(units.turn, {".rx", ".ry"});
        if (probe.particle.empty()) add(units.turn, {".rz"});
    }
    return columns;
}

std::vector<std::string_view> solidNamesOf(const Scene& scene) {
    std::vector<std::string_view> names;
    for (const SolidView& solid : scene.engine->solids(scene)) names.push_back(solid.name);
    return names;
}

std::optional<std::size_t> solidOf(const Probe& probe, const Scene& scene) {
    if (probe.solid.empty()) return std::nullopt;
    const std::vector<std::string_view> names = solidNamesOf(scene);
    const auto found = std::ranges::find(names, probe.solid);
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

std::optional<std::size_t> linkOf(const Probe& probe, const Scene& scene) {
    const std::vector<std::string_view> names = scene.engine->linkNames(scene);
    const auto found = std::ranges::find(names, probe.link);
    if (probe.link.empty() || found == names.end()) return std::nullopt;
    return found - names.begin();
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
    const std::optional<std::size_t> solid = solidOf(probe, scene);
    return (solid ? scene.engine->solids(scene)[*solid].placement->pose() : Pose{}).toWorld(anchorOf(probe, scene));
}

}  // namespace spindrift::inline scene
