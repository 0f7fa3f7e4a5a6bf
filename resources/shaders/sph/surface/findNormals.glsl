// The normals and weights of the fit in core/sph/isph/capillarity.cpp, with the contact angle at walls.
#include "links"
#include "surface"

WRITES(vec4, normal);

vec3 withContactAngle(uint i, vec3 own) {
    vec3 away = vec3(0.0);
    float cosine = 0.0;
    FOR_EACH_LINK(k, i) {
        if (spacing * length(link[k].face) <= length(away)) continue;
        away = -spacing * link[k].face;
        cosine = wall[link[k].wall].adhesion;
    }
    float size = length(away);
    if (size == 0.0) return own;
    away /= size;
    vec3 along = own - dot(own, away) * away;
    float lean = max(length(along), faintestNormal);
    vec3 wanted = cosine * away + sqrt(max(1.0 - cosine * cosine, 0.0)) / lean * along;
    return mix(own, wanted, ramp(contactByFace, size) * length(along) / lean);
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    normal[i] = vec4(0.0);
    if (!(surface[i].conductance > 0.0)) return;
    vec3 face = spacing * surface[i].face;
    float opening = length(face);
    normal[i] = vec4(withContactAngle(i, face / max(opening, faintestNormal)), ramp(weightByOpening, opening));
}
