#include "core/grid/transport.h"

namespace spindrift {
namespace {

constexpr float longestSweep = 0.95F;  // cells
constexpr float mostSweeps = 16;       // a step that needs more is traced back, which is stable at any length
constexpr float faintest = 1e-14F;     // less would decay into denormal numbers, which are slow

/// The monotonised central slope (van Leer 1977).
inline float limitedSlope(float behind, float ahead) {
    const float size = std::min(std::abs(behind + ahead) / 2, 2 * std::min(std::abs(behind), std::abs(ahead)));
    return behind * ahead > 0 ? std::copysign(size, ahead) : 0;
}

}  // namespace

float topFluxOf(const Faces& flux, const Extent& cells) {
    return sumRows(cells.size,
                   [&](int y) {
                       const float *left = flux[0].row(y), *below = flux[1].row(y), *above = flux[1].row(y + 1);
                       return gatherRow(cells.size.x, [=](int x, float& magnitude) {
                           const auto most = [](float low, float high) {
                               return (std::abs(low) + std::abs(high) + std::abs(low - high)) / 2;
                           };
                           return magnitude = std::max(most(left[x], left[x + 1]), most(below[x], above[x]));
                       });
                   })
        .peak;
}

void Transport::carry(Advection scheme, const Flow& flow, int axis, std::span<const Quantity> quantities) {
    const float sweeps = std::ceil(flow.topFlux * flow.cellsPerSpeed / longestSweep);
    if (quantities.empty() || sweeps == 0) return;
    const Extent& extent = quantities.front().values->extent();
    for (Grid* grid : {&courant_, &lean_, &volume_, &inverseVolume_, &crossing_}) grid->reshape(extent);
    if (scheme == Advection::SemiLagrangian || !(sweeps <= mostSweeps)) {
        traceBack(flow, axis, quantities);
        return;
    }
    // One axis at a time, in turns. Each sweep also moves the nodes' volumes, so that the two together conserve the
    // quantity and make no new extremes (Easter 1993).
    for (int half = 0; half < 2 * static_cast<int>(sweeps); ++half) {
        if (half % 2 == 1) lastAxis_ = 1 - lastAxis_;
        prepareSweep({flow.flux, flow.cellsPerSpeed / sweeps}, axis < 0 ? Node(0) : stepAlong(axis), lastAxis_,
                     half % 2 == 0);
        for (const Quantity& quantity : quantities) {
            quantity.fillGhosts(*quantity.values);
            sweep(*quantity.values, lastAxis_);
        }
    }
}

void Transport::prepareSweep(const Flow& flow, const Node& stagger, int along, bool isFirst) {
    const glm::ivec2 size = volume_.extent().size;
    const Grid& flux = (*flow.flux)[along];
    isFirst ? volume_.fill(1) : volume_.extend();
    forEachRow(size + stepAlong(along), [&, width = size.x + 1 - along, scale = flow.cellsPerSpeed / 2](int y) {
        const float *here = flux.row(y), *beside = flux.row(y - stagger.y) - stagger.x;
        const float *after = volume_.row(y), *before = after - volume_.stride(along);
        float *courant = courant_.row(y), *lean = lean_.row(y);
#pragma omp simd
        for (int x = 0; x < width; ++x) {
            const float crossing = scale * (here[x] + beside[x]);
            const float low = before[x];
            const float high = after[x];
            const float left = 1 - std::abs(crossing) / (crossing > 0 ? low : high);
            courant[x] = crossing;
            lean[x] = left > 0 ? left / 2 : 0;
        }
    });
    forEachRow(size, [&, size](int y) {
        const float *entering = courant_.row(y), *leaving = entering + courant_.stride(along);
        float *volume = volume_.row(y), *inverse = inverseVolume_.row(y);
#pragma omp simd
        for (int x = 0; x < size.x; ++x) {
            const float left = volume[x] + entering[x] - leaving[x];
            volume[x] = left > 1 - longestSweep ? left : 1 - longestSweep;
            inverse[x] = 1 / volume[x];
        }
    });
}

void Transport::sweep(Grid& values, int along) {
    const glm::ivec2 size = values.extent().size;
    const std::ptrdiff_t step = values.stride(along);
    forEachRow(size + stepAlong(along), [&, step, width = size.x + 1 - along](int y) {
        const float *courant = courant_.row(y), *lean = lean_.row(y), *here = values.row(y);
        float* const crossing = crossing_.row(y);
#pragma omp simd
        for (int x = 0; x < width; ++x) {
            const float low = here[x - step];
            const float high = here[x];
            const float before = low - here[x - 2 * step];
            const float after = here[x + step] - high;
            const bool rises = courant[x] > 0;
            const float change = lean[x] * limitedSlope(rises ? before : after, high - low);
            crossing[x] = rises ? low + change : high - change;
        }
    });
    forEachRow(size, [&, step, size](int y) {
        const float *courant = courant_.row(y), *crossing = crossing_.row(y), *inverse = inverseVolume_.row(y);
        float* const here = values.row(y);
#pragma omp simd
        for (int x = 0; x < size.x; ++x) {
            const float own = here[x];
            const float next =
                own + inverse[x] * (courant[x] * (crossing[x] - own) - courant[x + step] * (crossing[x + step] - own));
            here[x] = std::abs(next) < faintest ? 0 : next;
        }
    });
}

/// Stam's stable fluids (1999), with the midpoint rule.
void Transport::traceBack(const Flow& flow, int axis, std::span<const Quantity> quantities) {
    const Vec2 first = axis < 0 ? cellMiddle : faceMiddle(axis);
    const glm::ivec2 size = volume_.extent().size;
    Grid& fromX = courant_;
    Grid& fromY = lean_;
    forEachNode(size, [&](const Node& node) {
        const Vec2 place = Vec2(node) + first;
        const Vec2 middle = place - flow.cellsPerSpeed / 2 * sample(*flow.flux, place);
        const Vec2 start = Vec2(node) - flow.cellsPerSpeed * sample(*flow.flux, middle);
        fromX[node] = start.x;
        fromY[node] = start.y;
    });
    for (const Quantity& quantity : quantities) {
        Grid& values = *quantity.values;
        quantity.fillGhosts(values);
        forEachNode(size, [&](const Node& node) { crossing_[node] = values.sample({fromX[node], fromY[node]}); });
        std::swap(values, crossing_);
    }
}

}  // namespace spindrift
