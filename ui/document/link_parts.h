#pragma once

#include "core/scene/links.h"
#include "ui/document/list_kind.h"

// How the springs and constraints of 2D and 3D follow an edit.
namespace spindrift::inline document {

/// Moves a link by its fixed point if it has one, and else as a whole.
void shiftEnds(LinkEnd& from, LinkEnd& to, const Vec3d& shift);

/// The points of the links on a solid move with that.
void carryPoints(const auto& before, const auto& now, auto& links) {
    if (before.placement == now.placement || now.name.empty()) return;
    for (auto& link : links) {
        for (LinkEnd* end : {&link.from, &link.to}) {
            if (end->object == now.name && end->point)
                end->point = tidied(now.placement.pose().toWorld(before.placement.pose().toLocal(*end->point)));
        }
    }
}

/// Probes follow a link that is renamed, and go with one that is deleted. Of a link and a solid, the newer one stays.
void reconcileLinkProbes(const Scene& before, Scene& after);

}  // namespace spindrift::inline document
