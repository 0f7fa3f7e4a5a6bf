// Connected bodies of liquid, by union and find without locks (Jaiganesh and Burtscher, HPDC 2018). A body's root is
// its first particle, whatever the order of the unions.
#include "fixed_point"

// A root's holds the body's sums, and all that any of its particles has marked.
struct Component {
    uint marks;
    uint count;
    int lowest;  // a pressure, as orderOf() gives it
    Fixed residual, density;
    Fixed vector[3];
};

READS(uint, parent);  // `goneId` for a particle that takes no part
READS(Component, component);

const uint isOpen = 1u;  // to gas, or to a free piston
const uint isHeld = 2u;  // by a wall

bool isSealed(uint root) {
    return component[root].marks == isHeld;
}

bool isFlying(uint root) {
    return (component[root].marks & isHeld) == 0u;
}

vec3 vectorOf(uint root) {
    Fixed sums[3] = component[root].vector;
    return vec3(valueOf(sums[0]), valueOf(sums[1]), valueOf(sums[2]));
}

// Turns the bits of floats into integers of the same order, and back.
int orderOf(int bits) {
    return bits >= 0 ? bits : bits ^ 0x7fffffff;
}

Component withNoSums(uint marks) {
    return Component(marks, 0u, 0x7fffffff, noSum, noSum, Fixed[3](noSum, noSum, noSum));
}
