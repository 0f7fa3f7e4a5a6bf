// The cubic spline (Monaghan 1992), or poly6 and spiky (Mueller et al. 2003), as in core/sph/neighbours/kernels-inl.h.

uniform float inverseSquaredSupport;

// The square of q = distance / support.
float squaredQ(vec3 offset) {
    return dot(offset, offset) * inverseSquaredSupport;
}

// W / W(0), and volume x dW/dq / q. Both are zero out of reach.
vec2 kernelAt(vec2 distances) {
    if (!poly6Spiky) return cubicSpline(distances.x) * vec2(1.0, distances.y * volumeTimesPeak);
    float gap = max(1.0 - distances.x, 0.0);
    float rest = gap * distances.x + gap;
    return vec2(rest * rest * rest, -spikySlope * distances.y * gap * gap);
}

// ISPH's w_ij = spacing^2 |A_ij| / r_ij.
float conductanceAt(vec3 offset) {
    return slopeToConductance * kernelAt(distancesOf(squaredQ(offset))).y;
}

// Volume x the gradient of W_ij, for the offset x_i - x_j.
vec3 gradientAt(vec3 offset) {
    return kernelAt(distancesOf(squaredQ(offset))).y * inverseSquaredSupport * offset;
}
