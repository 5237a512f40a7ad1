// The maze's floor, or the GROUND outside it.
#include "light.glsl"
#include "marks.glsl"
#include "overlay.glsl"

uniform vec2 pattern_scale;
uniform vec2 overlay_origin;
uniform float cells_a_unit; // over 1 in a maze with no grid

in vec2 point;
#if ROOMS
in vec2 picture_at;
in float height;
in vec2 from_lamp;
flat in vec4 tint;
flat in float roofed;
flat in float finish;
#else
const float height = 0.0;
#endif
out vec4 colour;

vec3 light_on_floor(vec4 mapped) {
    vec3 place = vec3(point.x, 0.0, point.y);
    float sun = TO_SUN.y * saturate(1.4 - 1.8 * mapped.r);
#if ROOMS
    sun = mix(sun, TORCHLIT ? 0.25 : 0.22 + 0.5 * lamplight(from_lamp), roofed);
#endif
    float torch = 0.8 * torchlight(mapped.b, 0.0);
    float lantern = lantern_light(place);
    return (SKYLIGHT * (0.8 * sky_strength()) + SUNLIGHT * (0.44 * sun + 0.03) + TORCHLIGHT * torch + LANTERN * lantern) *
           (1.0 - 0.62 * mapped.g * mapped.g);
}

// Mud leaves only the tops of the stones showing. Water is shallow, and mirrors the sky at a low
// angle.
vec3 with_terrain(vec3 shown, bool rough, bool wet, vec3 light, float brightness) {
    float glancing = min(distance(point, eye.xz) * 0.025 / abs(eye.y), 0.45);
    vec3 shade = sqrt(min(light, 1.2)) * 0.7 + 0.28 + 0.15 * altitude;
    vec3 mud = mix(rough_colour * (0.7 + 0.45 * brightness) * shade, HAZE, 0.3 * glancing);
    vec3 water = mix(WATER_COLOUR * (0.85 + 0.5 * brightness) * shade, HAZE, glancing);
    return rough ? mix(mud, shown, 0.4 * smoothstep(0.7, 0.8, brightness)) : wet ? water : shown;
}

// A tint keeps its hue in any light, and takes its brightness from what it lies on.
vec3 with_tint(vec3 shown, vec4 paint, bool rough, vec4 mapped, float brightness) {
    float hint = (TORCHLIT ? 0.52 + 0.7 * brightness + 0.4 * mapped.b : GLOWS ? 0.8 + brightness : 0.56 + 0.7 * brightness) *
                 (1.0 - 0.25 * mapped.g) * (SUNLIT ? 1.0 - 0.18 * mapped.r : 1.0);
    return mix(shown, paint.rgb * hint, paint.a * (rough ? 0.55 : 1.0));
}

void main() {
#if ROOMS
    bool is_riser = finish == FINISH_RISER;
    vec3 albedo = albedo_at(picture_at * pattern_scale);
    float up_riser = is_riser ? fract(height * STEPS_A_UNIT - 0.01) : 0.0;
    albedo *= is_riser ? 0.3 + 0.5 * up_riser * up_riser + 0.9 * smoothstep(0.8, 0.9, up_riser) : 1.0;
#else
    vec3 albedo = albedo_at(point * pattern_scale);
#endif
#if defined(GROUND)
    // Broad, faint patches hide where the picture repeats.
    vec2 land = 16.0 * PI * land_at(point);
    albedo *= 1.0 + 0.13 * sin(3.0 * land.x + 1.7 * sin(2.0 * land.y)) * sin(5.0 * land.y + 1.9 * sin(4.0 * land.x));
#endif
    vec4 mapped = light_map_at(point);
    mapped.rg *= 1.0 - saturate(height); // walls shade less of a slope as it climbs
    vec3 light = light_on_floor(mapped);
    vec3 sent = GLOWS ? albedo * SKYLIGHT * 1.6 + glow_at(point) * (0.3 * square(square(mapped.g)) + 0.025 * mapped.g)
                     : albedo * light;
#if ROOMS
    sent += GLOWS ? 0.5 * glow_at(point) * square(square(up_riser)) : vec3(0.0);
#endif
    vec3 shown = sqrt(sent);

    float brightness = sqrt(albedo.g);
#if ROOMS
    bool rough = TERRAIN == 1 && finish == FINISH_MUD;
    shown = with_terrain(shown, rough, false, light, brightness);
    shown = OVERLAY == 1 ? with_tint(shown, tint * vec4(vec3(is_riser ? 0.7 : 1.0), 1.0), rough, mapped, brightness) : shown;
#elif (TERRAIN || OVERLAY || TRAIL) && !defined(GROUND)
    float pixel = length(fwidth(point)) * 0.6 * cells_a_unit + 0.001;
    Place place = locate((point - overlay_origin) * cells_a_unit);
    uvec4 shape = texelFetch(shapes, place.texel, 0);
    shown = with_terrain(shown, is_rough(shape), is_water(shape), light, brightness);
#if TRAIL
    float from_dot = trail_distance(texelFetch(trail_texels, place.texel, 0).r, place.offset, APOTHEM / 2.0);
    shown = with_dot(vec4(shown, 1.0), from_dot, trail_colour, pixel).rgb;
#endif
#if OVERLAY
    shown = with_tint(shown, texelFetch(tints, place.texel, 0), is_rough(shape), mapped, brightness);
    shape.b = cells_a_unit > 1.0 ? 0u : shape.b; // its route is a smooth line, drawn later
    Ribbon ribbon = ribbon_at(shape, place.offset);
    shown = with_ribbon(vec4(shown, 1.0), ribbon.off, ribbon.along, APOTHEM, ribbon.colour, pixel).rgb;
#endif
#endif
    colour = vec4(fogged(shown, point), 1.0);
}
