#include "core/scene/checks/list_checks.h"

#include "core/scene/engine_descriptor.h"
#include "core/scene/probe_columns.h"

namespace spindrift::inline scene {
namespace {

template <class Point>
void checkTimesRise(const std::vector<Point>& points, const std::string& key) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (points[i].time > points[i - 1].time) continue;
        throw KeyError(keyOf(key, i, "time"),
                       message("is {}; it must be after the one before, {}", points[i].time, points[i - 1].time));
    }
}

void checkLinkProbe(const Probe& probe, const Scene& scene, const std::string& key) {
    if (probe.type != ProbeKind::Force) throw KeyError(key + ".type", message("must be force for a link"));
    if (!probe.solid.empty()) throw KeyError(key + ".solid", message("is given as well as a link; keep one of them"));
    std::vector<std::string_view> names = scene.engine->linkNames(scene);
    std::erase(names, "");
    const auto matches = std::ranges::count(names, probe.link);
    if (matches == 1) return;
    const std::string link = excerpt(probe.link);
    if (matches > 1)
        throw KeyError(key + ".link", message("is \"{}\", which a spring and a constraint are both called", link));
    throw KeyError(key + ".link", names.empty()
                                      ? message("is \"{}\", and no spring or constraint has a name", link)
                                      : message("is \"{}\"; it must be the name of a spring or a constraint: {}", link,
                                                excerpt(listOf(names), 200)));
}

void checkProbe(const Probe& probe, const Scene& scene, const std::string& key) {
    if (!probe.link.empty()) return checkLinkProbe(probe, scene, key);
    if (!probe.particle.empty()) return;
    const bool measuresSolid = probe.type == ProbeKind::Force || probe.type == ProbeKind::Pose;
    const bool ridesAtCenter = scene.can().solidsAreBodies && !probe.solid.empty();
    if (!measuresSolid && !ridesAtCenter && !probe.position)
        throw KeyError(key + ".position",
                       message("is missing; it must be {}, in m",
                               scene.isFlat() ? message("two numbers [x, y]") : message("three numbers [x, y, z]")));
    if ((!measuresSolid && probe.solid.empty()) || solidOf(probe, scene)) return;
    std::vector<std::string_view> names = solidNamesOf(scene);
    std::erase(names, "");
    const std::string found = probe.solid.empty() ? message("is missing") : message("is \"{}\"", excerpt(probe.solid));
    throw KeyError(key + ".solid",
                   names.empty()
                       ? message("{}; it must be the name of a solid, and none has one", found)
                       : message("{}; it must be the name of a solid: {}", found, excerpt(listOf(names), 200)));
}

void checkColumns(const Scene& scene) {
    std::set<std::string> columns{"time"};
    for (const ProbeColumn& column : probeColumnsOf(scene)) {
        if (columns.insert(column.name).second) continue;
        throw KeyError(keyOf("probes", column.probe, "name"),
                       message("gives a second column called \"{}\"; choose another", excerpt(column.name)));
    }
}

}  // namespace

void checkMotion(const Motion& motion, const std::string& key) {
    if (!motion.columns.empty() && motion.file.empty())
        throw KeyError(key + ".columns", message("is given without a file; it names the columns of one"));
    if (motion.keys.empty() && !motion.sine && !motion.spin)
        throw KeyError(key, message("moves nothing; it needs keys, a file, a sine or a spin"));
    checkTimesRise(motion.keys, key + ".keys");
}

void checkSchedule(const std::vector<SchedulePoint>& schedule, const std::string& key) {
    checkTimesRise(schedule, key);
}

void checkJet(const Vec3d& direction, double start, std::optional<double> stop, const std::string& key) {
    if (glm::length(direction) < 1e-12)
        throw KeyError(key + ".direction", message("is zero; it must point where the jet goes"));
    if (stop && *stop <= start)
        throw KeyError(key + ".stop", message("is {}; it must be after start, {}", *stop, start));
}

void checkProbes(const Scene& scene, std::vector<KeyError>& errors) {
    checkList(scene.probes, "probes", errors,
              [&](const Probe& probe, const std::string& key) { checkProbe(probe, scene, key); });
    if (errors.empty()) collectError(errors, [&] { checkColumns(scene); });
}

}  // namespace spindrift::inline scene
