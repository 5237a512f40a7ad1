// A LightInstance, drawn into the light map; see src/scene/walls/draw_list.h.
layout(location = 0) in vec4 near_edge;
layout(location = 1) in vec4 far_edge;
layout(location = 2) in vec4 wall;
layout(location = 3) in vec4 wedge;
layout(location = 4) in vec2 detail; // the torch's variety, and its wall's height

out vec2 from_flame;
out float from_wall;
out vec2 inside_wedge; // the distance from each of its edges
flat out float strength;

float to_the_right(vec2 direction, vec2 point) {
    return direction == vec2(0.0) ? 9.0 : dot(normalize(direction), vec2(point.y, -point.x));
}

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    vec4 edge = corner.y == 0.0 ? near_edge : far_edge.zwxy;
    vec2 point = corner.x == 0.0 ? edge.xy : edge.zw;
    vec2 along = normalize(wall.zw - wall.xy);
    vec2 normal = vec2(-along.y, along.x);
    from_flame = point - 0.5 * (wall.xy + wall.zw) - FLAME_STANDOFF * normal;
    from_wall = dot(from_flame, normal) + FLAME_STANDOFF;
    inside_wedge = vec2(to_the_right(wedge.xy, from_flame), to_the_right(-wedge.zw, from_flame));
    strength = flame_strength(detail.x, detail.y) * (OVERLAY == 1 ? 1.0 - 0.55 * altitude : 1.0);
    gl_Position = light_map_position(point);
}
