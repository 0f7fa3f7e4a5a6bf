// Highway compiles this header once per instruction set, hence the toggling guard.
#if defined(SPINDRIFT_KERNELS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SPINDRIFT_KERNELS_INL_H
#undef SPINDRIFT_KERNELS_INL_H
#else
#define SPINDRIFT_KERNELS_INL_H
#endif

#include <numbers>

#include "core/geometry/lanes-inl.h"
#include "core/sph/neighbour_search.h"

// The kernels that the search can evaluate, at q = distance / support, for a support of two spacings.
HWY_BEFORE_NAMESPACE();
namespace spindrift::HWY_NAMESPACE {

struct KernelValues {
    FloatVector weight;  // W / W(0)
    FloatVector slope;   // volume x dW/dq / q
    FloatVector drag;    // acceleration per difference of velocity, 1/s
};

inline float squaredSupport(const SearchSettings& settings) {
    return supportInSpacings * supportInSpacings * settings.spacing * settings.spacing;
}

class SplineKernels {
public:
    static constexpr float volumeTimesPeak = std::numbers::inv_pi_v<float>;

    HWY_INLINE explicit SplineKernels(const SearchSettings& settings)
        : smoothing_(splat(settings.smoothingRate * volumeTimesPeak)),
          viscosity_(splat(-2 * settings.viscosity / squaredSupport(settings))) {}

    HWY_INLINE KernelValues at(FloatVector q, FloatVector inverseQ) const {
        const SplineValues spline = cubicSpline(q);
        const FloatVector slope = hn::Mul(spline.slope, hn::Mul(inverseQ, splat(volumeTimesPeak)));
        // XSPH (Monaghan 1989) as a rate, plus viscosity after Morris et al. 1997, eq. 10.
        return {spline.value, slope, hn::MulAdd(smoothing_, spline.value, hn::Mul(viscosity_, slope))};
    }

private:
    FloatVector smoothing_, viscosity_;
};

/// Müller, Charypar and Gross 2003: poly6, the gradient of spiky, and the Laplacian of the viscosity kernel.
class MullerKernels {
public:
    /// One over poly6's sum on a lattice, which then has the rest density. The integral would make it 1% higher.
    static constexpr float volumeTimesPeak = 32.0F / 165;
    static constexpr float steepest = 45 / (8 * std::numbers::pi_v<float>);  // volume x 45 / (pi support^3)

    HWY_INLINE explicit MullerKernels(const SearchSettings& settings)
        : drag_(splat(
              steepest / (supportInSpacings * supportInSpacings) *
              (settings.viscosity / (settings.spacing * settings.spacing) + xsphViscosity * settings.smoothingRate))) {}

    HWY_INLINE KernelValues at(FloatVector q, FloatVector inverseQ) const {
        const FloatVector gap = hn::Max(hn::Sub(splat(1), q), splat(0));
        const FloatVector rest = hn::MulAdd(gap, q, gap);  // 1 - q^2
        return {hn::Mul(rest, hn::Mul(rest, rest)), hn::Mul(hn::Mul(splat(-steepest), inverseQ), hn::Mul(gap, gap)),
                hn::Mul(drag_, gap)};
    }

private:
    FloatVector drag_;
};

}  // namespace spindrift::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
