#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/base/vec.h"

namespace spindrift {

/// A number for each degree of freedom: x and y of each particle, then x, y and the angle of each solid.
using Coordinates = std::vector<double>;

inline Vec2d pairAt(const Coordinates& values, std::size_t first) {
    return {values[first], values[first + 1]};
}

inline void addPair(Coordinates& values, std::size_t first, const Vec2d& change) {
    values[first] += change.x;
    values[first + 1] += change.y;
}

struct Phase {
    Coordinates place;
    Coordinates rate;

    void transfer(auto& archive) { archive(place, rate); }
};

/// A particle, or a point that is fixed in a solid.
struct Lug {
    std::uint32_t first = 0;  // its x among the coordinates
    bool turns = false;
    Vec2d arm{0};  // from the centre of mass, before the solid is turned

    Vec2d armIn(const Phase& phase) const;
    Vec2d placeIn(const Phase& phase) const { return pairAt(phase.place, first) + armIn(phase); }
    Vec2d velocityIn(const Phase& phase) const;
    bool operator==(const Lug&) const = default;
};

/// A row of a Jacobian. Entries that it does not need are zero.
struct Gradient {
    static constexpr std::size_t size = 6;

    std::array<std::uint32_t, size> index{};
    std::array<double, size> slope{};

    double dot(const Coordinates& values) const {
        double sum = 0;
        for (std::size_t k = 0; k < size; ++k) sum += slope[k] * values[index[k]];
        return sum;
    }
    void addTo(Coordinates& values, double factor) const {
        for (std::size_t k = 0; k < size; ++k) values[index[k]] += factor * slope[k];
    }
};

/// Of how far `to` lies beyond `from` along a direction that stays put.
Gradient gradientAlong(const Vec2d& direction, const Lug& from, const Lug& to, const Phase& phase);

/// What a gauge shows.
struct GaugeReading {
    double excess;  // over the value at rest
    double rate;
    double bias;  // the excess's acceleration if no coordinate had any: dJ/dt v
    Gradient gradient;
    Vec2d direction{0};  // in which `to` has to move for more
};

/// One measure of the coordinates, which a spring pulls towards its rest and a constraint keeps there.
struct Gauge {
    enum class Kind : std::uint8_t { Distance, Offset, Angle };

    Kind kind = Kind::Distance;
    Lug from, to;
    double rest = 0;
    Vec2d direction{0};        // of an offset
    std::uint32_t corner = 0;  // of an angle, which is between particles

    GaugeReading read(const Phase& phase) const;
};

}  // namespace spindrift
