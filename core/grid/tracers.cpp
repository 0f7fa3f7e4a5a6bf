#include "core/grid/tracers.h"

#include "core/grid/sides.h"

namespace spindrift {
namespace {

constexpr std::size_t tracerCount = 2500;
constexpr int mostTries = 8;

}  // namespace

Tracers::Tracers(const GridSetup& setup, const GridFlow& flow) : setup_(setup), flow_(flow), places_(tracerCount) {
    for (Vec2& place : places_) place = anywhere();
}

Vec2 Tracers::anywhere() {
    Vec2 place(0);
    for (int k = 0; k == 0 || (k < mostTries && flow_.solids().distanceAt(place) < 0); ++k)
        place = Vec2{chance_(), chance_()} * Vec2(setup_.cells.size);
    return place;
}

void Tracers::advect(float dt) {
    const float cellsPerSpeed = dt / setup_.spacing;
    forEachIndex(
        places_.size(),
        [&](std::size_t i) { places_[i] = setup_.wrapped(drifted(flow_.velocity(), places_[i], cellsPerSpeed)); },
        tracerCount / 4);

    std::vector<Rim> inlets;
    std::vector<float> totals;  // of the flow through each and those before it
    forEachRim(setup_.plane, setup_.cells, [&](const Rim& rim) {
        const float entering = -flow_.flux()[rim.axis][rim.face()] * static_cast<float>(rim.outward[rim.axis]);
        if (entering <= 0) return;
        inlets.push_back(rim);
        totals.push_back(entering + (totals.empty() ? 0 : totals.back()));
    });
    for (Vec2& place : places_) {
        const bool hasLeft = glm::clamp(place, Vec2(0), Vec2(setup_.cells.size)) != place;
        if (hasLeft && !inlets.empty()) {
            const Rim& rim = inlets[std::ranges::lower_bound(totals, chance_() * totals.back()) - totals.begin()];
            place = Vec2(rim.face()) + chance_() * Vec2(stepAlong(1 - rim.axis));
            place[rim.axis] += chance_() * cellsPerSpeed * flow_.flux()[rim.axis][rim.face()];
        } else if (hasLeft || flow_.solids().distanceAt(place) < 0) {
            place = anywhere();
        }
    }
}

void Tracers::addTo(Frame& frame) const {
    for (std::uint32_t id = 0; const Vec2& place : places_) {
        frame.ids.push_back(id++);
        frame.positions.emplace_back(setup_.grid.toMetres(place), 0);
        frame.velocities.emplace_back(sample(flow_.velocity(), place), 0);
    }
}

}  // namespace spindrift
