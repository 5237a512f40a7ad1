out vec2 picture_at;

void main() {
    picture_at = strip_corner(gl_VertexID);
    gl_Position = vec4(picture_at * 2.0 - 1.0, 0.0, 1.0);
}
