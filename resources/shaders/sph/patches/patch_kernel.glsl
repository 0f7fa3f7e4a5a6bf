// As core/sph/isph/wall_sums.cpp.

READS(vec4, wallNormal);  // of each patch, towards the liquid

// 1 - r^2 / reach^2; the patches' kernel K is its square.
float restOf(vec3 offset) {
    return max(1.0 - squareOf(offset / (patchReachInSpacings * spacing)), 0.0);
}

// Of a patch, for a particle that is `height` in front of it.
float visibleShare(float height) {
    return clamp(height / (horizonWidth * spacing) + 0.5, 0.0, 1.0);
}
