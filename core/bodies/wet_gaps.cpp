#include "core/bodies/wet_gaps.h"

#include <algorithm>
#include <optional>

namespace spindrift::inline bodies {
namespace {

constexpr float wetRim = 0.5F;     // the wet share from which a site tells the pressure
constexpr float wholeLoad = 0.9F;  // and from which it lacks none

/// The pressure less its hydrostatic part, p - g . x, at a point of the rim.
struct RimHead {
    Vec3d place;
    double head;
};

/// By least squares. It has no slope in a direction in which the rim does not spread, and no value beyond the rim's.
class HeadFit {
public:
    HeadFit(std::span<const RimHead> rim, double spacing) {
        const double share = 1 / static_cast<double>(rim.size());
        for (const RimHead& point : rim) {
            middle_ += share * point.place;
            mean_ += share * point.head;
            lowest_ = std::min(lowest_, point.head);
            highest_ = std::max(highest_, point.head);
        }
        glm::dmat3 spread(spacing * spacing / 4);
        Vec3d moment(0);
        for (const RimHead& point : rim) {
            spread += share * glm::outerProduct(point.place - middle_, point.place - middle_);
            moment += share * (point.head - mean_) * (point.place - middle_);
        }
        slope_ = glm::inverse(spread) * moment;
    }

    double at(const Vec3d& place) const {
        return std::clamp(mean_ + glm::dot(slope_, place - middle_), lowest_, highest_);
    }

private:
    Vec3d middle_{0};
    Vec3d slope_{0};
    double mean_ = 0;
    double lowest_ = infinity;
    double highest_ = -infinity;
};

struct Gap {
    std::vector<std::uint32_t> sites;
    std::vector<RimHead> wetRim;
    std::vector<RimHead> dryRim;
};

void fill(Gap gap, const FaceSites& sites, std::span<const SiteLoad> loads, const Vec3d& gravity, double spacing,
          std::vector<GapPressure>& pressures) {
    if (gap.wetRim.empty()) return;
    // Where the rim is dry, liquid that would be under pressure seeps out. Above its level there is none.
    const HeadFit level(gap.wetRim, spacing);
    std::ranges::copy_if(gap.dryRim, std::back_inserter(gap.wetRim),
                         [&](const RimHead& point) { return level.at(point.place) > point.head; });
    const HeadFit fit(gap.wetRim, spacing);
    const double least = gap.dryRim.empty() ? -infinity : 0;
    for (const std::uint32_t site : gap.sites) {
        const Vec3d place = sites.placeOf(site);
        const double pressure = std::max(fit.at(place) + glm::dot(gravity, place), least);
        pressures.push_back({site, (1 - loads[site].wetShare) * pressure});
    }
}

class GapFinder {
public:
    GapFinder(const FaceSites& sites, std::span<const SiteLoad> loads)
        : sites_(&sites), loads_(loads), clearances_(loads.size()), isTaken_(loads.size()) {
        for (std::uint32_t site = 0; site < loads.size(); ++site) {
            const auto isWet = [&](std::uint32_t other) { return loads[other].wetShare >= wetRim; };
            if (lacksLoad(site) && std::ranges::any_of(sites.neighboursOf(site), isWet)) seeds_.push_back(site);
        }
    }

    std::vector<std::vector<std::uint32_t>> findAll() {
        // A wide gap is dry for good reason, unless no air reaches it.
        std::vector<std::uint32_t> voids;
        for (const std::vector<std::uint32_t>& gap : partsOf(Clearance::Wide)) {
            if (std::ranges::none_of(gap, [&](std::uint32_t site) { return meetsAir(site); }))
                voids.insert(voids.end(), gap.begin(), gap.end());
        }
        for (const std::uint32_t site : voids) clearances_[site] = Clearance::Narrow;
        return partsOf(Clearance::Narrow);
    }

    bool isInGap(std::uint32_t site) const { return isTaken_[site]; }

private:
    bool lacksLoad(std::uint32_t site) const { return loads_[site].wetShare < wholeLoad; }

    Clearance clearanceOf(std::uint32_t site) {
        std::optional<Clearance>& known = clearances_[site];
        if (!known) known = sites_->clearanceOf(site);
        return *known;
    }

    bool meetsAir(std::uint32_t site) {
        return std::ranges::any_of(sites_->neighboursOf(site), [&](std::uint32_t other) {
            const float wetShare = loads_[other].wetShare;
            return wetShare > 0 ? wetShare < 1 : clearanceOf(other) == Clearance::Open;
        });
    }

    /// The connected sites of that clearance which lack their load, and border on liquid.
    std::vector<std::vector<std::uint32_t>> partsOf(Clearance clearance) {
        isTaken_.assign(loads_.size(), false);
        const auto take = [&](std::uint32_t site, std::vector<std::uint32_t>& part) {
            if (isTaken_[site] || !lacksLoad(site) || clearanceOf(site) != clearance) return;
            isTaken_[site] = true;
            part.push_back(site);
        };
        std::vector<std::vector<std::uint32_t>> parts;
        for (const std::uint32_t seed : seeds_) {
            std::vector<std::uint32_t> part;
            take(seed, part);
            for (std::size_t next = 0; next < part.size(); ++next) {
                for (const std::uint32_t site : sites_->neighboursOf(part[next])) take(site, part);
            }
            if (!part.empty()) parts.push_back(std::move(part));
        }
        return parts;
    }

    const FaceSites* sites_;
    std::span<const SiteLoad> loads_;
    std::vector<std::optional<Clearance>> clearances_;
    std::vector<bool> isTaken_;
    std::vector<std::uint32_t> seeds_;
};

}  // namespace

std::vector<GapPressure> findGapPressures(const FaceSites& sites, std::span<const SiteLoad> loads, const Vec3d& gravity,
                                          double spacing) {
    GapFinder finder(sites, loads);
    std::vector<GapPressure> pressures;
    for (std::vector<std::uint32_t>& members : finder.findAll()) {
        Gap gap{std::move(members)};
        for (const std::uint32_t member : gap.sites) {
            for (const std::uint32_t site : sites.neighboursOf(member)) {
                if (finder.isInGap(site)) continue;
                const bool isWet = loads[site].wetShare >= wetRim;
                const Vec3d place = sites.placeOf(site);
                const double pressure = isWet ? loads[site].pressure / loads[site].wetShare : 0;
                (isWet ? gap.wetRim : gap.dryRim).push_back({place, pressure - glm::dot(gravity, place)});
            }
        }
        fill(std::move(gap), sites, loads, gravity, spacing, pressures);
    }
    return pressures;
}

}  // namespace spindrift::inline bodies
