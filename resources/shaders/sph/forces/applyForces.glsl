// Gravity, the viscous acceleration that has been summed, and the user's hand.

READS(Place, place);
READS(vec4, viscousAcceleration);
WRITES(vec4, motion);
uniform vec3 toolCenter;
uniform float toolRadius;  // zero with no tool
uniform float toolKick;
uniform float toolDamping;

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    vec3 velocity = motion[i].xyz + dt * (gravity + viscousAcceleration[i].xyz);
    if (toolRadius > 0.0) {
        vec3 inward = (toolCenter - place[i].position) / toolRadius;
        velocity += max(1.0 - dot(inward, inward), 0.0) * (toolPeakToOne * toolKick * inward - toolDamping * velocity);
    }
    motion[i].xyz = velocity;
}
