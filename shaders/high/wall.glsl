// What the vertex shaders of walls share, and what they hand on to wall.frag.
#include "face.glsl"

out vec3 point;
out vec3 on_wall;     // along its pattern, above the floor, and down from its top
out vec4 in_outline;  // from the outline's middle, and its half size
out vec3 plain_normal; // on the ground; and whether it is roofed

// `at` is along the face and above the floor. `moved` is from there, along the face, up and out of it.
void place_on_wall(vec2 at, vec3 moved) {
    float size = face_length();
    float share = at.x / size;
    float top = mix(heights.x, heights.y, share);
    vec2 ground = share == 1.0 ? ends.zw : ends.xy + at.x * face_along(); // so that neighbours meet exactly
    point = vec3(ground + moved.x * face_along() + moved.z * face_normal(), at.y + moved.y).xzy;
    on_wall = vec3(detail.x + at.x + moved.x, at.y, heights.z > 0.0 ? 2.0 - at.y : top - at.y);
    vec2 running_on = 1.0 - abs(sign(detail.yz)); // such an end is no part of the outline
    vec2 outline = 0.5 * vec2(size + running_on.x + running_on.y, top - heights.z);
    in_outline = vec4(at.x + running_on.x - outline.x, at.y - 0.5 * (top + heights.z), outline - vec2(0.0, TUBE_INSET));
    plain_normal = vec3(face_normal() + (0.5 - share) * heights.w * face_along(), roofed);
    gl_Position = view_projection * vec4(point, 1.0);
}
