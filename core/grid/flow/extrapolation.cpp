#include "core/grid/flow/extrapolation.h"

namespace spindrift::grid {

void Extrapolation::plan(const Grid& measure, float least, int layers) {
    const Extent& extent = measure.extent();
    layers_.reshape(extent);
    layers_.fill(unreached);
    forEachNode(extent.size, [&](const Node& node) { layers_[node] = measure[node] > least ? 0 : unreached; });
    layers_.wrap();
    order_.clear();
    walkNodes(Node(0), extent.size, [&](const Node& node) {
        const auto isKnown = [&](const Node& way) { return layers_[node + way] == 0; };
        if (layers_[node] == 0 || std::ranges::none_of(fourWays, isKnown)) return;
        layers_[node] = 1;
        order_.push_back(node);
    });
    for (std::size_t next = 0; next < order_.size() && layers_[order_[next]] < static_cast<float>(layers); ++next) {
        for (const Node& way : fourWays) reach(Node(order_[next]), way);
    }
}

void Extrapolation::continueThrough(const Faces& apertures) {
    std::size_t next = 0;
    while (next < order_.size()) {  // reach() appends to it
        const Node from = order_[next++];
        for (const Node& way : fourWays) {
            if (apertures[std::abs(way.y)][from + glm::max(way, 0)] > 0) reach(from, way);
        }
    }
}

void Extrapolation::reach(const Node& from, const Node& way) {
    const Node node = layers_.extent().wrapped(from + way);
    if (!layers_.extent().contains(node) || layers_[node] != unreached) return;
    layers_[node] = layers_[from] + 1;
    order_.push_back(node);
}

void Extrapolation::apply(Grid& values) const {
    for (const Node& node : order_) {
        float sum = 0;
        float count = 0;
        for (const Node& way : fourWays) {
            const Node other = values.extent().wrapped(node + way);
            if (layers_[other] >= layers_[node]) continue;
            sum += values[other];
            ++count;
        }
        values[node] = sum / count;
    }
}

}  // namespace spindrift::grid
