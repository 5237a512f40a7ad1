// Comes before every shader. Its variant and the world's dimensions are defined above it.

// Colours are kept as they are displayed, which spares a software renderer two powers a pixel.
const vec3 HAZE = vec3(0.86, 0.82, 0.76);
const vec3 SUNLIGHT = vec3(0.66, 0.53, 0.34);
const vec3 SKYLIGHT = vec3(0.55, 0.58, 0.67);
const vec3 TO_SUN = vec3(0.66, 0.60, -0.45); // where the sky's picture has it

uniform mat4 view_projection;
uniform vec3 eye;

// Fog is complete at the view distance, where it matches the sky's horizon exactly.
float fog_at(vec2 from_eye) {
    float clear = max(1.0 - dot(from_eye, from_eye) / (VIEW_DISTANCE * VIEW_DISTANCE), 0.0);
    return 1.0 - clear * clear;
}

// The corner of a four-vertex strip, from 0,0 to 1,1.
vec2 strip_corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1);
}

// Negative inside a box with rounded corners, centred on 0,0.
float box_distance(vec2 point, vec2 half_size, float radius) {
    vec2 beyond = abs(point) - half_size + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// Negative inside an arrowhead that points to -y and fits a circle of radius 1.
float arrow_distance(vec2 point) {
    point.x = abs(point.x);
    return max(dot(point - vec2(0.0, -1.0), vec2(0.915, -0.404)),
               dot(point - vec2(0.0, 0.36), vec2(-0.43, 0.903)));
}
