#pragma once

#include "core/grid/cargo_field.h"
#include "core/simulation/tool.h"

namespace spindrift {

/// At the middle of each cell, in 1/s. The velocity's ghosts must be set.
void findVorticity(const GridSetup& setup, const Faces& velocity, Grid& vorticity);

/// Boussinesq's approximation: the cargo changes the fluid's weight and not its inertia.
void applyBuoyancy(const GridSetup& setup, CargoField& cargo, float dt, Faces& velocity);

/// The pressure just outside a curved surface is higher than the air's (Kang, Fedkiw and Liu 2000).
void applyTension(const GridSetup& setup, const Grid& liquid, float dt, GridFlow& flow);

/// Spins eddies up about their own centres (Fedkiw, Stam and Jensen 2001).
class Confinement {
public:
    void apply(const GridSetup& setup, float dt, Faces& velocity);

private:
    Grid vorticity_;
    std::array<Grid, 2> push_;
};

/// Follows the user's tool, and takes the fluid around it along.
class Hand {
public:
    void hold(const std::optional<Tool>& tool);
    /// `lag` is the time in s by which it trails the tool.
    void apply(const GridSetup& setup, double lag, float dt, Faces& velocity);

private:
    std::optional<Tool> tool_;
    Vec2d place_{0};  // m
};

}  // namespace spindrift
