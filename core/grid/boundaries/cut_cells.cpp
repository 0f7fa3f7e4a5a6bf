#include "core/grid/boundaries/cut_cells.h"

namespace spindrift::grid {
namespace {

constexpr float leastAperture = 0.05F;  // a sliver would only make the solve harder

/// The share of a line that lies outside the solids, from the distances at its ends.
float openShare(float first, float second) {
    const float outside = std::max(first, 0.0F) + std::max(second, 0.0F);
    return outside > 0 ? outside / (std::abs(first) + std::abs(second)) : 0;
}

}  // namespace

CutCells::CutCells(const PlaneGrid& grid, std::vector<PlaneSolid> solids, std::vector<SolidState> states)
    : grid_(grid),
      solids_(std::move(solids)),
      hasMovers_(std::ranges::any_of(solids_, &PlaneSolid::moves)),
      fixed_(grid, 2, solids_),
      map_(fixed_),
      distances_({fixed_.raster().count}),
      apertures_(facesOf({grid.cells, grid.periodic})),
      velocity_(apertures_) {
    for (const PlaneSolid& solid : solids_)
        skins_.push_back(solid.body.density ? thinSkinOf(solid.shape, grid.spacing) : ThinSkin{});
    move(std::move(states));
}

void CutCells::move(std::vector<SolidState> states) {
    map_ = fixed_;
    for (int index = 0; const PlaneSolid& solid : solids_) {
        if (solid.moves()) map_.add(solid, index, states[index].pose);
        for (const SphereShape& bead : skins_[index].beads) map_.addPiece(bead, index, states[index].pose);
        ++index;
    }
    forEachNode(distances_.extent().size, [&](const Node& node) { distances_[node] = map_.distanceAt(node); });
    distances_.extend();
    for (int axis = 0; axis < 2; ++axis) {
        const Node across = stepAlong(1 - axis);
        forEachNode(apertures_[axis].extent().size, [&](const Node& face) {
            const Node middle = halfNodeOf(axis, face);
            const float own = distances_[middle];
            const float open =
                own > 1
                    ? 1
                    : (openShare(distances_[middle - across], own) + openShare(own, distances_[middle + across])) / 2;
            apertures_[axis][face] = open < leastAperture ? 0 : open;
        });
        apertures_[axis].wrap();
    }
    accelerate(std::move(states));
}

void CutCells::accelerate(std::vector<SolidState> states) {
    states_ = std::move(states);
    for (int axis = 0; axis < 2; ++axis) {
        forEachNode(apertures_[axis].extent().size, [&](const Node& face) {
            const Node middle = halfNodeOf(axis, face);
            const int owner = apertures_[axis][face] < 1 && hasMovers_ ? ownerAt(middle) : SolidMap::nobody;
            velocity_[axis][face] =
                owner < 0 ? 0
                          : static_cast<float>(states_[owner].velocityAt(grid_.toMetres(Vec2(middle) / 2.0F))[axis]);
        });
        velocity_[axis].wrap();
    }
}

Vec2 CutCells::normalAt(const Vec2& position) const {
    const auto slope = [&](const Vec2& step) { return distanceAt(position + step) - distanceAt(position - step); };
    const Vec2 gradient(slope({0.25F, 0}), slope({0, 0.25F}));
    return glm::length(gradient) > 1e-4F ? glm::normalize(gradient) : Vec2(0);
}

Vec2 CutCells::velocityAt(const Vec2& position) const {
    const int owner =
        hasMovers_ ? ownerAt(glm::clamp(Node(2.0F * position + 0.5F), Node(0), 2 * grid_.cells)) : SolidMap::nobody;
    return owner < 0 ? Vec2(0) : Vec2(states_[owner].velocityAt(grid_.toMetres(position)));
}

std::vector<SolidState> prescribedStatesOf(const PlaneScene& plane, double time, double dt) {
    std::vector<SolidState> states;
    for (const PlaneSolid& solid : plane.solids) {
        SolidState& state = states.emplace_back(SolidState{solid.poseAt(time)});
        if (!solid.motion) continue;
        const Pose before = solid.poseAt(time - dt);
        state.velocity = (state.pose.translation - before.translation) / dt;
        state.spin = rotationVectorOf(state.pose.rotation * glm::transpose(before.rotation)).z / dt;
    }
    return states;
}

}  // namespace spindrift::grid
