layout(location = 0) in vec4 near_edge; // the outline's first two corners
layout(location = 1) in vec4 far_edge;  // and its last two
layout(location = 2) in float sunk;

out vec2 point;

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    vec4 edge = corner.y == 0.0 ? near_edge : far_edge.zwxy;
    point = corner.x == 0.0 ? edge.xy : edge.zw;
    gl_Position = view_projection * vec4(point.x, WALL_HEIGHT - sunk, point.y, 1.0);
}
