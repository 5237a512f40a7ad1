// A strip of light along the top of a wall. It is shaded as the tube below it is, and never thinner than a pixel.
#include "high/wall.glsl"

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    float top = mix(heights.x, heights.y, corner.x);
    float width = 0.012 + 0.0016 * distance(vec3(face_middle(), top).xzy, eye);
    float below_top = TUBE_INSET + 0.004;
    float turn = corner.x == 0.0 ? detail.y : detail.z;
    float mitre = (2.0 * corner.x - 1.0) * tan(0.5 * clamp(turn, -2.2, 2.2));
    place_on_wall(vec2(corner.x * face_length(), top - below_top), vec3(corner.y * width * mitre, below_top + 0.002, -corner.y * width));
}
