#pragma once

#include "core/grid/cargo.h"
#include "core/grid/grid_flow.h"

namespace spindrift {

/// The dye and the heat in each cell.
class CargoField {
public:
    explicit CargoField(const GridSetup& setup);

    Grid& operator[](int part) { return parts_[part]; }
    const Grid& operator[](int part) const { return parts_[part]; }
    /// Whether anything in the scene has given it a value.
    bool isUsed(int part) const { return part == heatPart ? hasHeat_ : hasDye_; }

    Vec4 at(const Node& cell) const { return {parts_[0][cell], parts_[1][cell], parts_[2][cell], parts_[3][cell]}; }
    void set(const Node& cell, const Vec4& cargo) {
        for (int part = 0; part < cargoParts; ++part) parts_[part][cell] = cargo[part];
    }

    /// Call it when the setup has changed, or the solids or the liquid have moved.
    void enclose();
    /// Whether diffuse() would do anything.
    bool diffuses() const;
    SolveResult diffuse(const CutCells& solids, const Grid* liquid, float dt);

    void transfer(auto& archive) { archive(parts_); }

private:
    Diffusion::Site siteOf(const CutCells& solids, const Grid* liquid, bool isHeat, const Node& cell) const;
    void touchWalls(const CutCells& solids);

    const GridSetup& setup_;
    std::array<Grid, cargoParts> parts_;
    Diffusion dye_, heat_;
    bool hasDye_ = false;
    bool hasHeat_ = false;
    bool hasWarmWalls_ = false;
    bool isAssembled_ = false;
};

}  // namespace spindrift
