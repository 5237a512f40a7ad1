#include "quad.glsl"

out vec2 point;

void main() {
    vec3 place = quad_corner(strip_corner(gl_VertexID));
    point = place.xz;
    gl_Position = view_projection * vec4(place, 1.0);
}
