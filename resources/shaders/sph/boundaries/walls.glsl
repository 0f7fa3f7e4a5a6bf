// The solids, and then the emitters' pistons.

// As GpuWall in core/sph/gpu/records.h.
struct Wall {
    mat4 pose;  // of its layer of points
    vec3 low;   // the box that the layer reaches, in its own frame
    uint firstCell;
    vec3 high;
    uint traits;
    vec3 origin;  // of its grid
    float stretch;
    ivec3 size;
    float face;  // a piston's points stand at z x stretch + face
    vec3 center;
    float adhesion;  // Akinci's affinity, or for ISPH the cosine of the contact angle
    vec3 linear;     // velocity; a piston has that of its jet
    float radius;
    vec3 angular;
    float strokeSpeed;
    vec3 linearAnswer;  // what a trial impulse would change a free body's velocity by
    float roughness;
    vec3 angularAnswer;  // times the radius
};

READS(Wall, wall);
uniform uint wallCount;

bool has(uint w, uint traits) {
    return (wall[w].traits & traits) == traits;
}

// In radii.
vec3 armTo(uint w, vec3 point) {
    return (point - wall[w].center) / wall[w].radius;
}

vec3 wallVelocityAt(uint w, vec3 point) {
    return wall[w].linear + cross(wall[w].angular, point - wall[w].center);
}

vec3 answerAt(uint w, vec3 point) {
    return wall[w].linearAnswer + cross(wall[w].angularAnswer, armTo(w, point));
}

// The part of a face or a gradient that points at a piston's front.
float towardsFront(uint w, vec3 vector) {
    return max(-dot(vector, wall[w].pose[2].xyz), 0.0);
}

// vector . the wall's velocity. Of a piston only the front moves.
float flowAt(uint w, vec3 point, vec3 vector) {
    return has(w, isPiston) ? -towardsFront(w, vector) * wall[w].strokeSpeed : dot(vector, wallVelocityAt(w, point));
}
