layout(location = 0) in vec4 near_edge; // the outline's first two corners
layout(location = 1) in vec4 far_edge;  // and its last two
layout(location = 2) in vec4 heights;

out vec2 point;

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    vec4 edge = corner.y == 0.0 ? near_edge : far_edge.zwxy;
    vec2 edge_heights = corner.y == 0.0 ? heights.xy : heights.wz;
    point = corner.x == 0.0 ? edge.xy : edge.zw;
    float height = corner.x == 0.0 ? edge_heights.x : edge_heights.y;
    gl_Position = view_projection * vec4(point.x, height, point.y, 1.0);
}
