// Reads an overlay of cell state; see src/scene/overlays/overlay.h.

uniform highp usampler2D shapes;
uniform sampler2D tints;
uniform vec3 route_colour;
uniform vec3 found_colour;
uniform vec3 rough_colour;

#if HEX
const int SIDES = 6;
const float APOTHEM = 0.8660254;
#else
const int SIDES = 4;
const float APOTHEM = 0.5;
#endif

const uint FILLED = 64u;
const uint OUTSIDE = 128u;
const uint ROUGH = 64u;
const uint WATER = 128u;
const uint SIGN_BARS = 128u;
const uint NO_DIRECTION = 7u;

struct Place {
    ivec2 texel;
    vec2 offset; // from the cell's centre
};

// `point` is measured from the centre of the overlay's first cell.
Place locate(vec2 point) {
#if HEX
    // Even rows and odd rows are two plain lattices; take the nearer centre.
    const vec2 period = vec2(2.0 * APOTHEM, 3.0);
    vec2 even = floor(point / period + 0.5);
    vec2 odd = floor(point / period);
    vec2 from_even = point - even * period;
    vec2 from_odd = point - (odd + 0.5) * period;
    bool is_odd = dot(from_odd, from_odd) < dot(from_even, from_even);
    return Place(ivec2(is_odd ? vec2(odd.x, 2.0 * odd.y + 1.0) : vec2(even.x, 2.0 * even.y)),
                 is_odd ? from_odd : from_even);
#else
    vec2 cell = floor(point + 0.5);
    return Place(ivec2(cell), point - cell);
#endif
}

bool is_rough(uvec4 shape) {
    return TERRAIN == 1 && (shape.g & ROUGH) != 0u;
}

bool is_water(uvec4 shape) {
    return TERRAIN == 1 && (shape.g & WATER) != 0u;
}

// Worked out rather than looked up: an indexed array is slow on a software renderer.
vec2 side_normal(float side) {
#if HEX
    return clamp(vec2(abs(side - 3.0) - 1.5, min(side, 3.0 - side)), -1.0, 1.0) * vec2(1.0, APOTHEM);
#else
    return vec2(abs(side - 2.0) - 1.0, 1.0 - abs(side - 1.0));
#endif
}

// The distance to the middle line of the nearest wall. Walls end square, or in a point between hexes.
float wall_distance(uvec4 shape, vec2 offset) {
    float nearest = 1.0;
    float before = APOTHEM - dot(offset, side_normal(float(SIDES - 1)));
    for (int side = 0; side < SIDES; side++) {
        float here = APOTHEM - dot(offset, side_normal(float(side)));
        uint bit = 1u << side;
        nearest = min(nearest, (shape.r & bit) != 0u ? here : 1.0);
        nearest = min(nearest, (shape.g & bit) != 0u ? max(here, before) : 1.0);
        before = here;
    }
    return nearest;
}

struct Ribbon {
    float off;   // the distance from its middle line; large where there is no route
    float along; // from 0 to 1 across the cell, toward the goal
    vec3 colour;
};

// Two bars across each of a set of passages, measured as though they were a thinner ribbon.
float bars_distance(uint passages, vec2 offset) {
    float nearest = 1.0;
    for (int side = 0; side < SIDES; side++) {
        vec2 normal = side_normal(float(side));
        float depth = abs(abs(dot(offset, normal) - 0.66 * APOTHEM) - 0.14 * APOTHEM);
        float beyond = abs(dot(offset, vec2(-normal.y, normal.x))) - 0.26 * APOTHEM;
        nearest = min(nearest, (passages & 1u << side) != 0u ? 2.5 * max(depth, beyond) : 1.0);
    }
    return nearest;
}

// A route bends through a cell on an arc that meets both edges squarely.
Ribbon ribbon_at(uvec4 shape, vec2 offset) {
    uint code = shape.a != 0u ? shape.a : shape.b;
    bool begins = (code & 7u) == NO_DIRECTION;
    bool ends = (code >> 3 & 7u) == NO_DIRECTION;
    vec2 back = side_normal(float(code & 7u));
    vec2 onward = side_normal(float(code >> 3 & 7u));
    back = begins ? -onward : back;
    onward = ends ? -back : onward;

    float from_back = APOTHEM - dot(offset, back);
    float to_onward = APOTHEM - dot(offset, onward);
    float bend = 1.0 + dot(back, onward);
    vec2 pivot = (back + onward) * APOTHEM / max(bend, 0.1);
    float off = bend < 0.1 ? abs(dot(offset, vec2(-onward.y, onward.x)))
                           : abs(distance(offset, pivot) - distance(back * APOTHEM, pivot));
    bool past_tip = (begins && from_back < APOTHEM) || (ends && to_onward < APOTHEM);
    off = past_tip ? length(offset) : off;
    // Turning right round, it runs in to the centre and out again.
    off = bend > 1.9 ? (from_back > APOTHEM ? length(offset) : abs(dot(offset, vec2(-onward.y, onward.x)))) : off;
    off = (code & SIGN_BARS) != 0u ? bars_distance(code, offset) : off;
    return Ribbon(code == 0u ? 9.0 : off, from_back / (from_back + to_onward + 1e-4),
                  shape.a != 0u ? found_colour : route_colour);
}

#if TRAIL
// A TrailTexel; see src/scene/overlays/overlay.h.
uniform highp usampler2D trail_texels;
uniform vec3 trail_colour;
uniform float shows_trail;
uniform float hides_unexplored;

const uint TRAIL_DOT = 64u;

// The distance to the player's trail through a cell: a line, or with a `spacing` a row of dots.
float trail_distance(uint crossed, vec2 offset, float spacing) {
    float nearest = 9.0;
    for (int side = 0; side < SIDES; side++) {
        vec2 normal = side_normal(float(side));
        float along = max(dot(offset, normal), 0.0);
        along = spacing > 0.0 ? floor(along / spacing + 0.5) * spacing : along;
        nearest = min(nearest, (crossed & 1u << side) != 0u ? distance(offset, normal * along) : 9.0);
    }
    return (crossed & TRAIL_DOT) != 0u ? 0.0 : nearest;
}
#endif
