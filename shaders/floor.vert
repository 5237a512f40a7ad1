// A FloorInstance; see src/scene/walls/draw_list.h.
layout(location = 3) in vec4 paint;
layout(location = 4) in vec4 detail; // its lamp, whether it is roofed, and its finish

out vec2 point;
#if ROOMS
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
    height = place.y;
    from_lamp = point - detail.xy;
    tint = paint;
    roofed = detail.z;
    finish = detail.w;
#endif
    gl_Position = view_projection * vec4(place, 1.0);
}
