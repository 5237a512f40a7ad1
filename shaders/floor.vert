layout(location = 0) in vec4 corners; // of a rectangle: the least, then the greatest

out vec2 point;

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    point = vec2(corner.x == 0.0 ? corners.x : corners.z, corner.y == 0.0 ? corners.y : corners.w);
    gl_Position = view_projection * vec4(point.x, 0.0, point.y, 1.0);
}
