// As core/sph/kernels-inl.h.

uniform float inverseSquaredSupport;

#ifdef MULLER
const float volumeTimesPeak = 32.0 / 165.0;
const float steepest = 45.0 / (8.0 * pi);
#else
const float volumeTimesPeak = 1.0 / pi;
#endif

// The square of q = distance / support.
float squaredShare(vec3 offset) {
    return dot(offset, offset) * inverseSquaredSupport;
}

// W / W(0), and volume x dW/dq / q. Both are zero out of reach.
vec2 kernelAt(vec2 distances) {
#ifdef MULLER
    float gap = max(1.0 - distances.x, 0.0);
    float rest = gap * distances.x + gap;
    return vec2(rest * rest * rest, -steepest * distances.y * gap * gap);
#else
    return cubicSpline(distances.x) * vec2(1.0, distances.y * volumeTimesPeak);
#endif
}

// Volume x the gradient of W_ij, for the offset x_i - x_j.
vec3 gradientAt(vec3 offset) {
    return kernelAt(distancesOf(squaredShare(offset))).y * inverseSquaredSupport * offset;
}
