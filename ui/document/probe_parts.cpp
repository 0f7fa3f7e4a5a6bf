#include "ui/document/probe_parts.h"

#include <nlohmann/json.hpp>

#include "core/scene/json/scene_json.h"
#include "core/scene/probe_columns.h"
#include "ui/document/reshaping.h"
#include "ui/document/section_parts.h"

namespace spindrift::inline document {
namespace {

constexpr int probesInNewRow = 5;

/// Across the middle of the room.
void spanRoom(Probe& probe, const Room& room, bool isFlat) {
    const Vec3d size = tidied(room.box().size());
    probe.position = tidied(room.box().center());
    probe.direction = Vec3d(1, 0, 0);
    probe.height = size.y;
    if (!isFlat) probe.width = size.z;
}

void encloseHalfOf(Probe& probe, const Room& room, bool isFlat) {
    const BoxShape box{room.at({0.5, 0, 0}), room.at(Vec3d(1))};
    probe.position.reset();
    if (isFlat) probe.outline = box;
    if (!isFlat) probe.region = box;
}

Room roomOf(const Scene& scene) {
    return Room(scene.engine->roughScales(scene.engine->patchedForDrawing(scene)).content);
}

void changeProbeType(Probe& probe, const Scene& scene) {
    Probe fresh{probe.name, probe.type, probe.position, probe.solid, probe.particle, probe.link};
    if (fresh.isPoint()) std::tie(fresh.to, fresh.count) = std::tie(probe.to, probe.count);
    if (fresh.isPoint() && !fresh.position && fresh.solid.empty() && fresh.particle.empty())
        fresh.position = roomOf(scene).at(Vec3d(0.5));
    if (fresh.type == ProbeKind::Flow) spanRoom(fresh, roomOf(scene), scene.isFlat());
    if (fresh.type == ProbeKind::Volume) encloseHalfOf(fresh, roomOf(scene), scene.isFlat());
    if (fresh.type == ProbeKind::Mixing) fresh = {fresh.name, fresh.type};
    probe = fresh;
}

void reconcileRow(const Probe& before, Probe& after, const Scene& scene) {
    if (after.to && !before.to && after.count == 1) after.count = probesInNewRow;
    if (before.to && (!after.to || after.count == 1)) std::tie(after.to, after.count) = std::pair(std::nullopt, 1);
    if (after.count > 1 && !after.to && after.position)
        after.to = tidied(*after.position + Vec3d(roomOf(scene).size(0.25), 0, 0));
}

void reconcileSection(const Probe& before, Probe& after, const Scene& scene) {
    if (after.sink != before.sink) {
        after = {.name = after.name, .type = after.type, .sink = after.sink};
        if (after.sink.empty()) spanRoom(after, roomOf(scene), scene.isFlat());
    }
    if (!after.radius || !(after.width || after.height)) return;
    if (!before.radius) {
        after.width = after.height = std::nullopt;
        return;
    }
    if (!scene.isFlat()) {
        after.width = after.width.value_or(2 * *after.radius);
        after.height = after.height.value_or(2 * *after.radius);
    }
    after.radius.reset();
}

void reconcileCoefficients(const Probe& before, Probe& after) {
    const bool isSwitchedOff = before.coefficients && !after.coefficients;
    if (isSwitchedOff || !after.link.empty()) {
        after.coefficients = false;
        after.referenceSpeed = after.referenceSize = std::nullopt;
    }
    if (!after.link.empty()) after.component = ForceComponent::All;
    if (!after.followsStream()) after.direction.reset();
}

void followSinks(const Scene& before, Scene& after) {
    const std::vector<std::string_view> was = before.engine->sinkNames(before);
    const std::vector<std::string_view> now = after.engine->sinkNames(after);
    for (std::size_t i = 0; i < was.size() && now.size() <= was.size(); ++i) {
        if (was[i].empty() || std::ranges::count(now, was[i]) > 0) continue;
        if (now.size() < was.size())
            std::erase_if(after.probes, [&](const Probe& probe) { return probe.sink == was[i]; });
        for (Probe& probe : after.probes) {
            if (probe.sink == was[i] && !now[i].empty()) probe.sink = now[i];
        }
    }
}

bool usesKey(const Probe& probe, std::string_view key, const Scene& scene) {
    const bool loadsSolid = probe.type == ProbeKind::Force && probe.link.empty();
    if (key == "position" || key == "solid")
        return probe.sink.empty() && (probe.type != ProbeKind::Mixing || probe.region);
    if (key == "particle") return probe.type == ProbeKind::Pose || probe.type == ProbeKind::Velocity;
    if (key == "link") return probe.type == ProbeKind::Force && !scene.engine->linkNames(scene).empty();
    if (key == "to" || key == "count") return probe.isPoint() && probe.particle.empty();
    if (key == "direction") return probe.hasSection() || (loadsSolid && probe.followsStream());
    if (key == "radius" || key == "width" || key == "height") return probe.hasSection();
    if (key == "sink") return probe.type == ProbeKind::Flow && !scene.engine->sinkNames(scene).empty();
    if (key == "component" || key == "coefficients") return loadsSolid;
    return !key.starts_with("reference_") || (loadsSolid && probe.hasCoefficients());
}

BoxShape* boxOf(Probe& probe) {
    if (probe.region) return std::get_if<BoxShape>(&*probe.region);
    return probe.outline ? std::get_if<BoxShape>(&*probe.outline) : nullptr;
}

}  // namespace

std::vector<Recipe> spreadProbeRecipes() {
    const auto spread = [](const char* name, const QString& text, ProbeKind type, auto place) {
        return recipe<Probe>(&Scene::probes, name, text, text.toLower(), [=](const Room& room, const Scene& scene) {
            Probe probe{.type = type};
            place(probe, room, scene.isFlat());
            return probe;
        });
    };
    const auto gauges = [](const Room& room, const Scene&) {
        return Probe{.type = ProbeKind::Height,
                     .position = room.at({0.1, 0, 0.5}),
                     .to = room.at({0.9, 0, 0.5}),
                     .count = probesInNewRow};
    };
    return {recipe<Probe>(&Scene::probes, "row", ToolkitText::tr("Row of Heights"), ToolkitText::tr("gauges"), gauges),
            spread("flow", ToolkitText::tr("Flow"), ProbeKind::Flow, spanRoom),
            spread("volume", ToolkitText::tr("Volume"), ProbeKind::Volume, encloseHalfOf)};
}

Parameters usedProbeParameters(Probe& probe, const Scene& scene) {
    Parameters all = scene.engine->probeParameters(probe);
    // What a file has set stays in view, so that a mistake can be taken back.
    Probe blank;
    const Parameters unset = scene.engine->probeParameters(blank);
    std::erase_if(all, [&](const Parameter& one) {
        const Parameter& plain = *std::ranges::find(unset, one.key, &Parameter::key);
        return !usesKey(probe, one.key, scene) && parametersToJson({one}) == parametersToJson({plain});
    });
    offerNames(all, "solid", solidNamesOf(scene));
    offerNames(all, "link", scene.engine->linkNames(scene));
    offerNames(all, "sink", scene.engine->sinkNames(scene));
    if (probe.region) return joined(all, parametersOf(*probe.region));
    return probe.outline ? joined(all, outlineParameters(*probe.outline)) : all;
}

void reconcileProbes(const Scene& before, Scene& after) {
    for (std::size_t i = 0; i < after.probes.size() && after.probes.size() == before.probes.size(); ++i) {
        const Probe& was = before.probes[i];
        Probe& probe = after.probes[i];
        if (probe == was) continue;
        if (probe.type != was.type) {
            changeProbeType(probe, before);
        } else if (probe.isPoint()) {
            reconcileRow(was, probe, before);
        } else if (probe.type == ProbeKind::Flow) {
            reconcileSection(was, probe, before);
        } else if (probe.type == ProbeKind::Force) {
            reconcileCoefficients(was, probe);
        }
    }
    followSinks(before, after);
}

Grip probeGripOf(const Probe& probe, const Vec3d& point, bool isFlat) {
    constexpr unsigned planeSides = 0b001111;
    constexpr unsigned allSides = 0b111111;
    Grip grip{.pose = {.translation = point}, .box = {Vec3d(0), Vec3d(0)}, .isFlat = isFlat};
    if (!probe.sink.empty()) return {};
    if (probe.to) grip.box.include(*probe.to - point);
    if (probe.hasSection()) {
        const Vec3d normal = axesAlong(probe.direction.value_or(Vec3d(0)))[2];
        const Vec3d half =
            isFlat ? Vec3d(0, glm::length(halfSectionOf(probe)), 0) : Vec3d(sectionSidesOf(probe) / 2.0, 0);
        grip.pose.rotation = isFlat ? rotationAbout({0, 0, std::atan2(normal.y, normal.x)}) : axesAlong(normal);
        grip.box = {-half, half};
        grip.turns = true;
        grip.faces = isFlat ? 0b001100 : planeSides;
    }
    if (probe.region || probe.outline) {
        grip.pose.translation = probe.position.value_or(Vec3d(0));
        grip.box = probe.region ? boundsOf(*probe.region) : extentOf(*probe.outline);
        if (Probe copy = probe; boxOf(copy) != nullptr) grip.faces = isFlat ? planeSides : allSides;
    }
    return grip;
}

void reshapeProbe(Probe& probe, const Grip& grip, const Reshaping& change) {
    if (!probe.sink.empty()) return;
    if (BoxShape* box = boxOf(probe); box != nullptr && change.growth != 0) return pullFace(box->min, box->max, change);
    probe.position = tidied(grip.pose.translation + change.translation);
    if (probe.to) probe.to = tidied(*probe.to + change.translation);
    if (!probe.hasSection()) return;
    if (probe.direction) probe.direction = tidied(change.rotation * *probe.direction);
    if (change.growth == 0) return;
    const bool pullsWidth =
        grip.isFlat ? probe.width == 2 * glm::length(halfSectionOf(probe)) || !probe.height : change.face < 2;
    std::optional<double>& side = pullsWidth ? probe.width : probe.height;
    if (probe.radius) probe.radius = grown(*probe.radius, change.growth);
    if (side) side = grown(*side, 2 * change.growth);
}

}  // namespace spindrift::inline document
