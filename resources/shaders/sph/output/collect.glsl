// Copies out the particles near the probes. It counts all of them, even if there is no room for some.
#include "net_pressure"

// As GpuSample in core/sph/gpu/records.h.
struct Sample {
    vec3 position;
    uint index;
    vec4 motion;
    vec4 pressureGradient;
    float netPressure;
};

READS(vec4, region);  // the low and the high corner of each
READS(vec4, pressureGradient);
WRITES(Sample, samples);
uniform uint regionCount;
uniform uint sampleRoom;

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    vec3 position = place[i].position;
    bool wanted = false;
    for (uint r = 0u; r < regionCount; ++r)
        wanted = wanted || overlaps(position, position, region[2u * r].xyz, region[2u * r + 1u].xyz);
    if (!wanted) return;
    uint slot = atomicAdd(status.collected, 1u);
    if (slot < sampleRoom)
        samples[slot] = Sample(position, i, motion[i], isIsph ? pressureGradient[i] : vec4(0.0), netPressure(i));
}
