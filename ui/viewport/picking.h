#pragma once

#include "core/simulation/frame.h"
#include "ui/render/stage.h"
#include "ui/viewport/projector.h"

namespace spindrift::inline viewport {

/// The key of the object at a pixel, or nothing. Of those that can be seen there it is the smallest, so that a click
/// reaches what lies in a tank. With a `frame` the solids are where they have moved to, and fluids have left their
/// shapes.
std::string objectAt(const QPointF& pixel, const Projector& projector, const Stage& stage, const Frame* frame);

struct SolidSpot {
    std::size_t solid;
    Vec3d local;  // in its frame
    Vec3d place;
};

/// Where a ray meets the first opaque solid, or else leaves the last see-through one, as through a tank's floor.
std::optional<SolidSpot> solidAlong(const Ray& ray, const Stage& stage, const Frame* frame);

/// Where a ray first meets the water.
std::optional<Vec3d> waterAlong(const Ray& ray, const Frame& frame);

}  // namespace spindrift::inline viewport
