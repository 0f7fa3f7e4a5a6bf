// As the functions of these names in core/sph/isph/free_surface.cpp.
#include "candidates"
#include "faces"
#include "obstacles"
#include "survey"

READS(Place, place);
READS(vec4, motion);

vec4 ball;  // its centre and radius
bool isTaken;

void consider(uint j) {
    if (isTaken || distance(place[j].position, ball.xyz) > ball.w) return;
    isTaken = !isBarred(ball.xyz, place[j].position);
}

bool isEmpty(vec3 point, float clearance) {
    ball = vec4(point, clearance);
    isTaken = false;
    forEachCandidate(point, 1);
    return !isTaken;
}

bool leavesWall(uint i) {
    if (faces[i].area == 0.0) return false;
    vec3 velocity = motion[i].xyz + dt * gravity;
    float parting = (survey[i].wallFlow - dot(faces[i].walls, velocity)) / faces[i].area;
    return parting > 0.0 && motion[i].w < slightHold * spacing * (length(gravity) + parting / dt);
}
