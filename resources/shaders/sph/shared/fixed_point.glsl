// GLSL 4.3 adds only 32-bit integers atomically, so sums from scattered particles are in fixed point and carry by hand.
// That also makes them the same in any order.

// As GpuFixed in core/sph/gpu/records.h: two's complement, in which the high word counts in `fixedUnit`.
struct Fixed {
    uint low, high;
};

const Fixed noSum = Fixed(0u, 0u);
const float wordRange = 4294967296.0;

Fixed fixedOf(float value) {
    float size = min(abs(value) / fixedUnit, 2e9);
    uint high = uint(size);
    uint low = uint((size - float(high)) * wordRange);
    return value < 0.0 ? Fixed(0u - low, 0u - high - uint(low != 0u)) : Fixed(low, high);
}

// The low word counts as signed, or else a small negative sum would be the difference of two large numbers.
float valueOf(Fixed sum) {
    return fixedUnit * (float(int(sum.high + (sum.low >> 31u))) + float(int(sum.low)) / wordRange);
}

// A function could not take a place in a buffer.
#define ADD_FIXED(sum, value)                                                   \
    {                                                                           \
        Fixed term = fixedOf(value);                                            \
        uint before = term.low != 0u ? atomicAdd(sum.low, term.low) : 0u;       \
        uint carried = term.high + uint(before + term.low < before);            \
        if (carried != 0u) atomicAdd(sum.high, carried);                        \
    }
