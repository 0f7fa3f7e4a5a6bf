#pragma once

#include "core/geometry/plane/thin_skin.h"
#include "core/grid/grid.h"
#include "core/grid/model/solid_map.h"

namespace spindrift::grid {

/// Where a solid is, and how it moves.
struct SolidState {
    Pose pose;
    Vec2d velocity{0};  // of the centre, m/s
    double spin = 0;    // radians/s
    Vec2d center{0};    // in its own frame

    // Of a free body. The triples are for x, y and the rotation about its centre.
    Vec2d period{0};   // m after which the plane repeats along each axis, or 0
    Vec3d inertia{0};  // zero if it does not give way to the fluid
    Vec3d impulse{0};  // that it takes in the next projection, besides the fluid's

    /// From the nearest image of the centre.
    Vec2d armTo(const Vec2d& position) const {
        Vec2d arm = position - Vec2d(pose.toWorld({center, 0}));
        for (int axis = 0; axis < 2; ++axis) {
            if (period[axis] > 0) arm[axis] = std::remainder(arm[axis], period[axis]);
        }
        return arm;
    }
    Vec2d velocityAt(const Vec2d& position) const { return velocity + spin * leftPerp(armTo(position)); }
};

/// The solids as the grid sees them (Ng, Min and Gibou 2009). A face's aperture A is the share that they leave open,
/// and the flux through it is A u + (1 - A) u_solid.
class CutCells {
public:
    CutCells(const PlaneGrid& grid, std::vector<PlaneSolid> solids, std::vector<SolidState> states);

    /// One state for each solid. Only those that move are placed again.
    void move(std::vector<SolidState> states);
    /// The same, for states that differ only in their velocities.
    void accelerate(std::vector<SolidState> states);

    bool hasSolids() const { return !solids_.empty(); }
    bool hasMovers() const { return hasMovers_; }
    const std::vector<PlaneSolid>& solids() const { return solids_; }
    const std::vector<SolidState>& states() const { return states_; }

    /// That a free body has on the grid.
    const ThinSkin& skinOf(std::size_t solid) const { return skins_[solid]; }

    const Faces& apertures() const { return apertures_; }
    /// Of the nearest solid, across each face.
    const Faces& velocity() const { return velocity_; }
    /// In cells, and negative in a solid. Its nodes are half a cell apart, from the domain's corner.
    const Grid& distances() const { return distances_; }

    /// The node of distances() at a face.
    static Node halfNodeOf(int axis, const Node& face) { return 2 * face + stepAlong(1 - axis); }
    float distanceOfCell(const Node& cell) const { return distances_[2 * cell + 1]; }
    /// The index of the nearest solid, within SolidMap::reach.
    int ownerAt(const Node& halfNode) const { return map_.ownerAt(halfNode); }
    /// Visits each face across `axis` that a solid covers in part or whole, with that solid's index.
    template <class Visit>
    void forEachCoveredFace(int axis, const Visit& visit) const {
        walkNodes(Node(0), apertures_[axis].extent().size, [&](const Node& face) {
            const int owner = apertures_[axis][face] < 1 ? ownerAt(halfNodeOf(axis, face)) : SolidMap::nobody;
            if (owner >= 0) visit(face, owner);
        });
    }
    float distanceAt(const Vec2& position) const { return distances_.sample(2.0F * position); }
    /// Out of the nearest solid; zero where that is not known.
    Vec2 normalAt(const Vec2& position) const;
    Vec2 velocityAt(const Vec2& position) const;

private:
    PlaneGrid grid_;
    std::vector<PlaneSolid> solids_;
    std::vector<SolidState> states_;
    std::vector<ThinSkin> skins_;
    bool hasMovers_;
    SolidMap fixed_, map_;
    Grid distances_;
    Faces apertures_, velocity_;
};

/// As their motions have them in the step that ends at `time`.
std::vector<SolidState> prescribedStatesOf(const PlaneScene& plane, double time, double dt);

}  // namespace spindrift::grid
