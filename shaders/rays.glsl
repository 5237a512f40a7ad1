// For a pass over the whole screen: the way from the eye through each of its points.
uniform vec3 forward;
uniform vec3 right;
uniform vec3 up;

out vec3 ray;

vec2 screen_corner() {
    return strip_corner(gl_VertexID) * 2.0 - 1.0;
}

void place_corner(vec2 corner, float depth) {
    ray = forward + corner.x * right + corner.y * up;
    gl_Position = vec4(corner, depth, 1.0);
}
