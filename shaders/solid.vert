#include "solid.glsl"

out vec3 point;
out vec3 local;
out vec3 smooth_normal;
flat out vec4 finished; // its colour, and its finish

void main() {
    SolidVertex vertex = solid_vertex();
    point = vertex.point;
    local = vertex.local;
    smooth_normal = vertex.normal;
    finished = vec4(paint * paint, x_axis.w);
    gl_Position = x_axis.w == SOLID_UNSEEN ? vec4(2.0) : view_projection * vec4(point, 1.0);
}
