#include "ui/document/link_parts.h"

#include "core/scene/engine_descriptor.h"

namespace spindrift::inline document {

void shiftEnds(LinkEnd& from, LinkEnd& to, const Vec3d& shift) {
    const auto isFixed = [](const LinkEnd& end) { return end.object.empty() && end.point; };
    const bool hasFixed = isFixed(from) || isFixed(to);
    for (LinkEnd* end : {&from, &to}) {
        if (end->point && isFixed(*end) == hasFixed) end->point = tidied(*end->point + shift);
    }
}

void reconcileLinkProbes(const Scene& before, Scene& after) {
    for (std::size_t i = 0; i < after.probes.size() && after.probes.size() == before.probes.size(); ++i) {
        Probe& probe = after.probes[i];
        if (probe.type != ProbeKind::Force && before.probes[i].type == ProbeKind::Force) probe.link.clear();
        if (!probe.link.empty() && !probe.solid.empty())
            (before.probes[i].link.empty() ? probe.solid : probe.link).clear();
    }
    const std::vector<std::string_view> was = before.engine->linkNames(before);
    const std::vector<std::string_view> now = after.engine->linkNames(after);
    for (std::size_t i = 0; i < was.size() && now.size() <= was.size(); ++i) {
        if (was[i].empty() || std::ranges::count(now, was[i]) > 0) continue;
        if (now.size() < was.size())
            std::erase_if(after.probes, [&](const Probe& probe) { return probe.link == was[i]; });
        for (Probe& probe : after.probes) {
            if (probe.link == was[i] && !now[i].empty()) probe.link = now[i];
        }
    }
}

}  // namespace spindrift::inline document
