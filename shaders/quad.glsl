// An instance that begins with an outline of four corners, and their heights.
layout(location = 0) in vec4 near_edge; // the first two corners
layout(location = 1) in vec4 far_edge;  // and the last two
layout(location = 2) in vec4 heights;

vec3 quad_corner(vec2 corner) {
    vec4 edge = corner.y == 0.0 ? near_edge : far_edge.zwxy;
    vec2 edge_heights = corner.y == 0.0 ? heights.xy : heights.wz;
    return corner.x == 0.0 ? vec3(edge.x, edge_heights.x, edge.y) : vec3(edge.z, edge_heights.y, edge.w);
}
