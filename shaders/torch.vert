// A torch leans out from its wall, and turns to face the eye.
#include "face.glsl"

out vec2 local; // in units, from the foot of the flame
flat out float phase;
flat out float strength;

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    local = mix(vec2(-0.075, -0.2), vec2(0.075, 0.17), corner);
    vec2 foot = face_middle() + 0.075 * face_normal();
    vec3 middle = vec3(foot.x, FLAME_FOOT - WALL_HEIGHT + min(heights.x, heights.y), foot.y);
    vec3 to_eye = normalize(eye - middle);
    vec3 across = normalize(vec3(to_eye.z, 0.0, -to_eye.x) + 1e-5);
    vec3 leaning = vec3(0.25 * face_normal(), 1.0).xzy;
    vec3 up = mix(leaning, cross(to_eye, across), smoothstep(0.5, 0.9, to_eye.y));
    phase = 2.0 * PI * ((eye.y > STILL_HEIGHT ? 0.0 : seconds) + detail.x * 60.0);
    strength = saturate(torch_strength() * 1.3) * (1.0 - fog_at(foot - eye.xz));
    gl_Position = view_projection * vec4(middle + local.x * across + local.y * up, 1.0);
}
