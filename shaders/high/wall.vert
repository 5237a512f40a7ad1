#include "high/wall.glsl"

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    float top = corner.x == 0.0 ? heights.x : heights.y;
    place_on_wall(vec2(corner.x * face_length(), corner.y == 0.0 ? heights.z : top), vec3(0.0));
}
