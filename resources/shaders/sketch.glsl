// Lines with round ends, each in a rectangle of two triangles. A plain triangle has three corners of no size.

VARYING vec4 local;  // in pixels: along and across from the middle, half the length, and the radius
VARYING vec4 ink;

#ifdef VERTEX
layout(location = 0) in vec4 ends;
layout(location = 1) in vec4 cornerAndRadius;  // the radius in m, and what is added in a picture 720 pixels high
layout(location = 2) in vec4 color;

uniform float pixelsPerMetre;
uniform vec3 air;
uniform float darkens;  // 1 or 0

vec2 pixelOf(vec2 place) {
    vec4 seen = viewProjection * vec4(place, 0.0, 1.0);
    return 0.5 * pictureSize * seen.xy / seen.w;
}

void main() {
    vec2 from = pixelOf(ends.xy);
    vec2 to = pixelOf(ends.zw);
    float halfLength = 0.5 * distance(from, to);
    vec2 along = halfLength > 1e-3 ? normalize(to - from) : vec2(1.0, 0.0);
    float radius = max(cornerAndRadius.z * pixelsPerMetre + cornerAndRadius.w * pictureSize.y / 720.0, 0.5);
    local = vec4(cornerAndRadius.xy * vec2(halfLength + radius + 0.5, radius + 0.5), halfLength, radius);
    ink = color;
    // Pen lines follow the paper, and the objects that they go around keep their colours.
    if (darkens > 0.0 && cornerAndRadius.w > 0.0) ink.rgb = onDarkPaper(color.rgb, air);
    vec2 pixel = 0.5 * (from + to) + local.x * along + local.y * vec2(-along.y, along.x);
    gl_Position = vec4(2.0 * pixel / pictureSize, 0.0, 1.0);
}
#else
void main() {
    float outside = length(vec2(max(abs(local.x) - local.z, 0.0), local.y)) - local.w;
    fragment = vec4(ink.rgb, ink.a * clamp(0.5 - outside, 0.0, 1.0));
}
#endif
