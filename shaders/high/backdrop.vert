// Covers the screen with the sky, or the part of it below the horizon with the LAND.
uniform vec3 forward;
uniform vec3 right;
uniform vec3 up;

out vec3 ray;

void main() {
    vec2 corner = strip_corner(gl_VertexID) * 2.0 - 1.0;
    float depth = 1.0;
#if defined(LAND)
    corner.y = min(corner.y, max(-forward.y / max(up.y, 1e-6), -1.0));
    depth = 0.99999;
#endif
    ray = forward + corner.x * right + corner.y * up;
    gl_Position = vec4(corner, depth, 1.0);
}
