// A TopInstance; see src/scene/walls/draw_list.h.
#include "quad.glsl"

out vec3 point;

void main() {
    point = quad_corner(strip_corner(gl_VertexID));
    gl_Position = view_projection * vec4(point, 1.0);
}
