// The relaxation and the momentum of Projection::weightsOf().
vec2 weightsOf(int update) {
    if (!accelerated) return vec2(jacobiRelaxation, 0.0);
    float momentum = float(update) / float(update + 4);
    return vec2(update == 0 ? firstRelaxation : jacobiRelaxation * (1.0 + momentum), momentum);
}
