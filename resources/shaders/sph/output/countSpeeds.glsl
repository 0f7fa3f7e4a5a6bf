// As SpeedHistogram in core/sph/isph/followed_speed.h, after `report` has found the top speed.

READS(vec4, motion);
READS(vec4, pressureGradient);
WRITES(uint, speedCount);  // for each bin, the particles within the liquid and the others

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    float squaredTop = status.sums[measuredSums].w;
    float squared = squareOf(motion[i].xyz);
    if (!(squared * sprayToBulkSpeed * sprayToBulkSpeed > squaredTop)) return;
    uint bin = min(uint(squared / squaredTop * float(speedBins)), speedBins - 1u);
    atomicAdd(speedCount[2u * bin + uint(pressureGradient[i].w != noGas)], 1u);
}
