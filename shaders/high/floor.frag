// The maze's floor, with the marks on it.
#include "high/surface.glsl"
#include "high/mirror.glsl"
#include "marks.glsl"
#include "overlay.glsl"

uniform vec2 overlay_origin;
uniform float cells_a_unit; // over 1 in a maze with no grid

in vec3 point;
in vec2 unfolded;
flat in vec3 plain_normal;
flat in vec4 tint;
flat in vec4 room; // its lamp, whether it is roofed, and its finish
out vec4 colour;

// Mud is wet, and leaves only the tops of a few stones showing.
Surface with_terrain(Surface surface, bool rough, bool wet) {
#if TERRAIN
    vec4 lumps = land_noise(point.xz, 0.9);
    Surface water = water_surface(point.xz);
    float puddle = smoothstep(0.08, 0.12, -lumps.r);
    vec3 mud = rough_colour * rough_colour * (0.95 + lumps.a - 0.4 * puddle);
    float legible = TORCHLIT || GLOWS ? 0.35 : 0.06; // it costs more to cross, so it must show in the dark
    if (rough) {
        return Surface(mix(mud, surface.albedo, 0.5 * smoothstep(0.14, 0.2, lumps.r)), level_normal(lumps.gb * (1.0 - puddle)), 1.0,
                       0.35 + 0.6 * puddle, mud * legible + 0.3 * puddle * water.emitted);
    }
    if (wet) {
        water.emitted += WATER_COLOUR * WATER_COLOUR * legible;
        return water;
    }
#endif
    return surface;
}

// A tint has its legend's hue in any light. Its brightness follows the light and the pattern under it.
vec3 with_tint(vec3 light, vec4 paint, bool rough) {
    const vec3 LUMA = vec3(0.3, 0.55, 0.15);
    float usual = GLOWS ? 0.02 : dot(floor_mean * floor_mean, LUMA) * (TORCHLIT ? 0.4 : 0.05 + 0.7 * dot(OPEN_SKY, LUMA));
    float level = dot(light, LUMA) / usual;
    return mix(light, paint.rgb * paint.rgb * (0.1 + 1.35 * level / (level + 1.0)), paint.a * (rough ? 0.55 : 1.0));
}

void main() {
#if ROOMS
    bool rough = TERRAIN == 1 && room.w == FINISH_MUD;
    bool wet = false;
    vec4 paint = tint;
#else
    Place place = locate((point.xz - overlay_origin) * cells_a_unit);
    uvec4 shape = texelFetch(shapes, place.texel, 0);
    bool rough = is_rough(shape);
    bool wet = is_water(shape);
    vec4 paint = texelFetch(tints, place.texel, 0);
#endif
    Surface surface = with_terrain(floor_surface(unfolded), rough, wet);
    surface.normal = normalize(surface.normal - UP + plain_normal);
    Light light = light_here(point, plain_normal, room.z);
    light.ambient *= 1.0 + 0.5 * dot(surface.normal - plain_normal, TO_LIGHT);
#if ROOMS
    light.ambient += TORCHLIT ? vec3(0.0) : vec3(0.8, 0.65, 0.42) * room.z * lamplight(point.xz - room.xy);
    float up_riser = room.w == FINISH_RISER ? fract(point.y * STEPS_A_UNIT - 0.01) : 0.5;
    surface.openness *= min(0.4 + 1.2 * up_riser, 1.3);
    surface.emitted += GLOWS ? 2.0 * glow_at(point.xz) * smoothstep(0.8, 0.9, up_riser) : vec3(0.0);
#endif
    vec3 sent = radiance(surface, light, point) + reflection(point);
    colour = vec4(hazy(OVERLAY == 1 ? with_tint(sent, paint, rough) : sent, point.xz), 0.0);

#if !ROOMS && (OVERLAY || TRAIL)
    float pixel = length(fwidth(point.xz)) * 0.6 * cells_a_unit + 0.001;
    vec4 marks = vec4(0.0);
#if TRAIL
    marks = with_dot(marks, trail_distance(texelFetch(trail_texels, place.texel, 0).r, place.offset, APOTHEM / 2.0), trail_colour, pixel);
#endif
#if OVERLAY
    shape.b = cells_a_unit > 1.0 ? 0u : shape.b; // its route is a smooth line, drawn later
    Ribbon ribbon = ribbon_at(shape, place.offset);
    marks = with_ribbon(marks, ribbon.off, ribbon.along, APOTHEM, ribbon.colour, pixel);
#endif
    marks *= 1.0 - fog_at(point.xz - eye.xz);
    colour = colour * (1.0 - marks.a) + marks;
#endif
}
