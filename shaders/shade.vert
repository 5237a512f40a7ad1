// Covers the ground that one face can shade, in the light map.
#include "face.glsl"

out vec2 local; // along the face, and out from it
flat out vec2 shadow;
flat out float size;
flat out float strength;

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    float height = 0.5 * (heights.x + heights.y);
    vec2 cast_by_top = -TO_SUN.xz / TO_SUN.y * height;
    shadow = vec2(dot(cast_by_top, face_along()), dot(cast_by_top, face_normal()));
    shadow = SUNLIT && shadow.y > 0.0 ? shadow : vec2(0.0);
    size = face_length();
    strength = smoothstep(0.0, 0.3, height);
    local = mix(vec2(min(shadow.x - 0.1, -SHELTER), -WALL_THICKNESS / 2.0),
                vec2(size + max(shadow.x + 0.1, SHELTER), max(shadow.y + 0.1, SHELTER)), corner);
    vec2 point = ends.xy + local.x * face_along() + local.y * face_normal();
    gl_Position = light_map_position(point);
}
