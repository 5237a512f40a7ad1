uniform vec2 screen_size;
uniform vec4 box;

out vec2 from_middle; // in pixels

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    from_middle = (corner - 0.5) * box.zw;
    gl_Position = vec4(((box.xy + corner * box.zw) / screen_size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
