// A 2D fluid and its fixed solids. Each texture's alpha crosses a half at an edge.

uniform vec4 cellArea;   // lowest x and y, and the size, in m
uniform vec4 solidArea;  // from the outer side of the first texel to that of the last
uniform sampler2D cells;
uniform sampler2D solids;
uniform vec3 air;
uniform float darkens;  // 1 or 0

VARYING vec4 places;

#ifdef VERTEX
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 place = cellArea.xy + corner * cellArea.zw;
    places = vec4(corner, (place - solidArea.xy) / solidArea.zw);
    gl_Position = viewProjection * vec4(place, 0.0, 1.0);
}
#else
// In pixels, and positive inside.
float depthOf(float level) {
    return (level - 0.5) / max(length(vec2(dFdx(level), dFdy(level))), 1e-4);
}

vec3 over(vec3 behind, vec4 paint, float rim) {
    float depth = depthOf(paint.a);
    float shade = rim * clamp(max(1.6, pictureSize.y / 450.0) - depth, 0.0, 1.0);
    return mix(behind, paint.rgb * (1.0 - shade), clamp(depth + 0.5, 0.0, 1.0));
}

void main() {
    vec4 fluid = texture(cells, places.xy);
    if (darkens > 0.0) fluid.rgb = onDarkPaper(fluid.rgb, air);
    fragment = vec4(over(over(air, fluid, 0.22), texture(solids, places.zw), 0.4), 1.0);
}
#endif
