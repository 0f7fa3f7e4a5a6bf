// What the fluid does to each wall. Impulses are over a particle's mass and the typical speed, and arms are in radii.
#include "fixed_point"
#include "walls"

// As GpuTally in core/sph/gpu/records.h.
struct Tally {
    Fixed load[6];      // an impulse that the wall takes as it is, and its moment
    Fixed push[6];      // one that a free body shares with the liquid on it
    Fixed inertia[36];  // of that liquid; the upper triangle
    uint blocked;       // new particles that found their place taken
    uint touchesPocket;
};

WRITES(Tally, tally);

float[6] leverOf(uint w, vec3 position, vec3 vector) {
    vec3 moment = cross(armTo(w, position), vector);
    return float[6](vector.x, vector.y, vector.z, moment.x, moment.y, moment.z);
}

// The wall takes the opposite of a particle's change of velocity, if anything asks about its load.
void react(uint w, vec3 position, vec3 change) {
    if (!has(w, reportsLoad) || has(w, isPiston)) return;
    float lever[6] = leverOf(w, position, -change / typicalSpeed);
    for (int k = 0; k < 6; ++k) ADD_FIXED(tally[w].load[k], lever[k]);
}

// A piston feels only the pressure on its front.
void loadPiston(uint w, vec3 face, float pressure) {
    ADD_FIXED(tally[w].load[0], dt * pressure * towardsFront(w, face) / typicalSpeed);
}

void addPush(uint w, vec3 position, vec3 impulse) {
    float lever[6] = leverOf(w, position, impulse / typicalSpeed);
    for (int k = 0; k < 6; ++k) ADD_FIXED(tally[w].push[k], lever[k]);
}

// Of a mass that follows the body along one direction.
void addInertia(uint w, vec3 position, vec3 direction, float mass) {
    float lever[6] = leverOf(w, position, direction);
    for (int row = 0; row < 6; ++row) {
        for (int column = row; column < 6; ++column)
            ADD_FIXED(tally[w].inertia[6 * row + column], mass * lever[row] * lever[column]);
    }
}
