out vec2 point;

void main() {
    point = eye.xz + (strip_corner(gl_VertexID) * 2.0 - 1.0) * VIEW_DISTANCE;
    gl_Position = view_projection * vec4(point.x, 0.0, point.y, 1.0);
}
