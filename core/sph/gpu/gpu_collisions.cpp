#include "core/sph/gpu/gpu_collisions.h"

#include "core/base/precision.h"

namespace spindrift::sph {
namespace {

constexpr double boxSlack = 2e-4;  // of a node's size: more than the slack at a triangle's edges

/// Appends a node and all that is under it, with each leaf's triangles after the leaf.
void addNodes(const TriangleTree& tree, std::size_t index, const Vec3d& origin, std::vector<GpuNode>& nodes) {
    const TriangleTree::Node& node = tree.nodes()[index];
    const Bounds box = node.box.grown(boxSlack * largest(node.box.size()));
    const std::size_t own = nodes.size();
    nodes.push_back({.low = box.min - origin, .high = box.max - origin, .triangles = node.count});
    if (node.count == 0) {
        addNodes(tree, index + 1, origin, nodes);
        addNodes(tree, node.first, origin, nodes);
    }
    for (const TriangleMesh::Corners& corners :
         std::span(tree.triangles()).subspan(node.count > 0 ? node.first : 0, node.count)) {
        nodes.push_back({.low = corners[0] - origin, .high = corners[1] - origin});
        nodes.push_back({.low = corners[2] - origin});
    }
    nodes[own].skip = static_cast<std::uint32_t>(nodes.size());
}

GpuObstacle addObstacle(const Obstacle& obstacle, std::vector<GpuNode>& nodes) {
    const std::size_t first = nodes.size();
    const Vec3d origin = localOriginOf(obstacle.bounds());
    std::uint32_t kind = GpuObstacle::ofBoxes;
    for (const Bounds& box : obstacle.boxes()) nodes.push_back({.low = box.min - origin, .high = box.max - origin});
    if (const std::optional<SphereShape>& ball = obstacle.ball()) {
        kind = GpuObstacle::ofBall;
        nodes.push_back({.low = ball->center - origin, .high = Vec3d(ball->radius)});
    }
    if (const TriangleTree* tree = obstacle.tree(); tree != nullptr && !tree->nodes().empty()) {
        kind = GpuObstacle::ofTriangles;
        addNodes(*tree, 0, origin, nodes);
    }
    return {.kind = kind, .nodes = {first, nodes.size()}};
}

GpuObstacle placedAt(GpuObstacle obstacle, const Obstacle& source, const Pose& previous, const Pose& pose,
                     const Bounds& swept) {
    const Vec3d origin = localOriginOf(source.bounds());
    obstacle.pose = poseMatrix(measuredFrom(origin, pose));
    obstacle.previousPose = poseMatrix(measuredFrom(origin, previous));
    obstacle.low = swept.min;
    obstacle.high = swept.max;
    return obstacle;
}

}  // namespace

GpuCollisions::GpuCollisions(gl::Compute& compute, const Scene& scene, const Scales& scales, const Walls& walls)
    : compute_(&compute), spacing_(scales.spacing), model_(walls.model()) {
    std::vector<GpuNode> nodes;
    for (const ObstacleSet::Item& item : walls.surroundings().items()) {
        solids_.push_back(addObstacle(item.obstacle, nodes));
        solids_.back().wall = static_cast<std::uint32_t>(solids_.size() - 1);
    }
    for (PlacedShape sink : placed(sphOf(scene).drains)) {
        if (const auto* tank = std::get_if<TankShape>(&sink.shape)) sink.shape = BoxShape{tank->min, tank->max};
        const Obstacle obstacle(sink.shape, 0);
        sinks_.push_back(placedAt(addObstacle(obstacle, nodes), obstacle, sink.pose, sink.pose, sink.bounds));
    }
    // Without them the kernel is far smaller, and more of it runs at once.
    if (std::ranges::any_of(nodes, &GpuNode::triangles)) compute.prepend("#define TRIANGLES");
    compute.upload("node", nodes);
    compute.set("solidCount", static_cast<unsigned>(solids_.size()));
    compute.set("obstacleCount", static_cast<unsigned>(solids_.size() + sinks_.size()));
    compute.set("collisionMargin", static_cast<float>(model_.margin * spacing_));
    compute.set("restitution", static_cast<float>(model_.restitution));
    compute.set("domainLow", Vec3(scales.domain.min));
    compute.set("domainHigh", Vec3(scales.domain.max));
}

void GpuCollisions::follow(const ObstacleSet& solids, std::span<const Body> bodies, float dt) const {
    std::vector<GpuObstacle> obstacles;
    for (const SweptSolid& solid : collisionOrder(solids, bodies, model_.margin * spacing_)) {
        const Body& body = bodies[solid.body];
        const Obstacle& source = solids.items()[solid.body].obstacle;
        obstacles.push_back(placedAt(solids_[solid.body], source, body.previousPose, body.pose, solid.swept));
    }
    obstacles.insert(obstacles.end(), sinks_.begin(), sinks_.end());
    compute_->upload("obstacle", obstacles);
    compute_->set("freeSpeed", freeSpeedOf(model_, bodies, spacing_, dt));
}

}  // namespace spindrift::sph
