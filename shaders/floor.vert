// A FloorInstance; see src/scene/walls/draw_list.h.
#include "quad.glsl"

layout(location = 3) in vec4 paint;
layout(location = 4) in vec4 detail; // its lamp, whether it is roofed, and its finish

out vec2 point;
#if ROOMS
out vec2 picture_at;
out float height;
out vec2 from_lamp;
flat out vec4 tint;
flat out float roofed;
flat out float finish;
#endif

void main() {
    vec3 place = quad_corner(strip_corner(gl_VertexID));
    point = place.xz;
#if ROOMS
    vec2 along = normalize(near_edge.zw - near_edge.xy);
    picture_at = point + (detail.w == FINISH_RISER ? place.y * vec2(along.y, -along.x) : vec2(0.0)); // a riser's runs up it
    height = place.y;
    from_lamp = point - detail.xy;
    tint = paint;
    roofed = detail.z;
    finish = detail.w;
#endif
    gl_Position = view_projection * vec4(place, 1.0);
}
