// A MarkInstance; see src/scene/walls/draw_list.h.
#include "quad.glsl"

layout(location = 3) in vec4 paint; // and its half width
layout(location = 4) in vec4 lengthwise;

out vec2 point;
out vec2 from_line; // across the mark, and past its end
out float along;
flat out vec3 tint;

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    vec3 place = quad_corner(corner);
    point = place.xz;
    from_line = vec2((2.0 * corner.y - 1.0) * paint.a, mix(lengthwise.z, lengthwise.w, corner.x));
    along = mix(lengthwise.x, lengthwise.y, corner.x);
    tint = paint.rgb;
    gl_Position = view_projection * vec4(place, 1.0);
}
