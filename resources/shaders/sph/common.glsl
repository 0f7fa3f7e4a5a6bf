// Comes before every kernel. Densities are divided by the rest density, and so are pressures.

layout(local_size_x = GROUP_SIZE) in;

// The program finds each buffer by its block's name.
#define READS(Type, name) layout(std430) restrict readonly buffer name##Buffer { Type name[]; }
#define WRITES(Type, name) layout(std430) restrict buffer name##Buffer { Type name[]; }

// As GpuStatus in core/gpu/records.h.
layout(std430) restrict buffer statusBuffer {
    uint groups[3];  // that the next iteration of a solve dispatches
    uint count;      // of particles
    uint leftDomain, sunk, diverged, collected;
    int iterations, restarted;
    uint finished, converged;
    float firstError, lastError, predictedError, back;
    vec4 totals;
} status;

struct Place {
    vec3 position;
    uint id;
};

const uint gone = 0xffffffffu;  // the id of a particle that the next sort drops
const float pi = 3.14159265;

uniform float spacing;  // m
uniform float dt;       // s

// A dispatch has several rows where one would be too long for the driver.
uint groupIndex() {
    return gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
}

uint itemIndex() {
    return groupIndex() * gl_WorkGroupSize.x + gl_LocalInvocationIndex;
}

uint groupsFor(uint items) {
    return (items + gl_WorkGroupSize.x - 1u) / gl_WorkGroupSize.x;
}

bool overlaps(vec3 low, vec3 high, vec3 otherLow, vec3 otherHigh) {
    return all(lessThanEqual(low, otherHigh)) && all(lessThanEqual(otherLow, high));
}

vec3 toWorld(mat4 pose, vec3 local) {
    return mat3(pose) * local + pose[3].xyz;
}

vec3 toLocal(mat4 pose, vec3 world) {
    return (world - pose[3].xyz) * mat3(pose);
}

// W / W(0) and its slope, at q = distance / support.
vec2 cubicSpline(float q) {
    float outer = max(1.0 - q, 0.0);
    float inner = max(1.0 - 2.0 * q, 0.0);
    return vec2(2.0 * outer * outer * outer - inner * inner * inner, 6.0 * (inner * inner - outer * outer));
}

// q and 1 / q, from the square of q.
vec2 distancesOf(float squared) {
    float inverse = inversesqrt(max(squared, 1e-8));
    return vec2(squared * inverse, inverse);
}
