#include "core/bodies/spatial_matrix.h"

namespace spindrift::inline bodies {

SpatialMatrix SpatialMatrix::inverse() const {
    std::array<Screw, size> left = columns;
    SpatialMatrix right;
    for (int part = 0; part < size; ++part) right.columns.at(part) = Screw::unit(part);
    for (int pivot = 0; pivot < size; ++pivot) {
        const double scale = 1 / left.at(pivot)[pivot];
        left.at(pivot) = left.at(pivot) * scale;
        right.columns.at(pivot) = right.columns.at(pivot) * scale;
        for (int other = 0; other < size; ++other) {
            if (other == pivot) continue;
            const double factor = left.at(other)[pivot];
            left.at(other) -= left.at(pivot) * factor;
            right.columns.at(other) -= right.columns.at(pivot) * factor;
        }
    }
    return right;
}

}  // namespace spindrift::inline bodies
