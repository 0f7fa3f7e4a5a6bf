// As FreeSurface::classify, with its reasons in core/sph/isph/free_surface.cpp.
#include "exposure"
#include "open_space"

bool facesOpenSpace(vec3 start, vec3 direction, int depths) {
    for (int depth = 1; depth <= depths; ++depth) {
        vec3 ahead = start + float(depth) * openStride * spacing * direction;
        if (isBarred(start, ahead) || !isEmpty(ahead, openClearance * spacing)) return false;
    }
    return true;
}

float gasAt(uint i, vec3 open) {
    float pressure = motion[i].w;
    float opening = length(open);
    float nearby = survey[i].gas;
    if (pressure < vapourPressure) return max(nearby, vapourGas);
    if (pressureGradient[i].w != noGas) return nearby;
    if (nearby != noGas && (pressure >= 0.0 || opening > clearOpening || density[i] < sheetDensity)) return nearby;

    bool isNew = pressure == 0.0;
    if (density[i] < (isNew && opening < clearOpening ? sheetDensity : loneDensity))
        return pressure < vapourPressure / 2.0 ? vapourGas : airGas;
    float noise = spacing * (length(gravity) + pressureNoise * spacing / (dt * dt));
    if (!(opening > clearOpening && pressure > -noise)) return noGas;
    return facesOpenSpace(place[i].position, open / opening, isNew ? 1 : 2) ? airGas : noGas;
}

float backedShare(Faces own) {
    float squared = squareOf(own.walls);
    float backed = backingSlack * squared + max(-dot(own.pairs, own.walls), 0.0);
    return backed < squared ? backed / squared : 1.0;
}

void main() {
    uint i = itemIndex();
    if (i >= status.count) return;
    Faces own = faces[i];
    bool letsGo = tension == 0.0 && leavesWall(i);
    bool passesEdge = spacing * length(own.walls) < fadingFace && spacing * length(own.pairs) > clearOpening;
    if (survey[i].gas == airGas && letsGo && passesEdge) {
        expose(i, 1.0, airGas, 0.0);
        return;
    }
    vec3 open = -spacing * (own.pairs + own.walls);
    bool boils = motion[i].w < vapourPressure;
    bool isEnclosed = length(open) < exposureByOpening.x && density[i] > exposureByDensity.x;
    float kind = noGas;
    if (boils || !isEnclosed) kind = gasAt(i, open);
    if (kind == noGas) {
        float attached = backedShare(own);
        surface[i] = Surface(vec3(0.0), 0.0, own.pairs + attached * own.walls, attached, 0.0, 0.0);
        pressureGradient[i].w = noGas;
        return;
    }
    float room = ramp(kind == vapourGas ? cavityByDensity : roomByDensity, density[i]);
    float exposure = room * max(ramp(exposureByOpening, length(open)), ramp(exposureByDensity, density[i]));
    expose(i, exposure, kind, exposure > 0.5 && kind == airGas && letsGo ? 0.0 : 1.0);
    if (boils) {
        surface[i].conductance = max(surface[i].conductance, boilingConductance);
        pressureGradient[i].w = kind;
    }
}
