#include "overlay.glsl"

uniform vec4 box;
uniform float corner_radius;
uniform vec2 centre; // from the overlay's first cell
uniform float pixels_a_unit;
uniform float wall_pixels; // 0 when zoomed out so far that each texel stands for many cells
uniform vec3 backdrop;
uniform vec2 hovered; // a texel
uniform float shows_known_walls; // those that a mouse has marked; the others are then dim
uniform vec3 known_colour;
uniform vec3 mistaken_colour;

in vec2 from_middle;
out vec4 colour;

const vec3 GROUND = vec3(0.16, 0.18, 0.22);
const vec3 UNKNOWN = vec3(0.035, 0.039, 0.055);
const vec3 WALL_COLOUR = vec3(0.87, 0.83, 0.74);

#ifdef ORIGINAL
uniform sampler2D picture; // the one that the maze was read from
uniform mat3 to_picture;
uniform float shows_walls; // as they were read and then edited, over the picture
const vec3 WALL_INK = vec3(0.1, 0.3, 0.95);
const float FADING = 0.3; // of the picture beneath them, so that a wall taken away looks gone
const float TINT_STRENGTH = 0.6; // so that the picture's walls show through
const float LEAST_RIBBON = 2.2;
const float RIBBON_SHADE = 0.72; // paper is lighter than the plain map's ground
const vec3 HOVER_COLOUR = vec3(0.1, 0.4, 1.0);

vec3 picture_at(vec2 point) {
    vec3 projected = to_picture * vec3(point, 1.0);
    vec2 at = projected.xy / projected.z;
    vec3 paint = mix(texture(picture, at).rgb, vec3(0.93), FADING * shows_walls);
    return at == clamp(at, 0.0, 1.0) ? paint : backdrop;
}
#else
const float TINT_STRENGTH = 1.0;
const float LEAST_RIBBON = 0.9;
const float RIBBON_SHADE = 1.0;
const vec3 HOVER_COLOUR = vec3(1.0);
#endif

// How much of a pixel is covered by some of the walls and posts of its cell.
float wall_cover(uint sides, uint posts, vec2 offset) {
    return saturate(wall_pixels / 2.0 - wall_distance(uvec4(sides, posts, 0u, 0u), offset) * pixels_a_unit + 0.5);
}

void main() {
    Place place = locate(centre + from_middle / pixels_a_unit);
    uvec4 shape = texelFetch(shapes, place.texel, 0);
    bool afar = wall_pixels == 0.0;
    vec3 paint = (shape.r & OUTSIDE) != 0u ? backdrop : afar ? mix(GROUND, WALL_COLOUR, 0.25) : GROUND;
    bool rough = is_rough(shape);
    paint = rough ? rough_colour * 0.85 : is_water(shape) ? WATER_COLOUR : paint;
#ifdef ORIGINAL
    paint = picture_at(centre + from_middle / pixels_a_unit);
    paint = rough ? mix(paint, rough_colour, 0.6 * shows_walls) : paint;
#endif

#if TRAIL
    uvec4 print = texelFetch(trail_texels, place.texel, 0);
    if (hides_unexplored > 0.0 && print.a == 0u && (shape.r & OUTSIDE) == 0u) {
        paint = UNKNOWN;
        shape.rg &= print.gb;
    }
#endif
#if OVERLAY
    vec4 tint = texelFetch(tints, place.texel, 0);
    // Rough ground shows through as a dark spot in the cell.
    float spot = rough ? clamp((0.55 * APOTHEM - length(place.offset)) * pixels_a_unit + 0.5, 0.0, 1.0) : 0.0;
    paint = mix(paint, tint.rgb, TINT_STRENGTH * tint.a * (1.0 - spot));
    Ribbon ribbon = ribbon_at(shape, place.offset);
    float half_width = max(0.24 * APOTHEM * pixels_a_unit, LEAST_RIBBON);
    float body = clamp(half_width - ribbon.off * pixels_a_unit + 0.5, 0.0, 1.0);
    paint = mix(paint, ribbon.colour * RIBBON_SHADE, afar && ribbon.off < 9.0 ? 1.0 : body);
#endif

#if TRAIL
    float from_trail = trail_distance(print.r, place.offset, 0.0) * pixels_a_unit;
    paint = mix(paint, trail_colour, shows_trail * clamp(max(0.13 * APOTHEM * pixels_a_unit, 0.6) - from_trail + 0.5, 0.0, 1.0));
#endif

    float wall = wall_cover(shape.r, shape.g, place.offset);
    wall = (shape.r & FILLED) != 0u ? 1.0 : afar ? 0.0 : wall;
#ifdef ORIGINAL
    // The picture shows through, so a wall with no ink beneath it is paler than the others.
    paint = mix(paint, WALL_INK, shows_walls * wall * ((shape.r & FILLED) != 0u ? 0.4 : 0.5));
#else
    // Walls dim as they crowd together, or they would drown everything else.
    paint = mix(paint, WALL_COLOUR * min(0.45 + pixels_a_unit * 0.07, 1.0), wall * (1.0 - 0.62 * shows_known_walls));
#endif
#if TRAIL
    if (shows_known_walls > 0.0 && !afar) {
        paint = mix(paint, known_colour, wall_cover(print.g, 0u, place.offset));
        paint = mix(paint, mistaken_colour, wall_cover(print.b, 0u, place.offset));
    }
#endif
    paint = vec2(place.texel) == hovered ? mix(paint, HOVER_COLOUR, max(0.3, 1.0 - pixels_a_unit * 0.08)) : paint;
    colour = vec4(paint, 1.0) * clamp(0.5 - box_distance(from_middle, box.zw / 2.0, corner_radius), 0.0, 1.0);
}
