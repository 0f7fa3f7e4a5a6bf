// As core/geometry/obstacle.cpp. A box is a node, and so is a ball, with its radius in high.x.
#include "triangles"

// As GpuObstacle in core/sph/gpu/records.h.
struct Obstacle {
    mat4 pose;
    mat4 previousPose;
    vec3 low;  // the box that it sweeps in this step, with room for the margin
    uint kind;
    vec3 high;
    uint wall;
    uvec2 nodes;
};

READS(Obstacle, obstacle);
uniform uint solidCount;  // the obstacles after them are sinks

Contact enterBox(vec3 low, vec3 high, vec3 from, vec3 to) {
    if (!overlaps(low, high, min(from, to), max(from, to))) return noContact;
    vec3 path = to - from;
    bool inside = overlaps(low, high, from, from);
    // From outside, the face entered is the last one that the path gets behind; from inside, it is the nearest.
    float best = -1e30;
    float leave = 1.0;
    vec3 normal = vec3(0.0);
    for (int face = 0; face < 6; ++face) {
        vec3 outward = vec3(equal(ivec3(0, 1, 2), ivec3(face / 2))) * (face % 2 == 1 ? 1.0 : -1.0);
        float ahead = dot(from - (face % 2 == 1 ? high : low), outward);
        float approach = -dot(path, outward);
        if (approach < 0.0) leave = min(leave, ahead / approach);
        if (!inside && approach <= 0.0) continue;
        float score = inside ? ahead : ahead / approach;
        if (score > best) {
            best = score;
            normal = outward;
        }
    }
    if (!inside && best > leave) return noContact;
    float fraction = inside ? 0.0 : best;
    vec3 point = mix(from + fraction * path, high, greaterThan(normal, vec3(0.0)));
    return Contact(fraction, mix(point, low, lessThan(normal, vec3(0.0))), normal);
}

Contact enterSphere(vec3 center, float radius, vec3 from, vec3 to) {
    vec3 path = (to - from) / radius;
    vec3 offset = (from - center) / radius;
    float clearance = dot(offset, offset) - 1.0;
    float fraction = 0.0;
    if (clearance > 0.0) {
        float approach = -dot(offset, path);
        float discriminant = approach * approach - dot(path, path) * clearance;
        if (approach <= 0.0 || discriminant < 0.0) return noContact;
        fraction = clearance / (approach + sqrt(discriminant));
        if (fraction > 1.0) return noContact;
    }
    vec3 outward = offset + fraction * path;
    vec3 normal = outward == vec3(0.0) ? vec3(0.0, 1.0, 0.0) : normalize(outward);
    return Contact(fraction, center + radius * normal, normal);
}

// Boxes and spheres are grown by the margin. Triangles are not, and keepClear() makes up for that.
Contact contactAt(uint o, vec3 from, vec3 to, float margin) {
    uvec2 nodes = obstacle[o].nodes;
#ifdef TRIANGLES
    if (obstacle[o].kind == ofTriangles) return firstCrossing(nodes, from, to);
#endif
    if (obstacle[o].kind == ofBall) return enterSphere(node[nodes.x].low, node[nodes.x].high.x + margin, from, to);
    Contact first = noContact;
    for (uint at = nodes.x; at < nodes.y; ++at) {
        Contact contact = enterBox(node[at].low - margin, node[at].high + margin, from, to);
        if (contact.fraction < first.fraction) first = contact;
    }
    return first;
}

bool mayMeet(uint o, vec3 from, vec3 to) {
    return overlaps(obstacle[o].low, obstacle[o].high, min(from, to), max(from, to));
}

// Whether a straight path runs into any of the obstacles from `first` to before `end`.
bool meetsAny(uint first, uint end, vec3 from, vec3 to) {
    for (uint o = first; o < end; ++o) {
        if (!mayMeet(o, from, to)) continue;
        if (contactAt(o, toLocal(obstacle[o].pose, from), toLocal(obstacle[o].pose, to), 0.0).fraction <= 1.0)
            return true;
    }
    return false;
}

bool isBarred(vec3 from, vec3 to) {
    return meetsAny(0u, solidCount, from, to);
}

vec3 keepClear(uvec2 tree, vec3 point, float margin) {
    for (int push = 0; push < mostSlides; ++push) {
        vec3 nearest;
        if (!findNearest(tree, point, margin, nearest) || nearest == point) break;
        vec3 clear = nearest + (margin + standOff * spacing) * normalize((point - nearest) / spacing);
        // In a narrow wedge, the way out from one face leads through the other: then it stops halfway.
        Contact other = firstCrossing(tree, point, 2.0 * clear - point);
        point = other.fraction <= 1.0 ? (point + other.point) / 2.0 : clear;
    }
    return point;
}

// Where a point ends up if it slides along the faces that it meets, and keeps `margin` from them.
vec3 slide(uint o, vec3 start, vec3 end, float margin) {
#ifdef TRIANGLES
    bool isTree = obstacle[o].kind == ofTriangles;
#else
    const bool isTree = false;
#endif
    // Far from the origin, a float cannot resolve the usual distance.
    vec3 size = abs(start);
    float gap = max(standOff * spacing, 5e-7 * max(size.x, max(size.y, size.z)));
    for (int slides = 1; slides <= mostSlides; ++slides) {
        Contact contact = contactAt(o, start, end, margin);
        if (contact.fraction > 1.0) break;
        vec3 beside = contact.point + gap * contact.normal;
        if (!isTree || firstCrossing(obstacle[o].nodes, start, beside).fraction > 1.0) start = beside;
        end -= min(0.0, dot(end - start, contact.normal)) * contact.normal;
        if (slides == mostSlides) end = start;
    }
    return isTree ? keepClear(obstacle[o].nodes, end, margin) : end;
}
