// Places a wall's face, or what belongs to it: its LANDMARK or its FRINGE. No face is
// much over a unit long, so whatever changes slowly is worked out here and not for each pixel.
#include "face.glsl"

uniform float edge;    // of a fringe: 0 along the top, -1 and 1 up the ends
uniform vec2 repeats; // of the picture along the pattern and down a wall; x is how many landmarks there are
uniform sampler2D light_map;

// See wall.frag.
out vec2 picture_at;
out float height;
out vec2 on_face;
out vec2 inside_corners;
out vec2 from_middle;
out float outside;
out float sunshine;
out float sky_share;
out float lantern;
out float haziness;
out vec3 glow;
out vec2 outline;
#if ROOMS
out float facing_sun;
#else
flat out float facing_sun;
#endif
flat out vec4 torch_curve;

vec2 normal;

const float MARGIN = 0.2; // of a fringe, which overlaps its wall

// The sun is so high that only the wall at an inside corner can shade this one. Gives the height of
// a point above the edge of that shadow.
float above_corner_shadow(vec3 from_edges, vec2 turns) {
    bool at_start = dot(face_along(), TO_SUN.xz) < 0.0;
    vec2 inward = at_start ? face_along() : -face_along();
    float turn = at_start ? turns.x : turns.y;
    vec2 other_normal = sin(turn) * inward + cos(turn) * normal;
    float closing = -dot(other_normal, TO_SUN.xz);
    float gap = (at_start ? from_edges.x : from_edges.y) * dot(other_normal, inward);
    return turn > 0.0 && closing > 0.05 ? gap * TO_SUN.y / closing - from_edges.z : 1.0;
}

// A cubic in the distance along the face, through four readings of the light map. It saves a
// reading for each pixel.
vec4 fit_torchlight() {
    vec4 read;
    for (int i = 0; i < 4; i++) {
        vec2 in_front = mix(ends.xy, ends.zw, float(i) / 3.0) + TORCH_STANDOFF * normal;
        read[i] = textureLod(light_map, on_light_map(in_front), 0.0).b;
    }
    float scale = 1.0 / face_length();
    return vec4(read.x, dot(read, vec4(-5.5, 9.0, -4.5, 1.0)) * scale,
                dot(read, vec4(9.0, -22.5, 18.0, -4.5)) * scale * scale,
                dot(read, vec4(-4.5, 13.5, -13.5, 4.5)) * scale * scale * scale);
}

// An end is left plain while the face round the corner from it is in view.
float end_in_profile() {
    float turn = edge < 0.0 ? detail.y : detail.z;
    vec2 next_normal = cos(turn) * normal - sin(turn) * edge * face_along();
    vec2 to_eye = normalize(eye.xz - (edge < 0.0 ? ends.xy : ends.zw));
    return 1.0 - smoothstep(0.0, 0.2, dot(next_normal, to_eye));
}

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    float size = face_length();
    float along = corner.x * size;
    float top = corner.x == 0.0 ? heights.x : heights.y;
    float base = heights.z;
    height = corner.y == 0.0 ? base : top;
    vec2 ground = corner.x == 0.0 ? ends.xy : ends.zw; // not mix(), which may round either end
    normal = face_normal();
    vec2 turns = sign(detail.yz);
    outside = 0.0;

#if defined(LANDMARK)
    along = 0.5 * size + (corner.x - 0.5) * LANDMARK_SIZE;
    height = top - LANDMARK_DROP + (corner.y - 0.5) * LANDMARK_SIZE;
    ground = ends.xy + face_along() * along + 0.004 * normal;
#elif defined(FRINGE)
    float standing_out = FRINGE_SIZE * smoothstep(0.15, 0.3, min(heights.x, heights.y)) *
                         smoothstep(0.0, 3.0, FRINGE_RANGE - distance(vec3(ground, 0.0), eye.xzy));
    outside = mix(-MARGIN, 1.0, edge == 0.0 ? corner.y : corner.x);
    if (edge == 0.0) {
        height = top + outside * standing_out;
    } else {
        float beyond = (edge < 0.0 ? turns.x : turns.y) < 0.0 ? outside * standing_out * end_in_profile() : 0.0;
        along = edge < 0.0 ? -beyond : size + beyond;
        top = edge < 0.0 ? heights.x : heights.y;
        height = mix(base + 0.08, top, corner.y);
        ground = ends.xy + face_along() * along;
    }
#endif

    on_face = vec2(along, top - height);
    vec3 from_edges = vec3(along, size - along, on_face.y);
    inside_corners = max(turns, 0.0) * (1.0 - 3.2 * from_edges.xy);
    vec2 running_on = 1.0 - abs(turns); // such an end has no tube
    outline = 0.5 * vec2(size + running_on.x + running_on.y, top - base) - vec2(0.0, TUBE_INSET);
    from_middle = vec2(along + running_on.x - outline.x, height - 0.5 * (top + base));
    vec2 smooth_normal = normal + (0.5 - corner.x) * heights.w * face_along(); // round an arc
    facing_sun = max(dot(smooth_normal, TO_SUN.xz), 0.0);
    sunshine = 0.5 + 14.0 * above_corner_shadow(from_edges, detail.yz);
    if (roofed > 0.0) { // lamps stand in for the sun
        facing_sun = TORCHLIT ? 0.1 : 0.17 + 0.07 * normal.x;
        sunshine = 1.0;
    }
    float sky_height = top <= 0.0 ? 0.5 : ROOMS == 1 ? clamp(height, 0.0, WALL_HEIGHT) : height; // else it is far below
    sky_share = (0.54 + 0.12 * smooth_normal.y + 0.62 * sky_height) * sky_strength(); // no two sides are alike
    lantern = lantern_light(vec3(ground.x, 0.4, ground.y));
    haziness = fog_at(ground - eye.xz);
    glow = sqrt(glow_at(ground));
    torch_curve = TORCHLIT ? fit_torchlight() : vec4(0.0);
#if defined(LANDMARK)
    picture_at = vec2((floor(detail.x * repeats.x) + corner.x) / repeats.x, 1.0 - corner.y);
#else
    float down = base > 0.0 ? 2.0 - height : from_edges.z; // the courses of masonry stay level
    picture_at = vec2((detail.x + along) / WALL_PATTERN_LENGTH, down / WALL_HEIGHT) * repeats;
#endif
    gl_Position = view_projection * vec4(ground.x, height, ground.y, 1.0);
}
