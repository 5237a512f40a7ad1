// Stones that stand out of a wall. A patch is one stone of each course, and a stone is five quads.
#include "high/random.glsl"
#include "high/courses.glsl"
#include "high/wall.glsl"

layout(location = 4) in float patch_number;

flat out vec4 stone_bounds;
flat out vec4 stone_random;

const float CHAMFER = 0.011;

void main() {
    int quad = gl_VertexID / 4;
    float course = float(quad / 5);
    float first = floor(detail.x / stone_size(course).x + course_shift(course) - 0.3);
    Stone stone = measured_on_wall(stone_numbered(vec2(first + patch_number, course), vec2(stones_in_course(course), 64.0)), course);
    vec2 least = stone.least - vec2(detail.x, 0.0);
    vec2 most = stone.most - vec2(detail.x, 0.0);
    stone_bounds = vec4(stone.least, stone.most);
    stone_random = stone.random;

    // Side 4 is the front. The others lead to it from the joints, and are drawn later, since it hides some.
    int side = 4 - quad % 5;
    int number = side == 4 ? gl_VertexID % 4 ^ gl_VertexID % 4 / 2 : (side + gl_VertexID % 2) % 4;
    vec2 corner = vec2(number == 1 || number == 2, number >= 2);
    bool in_front = side == 4 || gl_VertexID % 4 >= 2;

    float size = face_length();
    float top = min(heights.x, heights.y);
    float along = mix(least.x, most.x, corner.x) + (in_front ? CHAMFER * (1.0 - 2.0 * corner.x) : 0.0);
    vec2 at = vec2(clamp(along, 0.0, size), min(mix(least.y, most.y, corner.y) + (in_front ? CHAMFER * (1.0 - 2.0 * corner.y) : 0.0), top));
    vec2 ground = ends.xy + at.x * face_along();
    float nearness = 1.0 - smoothstep(0.6 * RELIEF_RANGE, RELIEF_RANGE, distance(vec3(ground.x, at.y, ground.y), eye));
    vec2 across = (at - least) / (most - least) - 0.5;
    float standing_out = nearness * (0.008 + 0.03 * square(stone.random.y) + dot(across, stone.random.zw - 0.5) * 0.012);
    vec3 moved = vec3(0.0, 0.0, in_front ? max(standing_out, 0.001) : 0.0);

    // At an outside corner it reaches round, and the top course stands proud of the wall.
    float turn = along < 0.0 ? detail.y : along > size ? detail.z : 0.0;
    moved.x = turn < 0.0 ? sign(along) * moved.z * 0.8 : 0.0;
    if (course == 7.0 && corner.y == 1.0 && top == WALL_HEIGHT && roofed == 0.0) {
        moved.y = in_front ? nearness * (0.012 + 0.035 * stone.random.x) : 0.0;
        moved.z -= in_front ? 0.0 : 0.3 * WALL_THICKNESS * nearness;
    }
    place_on_wall(at, moved);
    gl_Position = most.x <= 0.0 || least.x >= size || least.y >= top ? vec4(2.0) : gl_Position;
}
