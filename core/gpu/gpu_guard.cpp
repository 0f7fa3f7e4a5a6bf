#include "core/gpu/gpu_guard.h"

#include <algorithm>

namespace spindrift {
namespace {

constexpr double boxSlack = 2e-4;  // of a node's size: more than the slack at a triangle's edges

/// Appends a node and all that is under it, with each leaf's triangles after the leaf.
void addNodes(const TriangleTree& tree, std::size_t index, std::vector<GpuNode>& nodes) {
    const TriangleTree::Node& node = tree.nodes()[index];
    const Bounds box = node.box.grown(boxSlack * largest(node.box.size()));
    const std::size_t own = nodes.size();
    nodes.push_back({.low = box.min, .high = box.max, .triangles = node.count});
    if (node.count == 0) {
        addNodes(tree, index + 1, nodes);
        addNodes(tree, node.first, nodes);
    }
    for (const TriangleMesh::Corners& corners :
         std::span(tree.triangles()).subspan(node.count > 0 ? node.first : 0, node.count)) {
        nodes.push_back({.low = corners[0], .high = corners[1]});
        nodes.push_back({.low = corners[2]});
    }
    nodes[own].skip = static_cast<std::uint32_t>(nodes.size());
}

GpuObstacle addObstacle(const Obstacle& obstacle, std::vector<GpuNode>& nodes) {
    const std::size_t first = nodes.size();
    GpuObstacle::Kind kind = GpuObstacle::Kind::Boxes;
    for (const Bounds& box : obstacle.boxes()) nodes.push_back({.low = box.min, .high = box.max});
    if (const std::optional<SphereShape>& ball = obstacle.ball()) {
        kind = GpuObstacle::Kind::Ball;
        nodes.push_back({.low = ball->center, .high = Vec3d(ball->radius)});
    }
    if (const TriangleTree* tree = obstacle.tree(); tree != nullptr && !tree->nodes().empty()) {
        kind = GpuObstacle::Kind::Triangles;
        addNodes(*tree, 0, nodes);
    }
    return {.kind = static_cast<std::uint32_t>(kind), .nodes = {first, nodes.size()}};
}

GpuObstacle placedAt(GpuObstacle obstacle, const Pose& previous, const Pose& pose, const Bounds& swept) {
    obstacle.pose = poseMatrix(pose);
    obstacle.previousPose = poseMatrix(previous);
    obstacle.low = swept.min;
    obstacle.high = swept.max;
    return obstacle;
}

}  // namespace

GpuGuard::GpuGuard(gl::Compute& compute, const Scene& scene, const Scales& scales, const Walls& walls)
    : compute_(&compute), spacing_(scales.spacing), rule_(wallRuleOf(walls)) {
    std::vector<GpuNode> nodes;
    for (const Surroundings::Item& item : walls.surroundings().items()) {
        solids_.push_back(addObstacle(item.obstacle, nodes));
        solids_.back().wall = static_cast<std::uint32_t>(solids_.size() - 1);
    }
    for (PlacedShape sink : placed(scene.drains)) {
        if (const auto* tank = std::get_if<TankShape>(&sink.shape)) sink.shape = BoxShape{tank->min, tank->max};
        sinks_.push_back(placedAt(addObstacle(Obstacle(sink.shape, 0), nodes), sink.pose, sink.pose, sink.bounds));
    }
    // Without them the kernel is far smaller, and more of it runs at once.
    if (std::ranges::any_of(nodes, &GpuNode::triangles)) compute.define("TRIANGLES");
    compute.upload("node", nodes);
    compute.set("solidCount", static_cast<unsigned>(solids_.size()));
    compute.set("obstacleCount", static_cast<unsigned>(solids_.size() + sinks_.size()));
    compute.set("guardMargin", static_cast<float>(rule_.margin * spacing_));
    compute.set("bounce", static_cast<float>(rule_.bounce));
    compute.set("domainLow", Vec3(scales.domain.min));
    compute.set("domainHigh", Vec3(scales.domain.max));
}

void GpuGuard::advance(std::size_t particles, const Surroundings& solids, std::span<const Body> bodies,
                       float dt) const {
    std::vector<GpuObstacle> obstacles;
    for (const GuardedSolid& solid : guardOrder(solids, bodies, rule_.margin * spacing_)) {
        const Body& body = bodies[solid.body];
        obstacles.push_back(placedAt(solids_[solid.body], body.previousPose, body.pose, solid.swept));
    }
    obstacles.insert(obstacles.end(), sinks_.begin(), sinks_.end());
    compute_->upload("obstacle", obstacles);
    compute_->set("freeSpeed", freeSpeedOf(rule_, bodies, spacing_, dt));
    compute_->run("advance", particles);
}

}  // namespace spindrift
