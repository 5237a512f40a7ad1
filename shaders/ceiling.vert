// A FloorInstance; see src/scene/walls/draw_list.h.
#include "quad.glsl"

layout(location = 4) in vec2 lamp;

out vec2 point;
out vec2 from_lamp;

void main() {
    vec3 place = quad_corner(strip_corner(gl_VertexID));
    point = place.xz;
    from_lamp = point - lamp;
    gl_Position = view_projection * vec4(place, 1.0);
}
