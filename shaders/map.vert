uniform vec2 screen_size;
uniform vec4 box;

out vec2 from_middle; // in pixels

#if defined(PICTURE)
uniform vec4 shown; // the part of the picture that is in the box: its corner and its size
out vec2 in_picture;
#endif

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    from_middle = (corner - 0.5) * box.zw;
#if defined(PICTURE)
    in_picture = shown.xy + corner * shown.zw;
#endif
    gl_Position = vec4(((box.xy + corner * box.zw) / screen_size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
