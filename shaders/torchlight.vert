// Covers the ground that one torch can light, in the light map.
#include "face.glsl"

out vec2 from_flame;
out float from_wall;
flat out vec2 flame;
flat out float strength;

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    flame = face_middle() + FLAME_STANDOFF * face_normal();
    from_wall = mix(-WALL_THICKNESS / 2.0, TORCH_REACH, corner.y);
    vec2 point = face_middle() + (corner.x * 2.0 - 1.0) * TORCH_REACH * face_along() + from_wall * face_normal();
    from_flame = point - flame;
    strength = torch_strength() * (OVERLAY == 1 ? 1.0 - 0.55 * altitude : 1.0); // dimmed from above, or it would look like a solver's mark
    gl_Position = light_map_position(point);
}
