#pragma once

#include <array>

#include "core/sph/particles.h"

// The speed that ISPH's step follows.
namespace spindrift::sph {

inline constexpr double sprayToBulkSpeed = 2.5;

/// The particles that are faster than the top speed / sprayToBulkSpeed, by their squared speeds over its square.
struct SpeedHistogram {
    static constexpr std::uint32_t size = 512;
    struct Bin {
        std::uint32_t inner = 0, outer = 0;  // within the liquid, and on gas
    };

    std::array<Bin, size> bins{};

    void operator+=(const SpeedHistogram& other);
};

SpeedHistogram speedHistogramOf(const Particles& particles, double topSpeed);

/// The top speed of the liquid without its spray, but at least topSpeed / sprayToBulkSpeed. What is faster than this
/// is less than a hundredth of the particles, and has too few within the liquid to be more than drops and thin sheets.
double bulkSpeedOf(const SpeedHistogram& fast, std::size_t particles, double topSpeed);

/// Liquid in a pipe tears if it moves half a spacing in a step. Its pressure is unsteady by 0.15 to 0.6, in bursts;
/// that of an impact by 0.1, and that of an open flow by less than 0.05. So unsteady liquid counts as faster, for a
/// while.
class FollowedSpeed {
public:
    /// Once in each step. The unsteadiness is that of PressureStage.
    double next(double bulkSpeed, double unsteadiness, double typicalSpeed);

    void transfer(Archive& archive) { archive(cautiousSpeed_); }

private:
    double cautiousSpeed_ = 0;  // m/s
};

}  // namespace spindrift::sph
