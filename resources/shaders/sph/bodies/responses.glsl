// Each free body's inverse inertia with the liquid on it: 6 x 6 numbers, in the units of the tallies.

READS(float, response);

float[6] responseTo(uint w, float impulse[6]) {
    float change[6];
    for (uint row = 0u; row < 6u; ++row) {
        change[row] = 0.0;
        for (uint column = 0u; column < 6u; ++column)
            change[row] += response[36u * w + 6u * row + column] * impulse[column];
    }
    return change;
}
