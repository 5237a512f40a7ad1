uniform sampler2D picture;
uniform sampler2D bumps;
uniform vec2 pattern_scale;
uniform vec2 sheet_origin;
uniform float seconds;

in vec2 point;
out vec4 colour;

void main() {
    vec3 paving = texture(picture, point * pattern_scale).rgb;
    float sun = 0.45;
#if HIGH
    vec3 bump = texture(bumps, point * pattern_scale).xyz * 2.0 - 1.0;
    sun = 0.8 * max(dot(bump.xzy, TO_SUN), 0.0);
#endif
    Place place = locate(point - sheet_origin);
    uvec4 shape = texelFetch(shapes, place.texel, 0);
    float sheltered = clamp(1.3 - wall_distance(shape, place.offset) * 4.0, 0.0, 1.0);
    float openness = 1.0 - 0.45 * sheltered * sheltered;
    // Rough ground is mud, with only the tops of the stones showing, and a wet gleam from afar.
    float gleam = min(distance(point, eye.xz) * 0.03 / eye.y, 0.3) * (1.0 - paving.g);
    vec3 mud = mix(rough_colour * (0.55 + 0.5 * paving.g) + gleam * SKYLIGHT, paving * 0.8, smoothstep(0.56, 0.7, paving.g) * 0.6);
    // Water is shallow: the stones show faintly, and the sky is mirrored at a low angle.
    vec3 water = mix(WATER_COLOUR * (0.75 + 0.6 * paving.g), SKYLIGHT, min(distance(point, eye.xz) * 0.025 / eye.y, 0.45));
    paving = is_rough(shape) ? mud : is_water(shape) ? water : paving;
    vec3 lit = paving * (SKYLIGHT + SUNLIGHT * sun);

#if FOOTPRINTS
    float from_dot = trail_distance(texelFetch(footprints, place.texel, 0).r, place.offset, APOTHEM / 2.0);
    float dot_size = 0.035 + 0.004 * eye.y;
    lit = mix(lit, trail_colour, 0.9 * clamp((dot_size - from_dot) / (0.003 + 0.002 * distance(vec3(point, 0.0), eye.xzy)) + 0.5, 0.0, 1.0));
#endif
#if OVERLAY
    vec4 tint = texelFetch(tints, place.texel, 0);
    lit = mix(lit, tint.rgb * (0.35 + 1.25 * paving.g), tint.a * (is_rough(shape) ? 0.55 : 1.0));

    // Chevrons drift along the ribbon toward the goal.
    Ribbon ribbon = ribbon_at(shape, place.offset);
    float blur = 0.004 + 0.003 * distance(point, eye.xz) + 0.002 * eye.y;
    float body = clamp((0.05 - ribbon.off) / blur, 0.0, 1.0);
    float glow = max(1.0 - ribbon.off * 5.0, 0.0);
    float chevron = fract(ribbon.along * floor(APOTHEM * 8.5) + ribbon.off * 6.0 - seconds);
    lit += ribbon.colour * glow * glow * 0.45;
    lit = mix(lit, ribbon.colour * 0.8 + 0.5 * chevron * chevron, body * 0.92);
#endif
    colour = vec4(mix(lit * openness, HAZE, fog_at(point - eye.xz)), 1.0);
}
