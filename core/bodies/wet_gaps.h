#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/interface.h"
#include "core/base/vec.h"

namespace spindrift::inline bodies {

/// What the liquid that an engine resolves does to a small piece of a body's face.
struct SiteLoad {
    float pressure = 0;  // over the density, and times the wet share
    float wetShare = 0;
};

/// How near another solid is before a site.
enum class Clearance : std::uint8_t {
    Narrow,  // the engine's liquid cannot get between them
    Wide,    // it can, but lags behind if the gap is opening
    Open,
};

/// Those pieces, and how they lie.
class FaceSites : public Interface {
public:
    virtual Vec3d placeOf(std::uint32_t site) const = 0;
    /// Along the face, and not through the body.
    virtual std::span<const std::uint32_t> neighboursOf(std::uint32_t site) const = 0;
    virtual Clearance clearanceOf(std::uint32_t site) const = 0;
};

struct GapPressure {
    std::uint32_t site;
    double pressure;  // over the density; what the site lacks
};

/// Liquid seeps into every gap that it borders on, as under a block that lies on the floor. The pressure there is
/// hydrostatic, plus the linear function that best fits the gap's rim. That gives Archimedes' lift in still water, and
/// the triangular uplift under a dam. A gap that no liquid borders on, as under cargo in a dry hold, gets none.
std::vector<GapPressure> findGapPressures(const FaceSites& sites, std::span<const SiteLoad> loads, const Vec3d& gravity,
                                          double spacing);

}  // namespace spindrift::inline bodies
