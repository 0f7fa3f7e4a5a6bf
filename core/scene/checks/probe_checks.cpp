#include "core/scene/checks/list_checks.h"
#include "core/scene/engine_descriptor.h"
#include "core/scene/force_coefficients.h"
#include "core/scene/probe_columns.h"

// Each check gets the probe's own key, such as `probes[2]`.
namespace spindrift::inline scene {
namespace {

constexpr std::size_t mostProbeColumns = 20'000;

const char* referenceSizeKeyOf(const Scene& scene) {
    return scene.isFlat() ? ".reference_length" : ".reference_area";
}

/// A key that would do nothing is a mistake.
void checkKeysFitType(const Probe& probe, const Scene& scene, const std::string& key) {
    const auto refuse = [&](bool isWrong, const char* name, std::string_view problem) {
        if (isWrong) throw KeyError(key + name, inUserLanguage(problem));
    };
    const bool mayBeRow = probe.isPoint() && probe.particle.empty();
    refuse(!mayBeRow && (probe.to || probe.count > 1), probe.to ? ".to" : ".count",
           translatable("is for a row of probes that read the fluid at a point"));
    const std::string_view forSections = translatable("is for a flow through a section");
    refuse(!probe.hasSection() && probe.radius, ".radius", forSections);
    refuse(!probe.hasSection() && probe.width, ".width", forSections);
    refuse(!probe.hasSection() && probe.height, ".height", forSections);
    refuse(probe.type != ProbeKind::Flow && !probe.sink.empty(), ".sink", translatable("is for a flow probe"));
    const bool mayHaveShape = probe.type == ProbeKind::Volume || probe.type == ProbeKind::Mixing;
    refuse(!mayHaveShape && (probe.region || probe.outline), ".shape",
           translatable("is for a volume or a mixing probe"));
    const bool loadsSolid = probe.type == ProbeKind::Force && probe.link.empty();
    const std::string_view forForces = translatable("is for the force on a solid");
    refuse(!loadsSolid && probe.hasOneComponent(), ".component", forForces);
    refuse(!loadsSolid && probe.coefficients, ".coefficients", forForces);
    refuse(!loadsSolid && probe.referenceSpeed, ".reference_speed", forForces);
    refuse(!loadsSolid && probe.referenceSize, referenceSizeKeyOf(scene), forForces);
    refuse(probe.direction && !probe.hasSection() && !probe.followsStream(), ".direction",
           translatable("is for a flow through a section, or for a force with a component or coefficients"));
    refuse(probe.direction && glm::length(*probe.direction) < 1e-12, ".direction",
           translatable("is zero; it must point along the flow"));
}

KeyError missingVector(const std::string& key, const Scene& scene) {
    return {key, message("is missing; it must be {}, in m",
                         scene.isFlat() ? message("two numbers [x, y]") : message("three numbers [x, y, z]"))};
}

void checkRow(const Probe& probe, const Scene& scene, const std::string& key) {
    if (!probe.to && probe.count == 1) return;
    if (!probe.position) throw missingVector(key + ".position", scene);
    if (!probe.to) throw missingVector(key + ".to", scene);
    if (probe.count == 1) throw KeyError(key + ".count", message("must be 2 or more for a row"));
}

void checkSection(const Probe& probe, const Scene& scene, const std::string& key) {
    if (!probe.position) throw missingVector(key + ".position", scene);
    if (!probe.direction)
        throw KeyError(key + ".direction", message("is missing; it must point along the flow, through the section"));
    const bool hasSide = probe.width || probe.height;
    if (scene.isFlat() && probe.radius.has_value() == hasSide)
        throw KeyError(key, message("needs either a radius, or a width or a height"));
    if (!scene.isFlat() && (probe.radius ? hasSide : !probe.width || !probe.height))
        throw KeyError(key, message("needs either a radius, or a width and a height"));
}

void checkSinkProbe(const Probe& probe, const Scene& scene, const std::string& key) {
    if (probe.position || !probe.solid.empty())
        throw KeyError(key + (probe.position ? ".position" : ".solid"),
                       message("is given as well as a sink; keep one of them"));
    if (sinkOf(probe, scene)) return;
    std::vector<std::string_view> names = scene.engine->sinkNames(scene);
    std::erase(names, "");
    const std::string sink = excerpt(probe.sink);
    throw KeyError(key + ".sink", names.empty() ? message("is \"{}\", and no sink has a name", sink)
                                                : message("is \"{}\"; it must be the name of a sink: {}", sink,
                                                          excerpt(listOf(names), 200)));
}

void checkReference(const Probe& probe, const Scene& scene, const std::string& key) {
    if (!probe.hasCoefficients()) return;
    const ForceReference reference = forceReferenceOf(probe, scene);
    if (reference.speed == 0)
        throw KeyError(key + ".reference_speed", message("is missing, and the scene has no stream to take it from"));
    if (reference.size == 0)
        throw KeyError(key + referenceSizeKeyOf(scene), message("is missing, and the solid starts outside the stream"));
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
    checkKeysFitType(probe, scene, key);
    if (!probe.link.empty()) return checkLinkProbe(probe, scene, key);
    if (!probe.particle.empty()) return;
    if (!probe.sink.empty()) return checkSinkProbe(probe, scene, key);
    checkRow(probe, scene, key);
    if (probe.hasSection()) checkSection(probe, scene, key);
    if (probe.type == ProbeKind::Volume && !probe.region && !probe.outline)
        throw KeyError(key + ".shape", message("is missing; a volume probe measures the fluid in a shape"));
    const bool measuresSolid = probe.type == ProbeKind::Force || probe.type == ProbeKind::Pose;
    const bool ridesAtCenter = scene.can().solidsAreBodies && !probe.solid.empty();
    if (probe.isPoint() && !ridesAtCenter && !probe.position) throw missingVector(key + ".position", scene);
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
    const std::vector<ProbeColumn> all = probeColumnsOf(scene);
    if (all.size() > mostProbeColumns)
        throw KeyError("probes", message("give {} columns; the limit is {}", all.size(), mostProbeColumns));
    std::set<std::string> columns{"time"};
    for (const ProbeColumn& column : all) {
        if (columns.insert(column.name).second) continue;
        throw KeyError(keyOf("probes", column.probe, "name"),
                       message("gives a second column called \"{}\"; choose another", excerpt(column.name)));
    }
}

}  // namespace

void checkProbes(const Scene& scene, std::vector<KeyError>& errors) {
    checkList(scene.probes, "probes", errors,
              [&](const Probe& probe, const std::string& key) { checkProbe(probe, scene, key); });
    if (errors.empty()) collectError(errors, [&] { checkColumns(scene); });
}

void checkForceReferences(const Scene& scene) {
    for (std::size_t i = 0; i < scene.probes.size(); ++i)
        checkReference(scene.probes[i], scene, labelOf({}, "probes", i));
}

}  // namespace spindrift::inline scene
