// A FloorInstance; see src/scene/walls/draw_list.h.
#include "quad.glsl"

layout(location = 3) in vec4 paint;
layout(location = 4) in vec4 detail; // its lamp, whether it is roofed, and its finish

out vec3 point;
out vec2 unfolded; // a riser's pattern runs up it
flat out vec3 plain_normal;
flat out vec4 tint;
flat out vec4 room;

void main() {
    point = quad_corner(strip_corner(gl_VertexID));
    vec2 along = normalize(near_edge.zw - near_edge.xy + 1e-6);
    vec2 across = vec2(along.y, -along.x);
    vec3 normal = cross(quad_corner(vec2(1.0)) - quad_corner(vec2(0.0)), quad_corner(vec2(1.0, 0.0)) - quad_corner(vec2(0.0, 1.0)));
    plain_normal = dot(normal, normal) > 1e-12 ? normalize(normal) * sign(dot(normal, eye - quad_corner(vec2(0.0)))) : vec3(0.0, 1.0, 0.0);
    unfolded = point.xz + (detail.w == FINISH_RISER ? point.y * across : vec2(0.0));
    tint = paint;
    room = detail;
    gl_Position = view_projection * vec4(point, 1.0);
}
