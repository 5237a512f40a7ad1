#include "high/wall.glsl"

uniform vec2 repeats; // x is how many landmarks there are

out vec2 picture_at;

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    picture_at = vec2((floor(detail.x * repeats.x) + corner.x) / repeats.x, 1.0 - corner.y);
    place_on_wall(vec2(0.5 * face_length(), min(heights.x, heights.y) - LANDMARK_DROP) + (corner - 0.5) * LANDMARK_SIZE,
                  vec3(0.0, 0.0, MATERIAL == STONEWORK ? 0.046 : 0.004));
}
