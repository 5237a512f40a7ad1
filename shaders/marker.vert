// The kinds are those of MarkerKind in src/render/markers.c.
layout(location = 0) in vec4 placing; // x, y, radius, facing
layout(location = 1) in vec4 paint;   // colour, kind

out vec2 local;
flat out vec3 tint;
flat out int kind;
flat out float strength;

const int BEAM = 0;
const int GEM = 1;

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    vec2 from_eye = placing.xy - eye.xz;
    vec2 across = vec2(-from_eye.y, from_eye.x) / max(length(from_eye), 1e-4);
    local = corner * 2.0 - 1.0;
    tint = paint.rgb;
    kind = int(paint.a);

    vec3 point;
    if (kind == BEAM || kind == GEM) {
        // Upright and facing the eye. Both fade as the player walks into them.
        float height = kind == BEAM ? corner.y * 80.0 : 0.42 + 0.03 * sin(placing.w) + local.y * placing.z;
        point = vec3(placing.xy + across * local.x * placing.z, height).xzy;
        strength = smoothstep(0.25, kind == BEAM ? 2.5 : 0.6, length(vec3(from_eye, eye.y - 0.5)));
    } else {
        vec2 ahead = vec2(sin(placing.w), -cos(placing.w));
        vec2 turned = vec2(-ahead.y, ahead.x) * local.x - ahead * local.y;
        point = vec3(placing.xy + turned * placing.z, kind == 3 ? WALL_HEIGHT + 0.02 : 0.012).xzy;
        strength = 1.0 - fog_at(from_eye);
    }
    gl_Position = view_projection * vec4(point, 1.0);
}
