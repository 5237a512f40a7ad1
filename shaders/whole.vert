// Covers the whole of the target.
out vec2 at;

void main() {
    at = strip_corner(gl_VertexID);
    gl_Position = vec4(at * 2.0 - 1.0, 0.0, 1.0);
}
