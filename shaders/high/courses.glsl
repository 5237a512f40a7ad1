// Stones laid in courses. A place is counted in stones and courses, of which there are `counts` before the
// pattern repeats.

float joint(float index, float count, float course) {
    return index + 0.55 * (hash(vec2(mod(index, count), course), 1).x - 0.5);
}

// The first and the eighth are straight, so that a wall has whole courses.
float bed(float course) {
    return course + 0.45 * (fract(course * 0.375 + 0.5) - 0.5);
}

struct Stone {
    vec2 least, most;
    vec4 random;
};

Stone stone_numbered(vec2 index, vec2 counts) {
    float course = mod(index.y, counts.y);
    return Stone(vec2(joint(index.x, counts.x, course), bed(index.y)), vec2(joint(index.x + 1.0, counts.x, course), bed(index.y + 1.0)),
                 hash(vec2(mod(index.x, counts.x), course), 2));
}

float course_at(float y) {
    float nearest = floor(y + 0.5);
    return y < bed(nearest) ? nearest - 1.0 : nearest;
}

Stone stone_at(vec2 at, vec2 counts) {
    float course = course_at(at.y);
    float nearest = floor(at.x + 0.5);
    return stone_numbered(vec2(at.x < joint(nearest, counts.x, mod(course, counts.y)) ? nearest - 1.0 : nearest, course), counts);
}

// On a wall, each course has stones of its own length, and starts at its own place.
const float COURSE_HEIGHT = WALL_HEIGHT / 8.0;

float stones_in_course(float course) {
    return 15.0 + mod(course * 5.0 + 1.0, 8.0);
}

float course_shift(float course) {
    return fract(course * 0.618);
}

vec2 stone_size(float course) {
    return vec2(WALL_PATTERN_LENGTH / stones_in_course(course), COURSE_HEIGHT);
}

// Converts a stone's bounds from stones and courses to units, along the wall's pattern and above the floor.
Stone measured_on_wall(Stone stone, float course) {
    vec2 shift = vec2(course_shift(course), 0.0);
    return Stone((stone.least - shift) * stone_size(course), (stone.most - shift) * stone_size(course), stone.random);
}
