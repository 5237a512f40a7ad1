uniform vec3 forward;
uniform vec3 right;
uniform vec3 up;

out vec3 ray;

void main() {
    vec2 corner = strip_corner(gl_VertexID) * 2.0 - 1.0;
    ray = forward + corner.x * right + corner.y * up;
    gl_Position = vec4(corner, 1.0, 1.0);
}
