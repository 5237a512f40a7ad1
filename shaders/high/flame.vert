// The flame in a sconce, which turns to face the eye.
#include "face.glsl"

out vec2 local; // in units, from the foot of the flame
flat out float phase;
flat out float strength;

void main() {
    local = mix(vec2(-0.075, -0.03), vec2(0.075, 0.2), strip_corner(gl_VertexID));
    vec3 foot = vec3(face_middle() + SCONCE_STANDOFF * face_normal(), FLAME_FOOT - WALL_HEIGHT + min(heights.x, heights.y)).xzy;
    vec3 to_eye = normalize(eye - foot);
    vec3 across = normalize(vec3(to_eye.z, 0.0, -to_eye.x) + 1e-5);
    vec3 up = mix(vec3(0.0, 1.0, 0.0), cross(to_eye, across), smoothstep(0.5, 0.9, to_eye.y));
    phase = (eye.y > STILL_HEIGHT ? 0.0 : seconds) + detail.x * 60.0;
    strength = saturate(torch_strength() * 1.3) * (1.0 - fog_at(foot.xz - eye.xz));
    float size = 1.0 + 0.03 * min(distance(eye, foot), 30.0);
    gl_Position = view_projection * vec4(foot + size * (local.x * across + local.y * up), 1.0);
}
