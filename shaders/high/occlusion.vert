// Covers the ground from which one face hides some of the sky, in the light map.
#include "face.glsl"

out vec2 local; // along the face, and out from it
flat out vec2 size;

void main() {
    size = vec2(face_length(), heights.z > 0.0 ? 0.0 : max(0.5 * (heights.x + heights.y), 0.0));
    local = mix(vec2(-0.7, -WALL_THICKNESS / 2.0), vec2(size.x + 0.7, 1.0), strip_corner(gl_VertexID));
    vec2 point = ends.xy + local.x * face_along() + local.y * face_normal();
    gl_Position = light_map_position(point);
}
