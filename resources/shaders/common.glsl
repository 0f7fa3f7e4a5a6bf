// Shared by every shader. Lighting is linear; the framebuffers hold colours with a gamma of 2.

uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec2 pictureSize;
uniform vec3 sun;  // towards it

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 fragment;
#endif

vec3 encode(vec3 linear) {
    return sqrt(linear);
}

vec3 decode(vec3 stored) {
    return stored * stored;
}

// A colour of white paper for dark paper: it keeps its hue, and its lightness is turned over.
vec3 onDarkPaper(vec3 color, vec3 paper) {
    vec3 turned = color + 1.0 - max(color.r, max(color.g, color.b)) - min(color.r, min(color.g, color.b));
    return mix(paper, vec3(1.0), turned);
}

uniform vec3 sunlight;  // what a white surface that faces the sun gives back
uniform vec3 lightAbove;
uniform vec3 lightBelow;

#ifdef SHADOWS
uniform mat4 toShadows;
uniform sampler2DShadow solidShadows;

// The share of the sun that the solids let past. The normal keeps a surface from shading itself.
float sunAt(vec3 place, vec3 normal) {
    vec2 texel = 1.0 / vec2(textureSize(solidShadows, 0));
    vec3 seen = (toShadows * vec4(place, 1.0)).xyz + 2.5 * texel.x * normalize(mat3(toShadows) * normal);
    seen.z = min(seen.z - 0.5 * texel.x, 0.9999);
    vec3 first = vec3(texel * vec2(1.1, 0.45), 0.0);
    vec3 second = vec3(-first.y, first.x, 0.0);
    return 0.25 * (textureLod(solidShadows, seen + first, 0.0) + textureLod(solidShadows, seen - first, 0.0) +
                   textureLod(solidShadows, seen + second, 0.0) + textureLod(solidShadows, seen - second, 0.0));
}
#else
float sunAt(vec3 place, vec3 normal) {
    return 1.0;
}
#endif

// What a matt surface receives from this share of the sun, the sky and the floor.
vec3 daylight(vec3 normal, float sunShare) {
    return mix(lightBelow, lightAbove, 0.5 + 0.5 * normal.y) + sunlight * sunShare * max(dot(normal, sun), 0.0);
}

// A film's shoulder, as in tone.h.
vec3 toned(vec3 light) {
    vec3 lowered = light - min(min(light.r, light.g), min(light.b, 0.08)) * 0.5;
    float peak = max(max(lowered.r, lowered.g), max(lowered.b, 0.76));
    return lowered * (1.0 - 0.0576 / (peak - 0.52)) / peak;
}

// Two DirectionMaps. The second has bytes, which software reads much faster, of the root of an eighth of the first.
uniform sampler2D radiance;
uniform sampler2D roughRadiance;

vec2 skyPlaceOf(vec3 ray) {
    vec2 place = ray.xz / dot(abs(ray), vec3(1.0));
    if (ray.y < 0.0) place = (1.0 - abs(place.yx)) * (2.0 * step(0.0, place) - 1.0);
    return 0.5 + 0.5 * place;
}

// Close to exp2(-x), at a third of its cost in software.
float decay(float x) {
    float root = max(1.0 - 0.08 * x, 0.0);
    root *= root;
    root *= root;
    return root * root;
}

// A ray's hit on the sun, spread by a rough surface.
float glint(vec3 ray, float sharpness) {
    return decay(sharpness * (1.0 - dot(ray, sun)));
}

uniform vec2 valueRange;
uniform vec3 ramp[9];

// The linear colour of a field's value.
vec3 colorOf(float value) {
    float place = 8.0 * clamp((value - valueRange.x) / (valueRange.y - valueRange.x), 0.0, 0.9999);
    return decode(mix(ramp[int(place)], ramp[int(place) + 1], fract(place)));
}

uniform vec4 screen;  // a studio's stored colour, and its opacity

// Stored, with its opacity.
vec4 backgroundTowards(vec3 ray) {
#ifdef OUTDOORS
    return vec4(encode(toned(textureLod(radiance, skyPlaceOf(ray), 0.0).rgb)), 1.0);
#else
    return screen;
#endif
}

uniform vec4 disc;        // the floor's centre and radius
uniform vec4 floorColor;  // stored, in the sun; its opacity is 0 if only shadows are drawn
uniform vec2 pattern;     // how much it has of lines, and of a chequer
uniform float gridStep;
uniform vec3 shadowDepth;  // what a solid's shadow takes from a stored colour
uniform vec4 shadowArea;   // of the water's: lowest x and z, and the size
uniform vec3 shadowTint;
uniform sampler2D shadow;

// How much of the floor is left where it fades into the background.
float floorShareAt(vec2 place) {
    return 1.0 - smoothstep(0.15, 1.0, distance(place, disc.xz) / disc.w);
}

// The stored colour of the floor in the sun. `blur` is in cells.
vec3 floorAt(vec2 place, vec2 blur) {
    vec2 cells = place / gridStep;
    vec2 pixels = abs(fract(cells + 0.5) - 0.5) / blur;
    vec2 sharpness = clamp(1.0 - 4.0 * blur, 0.0, 1.0);
    vec2 lines = clamp(max(1.0, pictureSize.y / 900.0) - pixels, 0.0, 1.0) * sharpness;
    vec2 tiles = clamp((abs(fract(cells - 0.25) - 0.5) - 0.25) / blur * 2.0, -1.0, 1.0) * sharpness;
    return floorColor.rgb * (1.0 - dot(pattern, vec2(0.11 * max(lines.x, lines.y), 0.08 + 0.08 * tiles.x * tiles.y)));
}

// What a mirror at this place shows: the sky, the sun, and the floor without its shadows.
vec3 mirrored(vec3 place, vec3 ray, float sunShare) {
    vec3 sky = 8.0 * decode(textureLod(roughRadiance, skyPlaceOf(ray), 0.0).rgb);
    vec3 light = sky + 70.0 * sunShare * sunlight * glint(ray, 260.0);
#if defined(CLEAR) || defined(METAL)
    vec3 ground = floorAt(place.xz + ray.xz * (place.y - disc.y) / max(-ray.y, 1e-4), vec2(0.1));
#else
    vec3 ground = floorColor.rgb;
#endif
    return mix(light, 0.7 * decode(ground), floorColor.a * clamp(-7.0 * ray.y, 0.0, 1.0));
}
