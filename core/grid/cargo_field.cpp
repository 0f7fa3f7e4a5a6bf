#include "core/grid/cargo_field.h"

#include "core/grid/sides.h"

namespace spindrift {

CargoField::CargoField(const GridSetup& setup) : setup_(setup) {
    parts_.fill(Grid(setup.cells));
    enclose();
}

void CargoField::enclose() {
    const PlaneScene& plane = setup_.plane;
    const auto hasColor = [](const auto& objects) {
        return std::ranges::any_of(objects, [](const auto& object) { return object.color.has_value(); });
    };
    const auto [coldest, warmest] = temperatureRangeOf(plane);
    hasDye_ =
        hasDye_ || plane.freeSurface || hasColor(plane.sides) || hasColor(plane.patches) || hasColor(plane.emitters);
    hasHeat_ = hasHeat_ || coldest < warmest;
    hasWarmWalls_ =
        std::ranges::any_of(plane.sides, [](const Side& side) { return side.isWall() && side.temperature; }) ||
        std::ranges::any_of(plane.solids, [](const PlaneSolid& solid) { return solid.temperature.has_value(); });
    isAssembled_ = false;
}

bool CargoField::diffuses() const {
    return (hasDye_ && setup_.plane.dye.diffusivity > 0) ||
           (hasHeat_ && (hasWarmWalls_ || setup_.plane.heat.diffusivity > 0));
}

Diffusion::Site CargoField::siteOf(const CutCells& solids, const Grid* liquid, bool isHeat, const Node& cell) const {
    using Role = Diffusion::Site::Role;
    const PlaneScene& plane = setup_.plane;
    if (!setup_.cells.contains(cell)) {
        const int axis = cell.x < 0 || cell.x >= setup_.cells.size.x ? 0 : 1;
        const Side& side = plane.sides.at(2 * axis + (cell[axis] > 0 ? 1 : 0));
        if (!isHeat || !side.isWall() || !side.temperature) return {};
        return {Role::OnSide, 0.5F, tintOf(side, plane.heat).value[heatPart]};
    }
    const Node middle = CutCells::halfNodeOf(-1, cell);
    const float distance = solids.distances()[middle];
    if (distance > 0)
        return {liquid == nullptr || (*liquid)[cell] >= surfaceLevel ? Role::Free : Role::Absent, distance};
    const int owner = solids.ownerAt(middle);
    if (!isHeat || owner < 0 || !solids.solids()[owner].temperature) return {};
    return {Role::InSolid, distance, tintOf(solids.solids()[owner], plane.heat).value[heatPart], owner};
}

/// With no diffusivity a warm wall would do nothing. The cells next to it take its temperature instead.
void CargoField::touchWalls(const CutCells& solids) {
    const auto touch = [&](const Node& cell, const auto& wall) {
        if (wall.temperature) parts_[heatPart][cell] = tintOf(wall, setup_.plane.heat).value[heatPart];
    };
    forEachRim(setup_.plane, setup_.cells, [&](const Rim& rim) {
        if (rim.side->isWall()) touch(rim.node, *rim.side);
    });
    forEachNode(setup_.cells.size, [&](const Node& cell) {
        const Node middle = CutCells::halfNodeOf(-1, cell);
        if (solids.distances()[middle] < 0.75F) touch(cell, solids.solids()[solids.ownerAt(middle)]);
    });
}

SolveResult CargoField::diffuse(const CutCells& solids, const Grid* liquid, float dt) {
    const PlaneScene& plane = setup_.plane;
    SolveResult result;
    for (int part = 0; part < cargoParts; ++part) {
        const bool isHeat = part == heatPart;
        const double diffusivity = isHeat ? plane.heat.diffusivity : plane.dye.diffusivity;
        if (!isUsed(part) || diffusivity == 0) continue;
        Diffusion& diffusion = isHeat ? heat_ : dye_;
        if (!isAssembled_ && (isHeat || part == 0))
            diffusion.assemble(setup_.cells, [&](const Node& cell) { return siteOf(solids, liquid, isHeat, cell); });
        const auto number = static_cast<float>(diffusivity * dt / setup_.spacing / setup_.spacing);
        result += diffusion.apply(parts_[part], std::max(number, 1e-12F), setup_.maxIterations);
    }
    isAssembled_ = true;
    if (hasWarmWalls_ && plane.heat.diffusivity == 0) touchWalls(solids);
    return result;
}

}  // namespace spindrift
