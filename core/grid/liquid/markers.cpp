#include "core/grid/liquid/markers.h"

namespace spindrift::grid {
namespace {

constexpr float leastRoom = 0.3F;    // in less, too few markers fit to tell how full it is
constexpr float spreadShare = 0.8F;  // of a cell's excess in one step; less keeps the volume worse
constexpr float mostExcess = 1.5F;   // cells, so that one step does not throw markers far

}  // namespace

MarkerTransfer::MarkerTransfer(const GridSetup& setup)
    : setup_(setup), room_(setup.cells), filled_(setup.cells), liquid_(setup.cells), masses_(facesOf(setup.cells)) {}

/// It is what a full lattice of markers would give, so that liquid at rest is full to the walls.
void MarkerTransfer::findRoom(const CutCells& solids) {
    constexpr std::array weights{0.125F, 0.375F, 0.375F, 0.125F};
    static_assert(markersAcross == 2);
    const Extent lattice{markersAcross * setup_.cells.size, setup_.cells.periodic};
    forEachNode(setup_.cells.size, [&](const Node& cell) {
        const bool isClear = solids.distanceOfCell(cell) > 1.5F;
        float room = 0;
        walkNodes(Node(0), Node(4), [&](const Node& offset) {
            const Node point = lattice.wrapped(markersAcross * cell + offset - 1);
            if (lattice.contains(point) && (isClear || solids.distanceAt((Vec2(point) + 0.5F) / 2.0F) > 0))
                room += weights.at(offset.x) * weights.at(offset.y);
        });
        room_[cell] = room;
    });
    intoSolids_.plan(room_, leastRoom, 2);
    // The gap that opens under a body is too narrow for markers at first. As air, it would drain the pressure around
    // it.
    if (solids.hasMovers()) intoSolids_.continueThrough(solids.apertures());
    cutByMovers_.clear();
    walkNodes(Node(0), solids.hasMovers() ? setup_.cells.size : Node(0), [&](const Node& cell) {
        if (room_[cell] > leastRoom && solids.distanceOfCell(cell) < 1) cutByMovers_.push_back(cell);
    });
}

/// So few markers fit in a cut cell that one which a solid uncovers may have none. It is no air if all the roomier
/// cells around it are liquid.
void MarkerTransfer::fillChanceHoles() {
    constexpr float justLiquid = 0.6F;
    std::vector<Node> holes;
    for (const Node& cell : cutByMovers_) {
        if (liquid_[cell] >= justLiquid) continue;
        float driest = std::numeric_limits<float>::infinity();
        walkNodes(cell - 1, cell + 2, [&](const Node& near) {
            const Node other = setup_.cells.wrapped(near);
            if (setup_.cells.contains(other) && room_[other] > room_[cell]) driest = std::min(driest, liquid_[other]);
        });
        if (driest >= justLiquid && std::isfinite(driest)) holes.push_back(cell);
    }
    for (const Node& cell : holes) liquid_[cell] = justLiquid;
}

void MarkerTransfer::velocityToGrid(std::span<const Marker> markers, int axis, Grid& velocity) {
    Grid& mass = masses_[axis];
    mass.fill(0);
    velocity.fill(0);
    for (const Marker& marker : markers) {
        forEachCorner(mass.locate(marker.position - faceMiddle(axis)),
                      [&](const Node& face, float weight, const Vec2& arm) {
                          mass[face] += weight;
                          velocity[face] += weight * (marker.velocity[axis] + glm::dot(marker.affine[axis], arm));
                      });
    }
    mass.fold();
    velocity.fold();
    walkNodes(Node(0), mass.extent().size, [&](const Node& face) { velocity[face] /= std::max(mass[face], 1e-12F); });
    velocity.extend();
}

void MarkerTransfer::scalarsToGrid(std::span<const Marker> markers, AdvectedScalars& scalars) {
    filled_.fill(0);
    for (int part = 0; part < scalarCount; ++part) scalars[part].fill(0);
    for (const Marker& marker : markers) {
        forEachCorner(filled_.locate(marker.position - cellMiddle), [&](const Node& cell, float weight, const Vec2&) {
            filled_[cell] += markerArea * weight;
            scalars.set(cell, scalars.at(cell) + markerArea * weight * marker.scalars);
        });
    }
    filled_.fold();
    for (int part = 0; part < scalarCount; ++part) scalars[part].fold();
    walkNodes(Node(0), setup_.cells.size, [&](const Node& cell) {
        if (filled_[cell] > 0) scalars.set(cell, scalars.at(cell) / filled_[cell]);
        liquid_[cell] = room_[cell] > leastRoom ? filled_[cell] / room_[cell] : 0;
    });
    fillChanceHoles();
    intoSolids_.apply(liquid_);
    liquid_.extend();
    // The air takes the liquid's colour, so that the picture has no fringe.
    intoAir_.plan(filled_, 0, 2);
    for (int part = 0; part < scalarCount; ++part) {
        intoAir_.apply(scalars[part]);
        scalars[part].extend();
    }
}

void MarkerTransfer::toGrid(std::span<const Marker> markers, Faces& velocity, AdvectedScalars& scalars) {
    // One thread for each grid, so that every sum has one order.
    const auto spread = [&](std::size_t task) {
        const int axis = static_cast<int>(task) - 1;
        axis < 0 ? scalarsToGrid(markers, scalars) : velocityToGrid(markers, axis, velocity[axis]);
    };
    forEachIndex(3, spread, 1);
}

void MarkerTransfer::findExcess(Grid& excess) const {
    forEachNode(setup_.cells.size, [&](const Node& cell) {
        excess[cell] = 0;
        if (room_[cell] <= leastRoom || liquid_[cell] < surfaceLevel) return;
        float driest = 1;
        walkNodes(cell - 1, cell + 2, [&](const Node& other) { driest = std::min(driest, liquid_[other]); });
        // Next to the air a cell is not meant to be full.
        const float least = driest < surfaceLevel ? 0 : -mostExcess;
        excess[cell] = spreadShare * room_[cell] * std::clamp(liquid_[cell] - 1, least, mostExcess);
    });
}

double MarkerTransfer::overlap() const {
    constexpr float noisyFill = 1.3F;  // as full as a cell gets by chance
    return sumRows(setup_.cells.size, [&](int y) {
        const float *filled = filled_.row(y), *room = room_.row(y);
        const auto term = [=](int x, float& /*magnitude*/) { return std::max(filled[x] - noisyFill * room[x], 0.0F); };
        return reduceRow(filled_.width(), term).sum;
    });
}

bool MarkerTransfer::isSprayAt(const Vec2& position) const {
    const Node cell = liquid_.locate(position - cellMiddle).node;
    return std::max({liquid_[cell], liquid_[cell + Node(1, 0)], liquid_[cell + Node(0, 1)], liquid_[cell + 1]}) <
           surfaceLevel;
}

void MarkerTransfer::velocityFromGrid(const Faces& velocity, Marker& marker) {
    for (int axis = 0; axis < 2; ++axis) {
        const Grid& part = velocity[axis];
        const auto [node, share] = part.locate(marker.position - faceMiddle(axis));
        const Vec2 low(part[node], part[node + Node(0, 1)]);
        const Vec2 rise = Vec2(part[node + Node(1, 0)], part[node + 1]) - low;
        const Vec2 ends = low + share.x * rise;
        marker.velocity[axis] = glm::mix(ends.x, ends.y, share.y);
        marker.affine[axis] = {glm::mix(rise.x, rise.y, share.y), ends.y - ends.x};
    }
}

}  // namespace spindrift::grid
