// The maze's floor, or the GROUND outside it.
uniform vec2 pattern_scale;
uniform vec2 overlay_origin;

in vec2 point;
out vec4 colour;

vec3 light_on_floor(vec4 mapped) {
    vec3 place = vec3(point.x, 0.0, point.y);
    float sun = TO_SUN.y * saturate(1.4 - 1.8 * mapped.r);
    float sky = 1.0;
    float torch = 0.8 * torchlight(mapped.b, 0.0);
    float lantern = lantern_light(place);
#if HIGH && !defined(GROUND)
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    vec3 bump = bump_at(point * pattern_scale).xzy * vec3(1.0, 1.0, -1.0);
    sun *= relief(bump, UP, TO_SUN, eye - place);
    sky += 0.5 * dot(bump - UP, TO_SUN);
    if (TORCHLIT) {
        vec2 way = toward_torch(point, vec2(1.0, 0.0), mapped.b) + toward_torch(point, vec2(0.0, 1.0), mapped.b);
        torch *= relief(bump, UP, vec3(way.x, TORCH_HEIGHT, way.y), eye - place);
    }
    lantern *= relief(bump, UP, to_lantern(place), eye - place);
#endif
    return (SKYLIGHT * (0.8 * sky_strength() * sky) + SUNLIGHT * (0.44 * sun + 0.03) + TORCHLIGHT * torch + LANTERN * lantern) *
           (1.0 - 0.62 * mapped.g * mapped.g);
}

// Mud leaves only the tops of the stones showing. Water is shallow, and mirrors the sky at a low
// angle.
vec3 with_terrain(vec3 shown, uvec4 shape, vec3 light, float brightness) {
    float glancing = min(distance(point, eye.xz) * 0.025 / eye.y, 0.45);
    vec3 shade = sqrt(min(light, 1.2)) * 0.7 + 0.28 + 0.15 * altitude;
    vec3 mud = mix(rough_colour * (0.7 + 0.45 * brightness) * shade, HAZE, 0.3 * glancing);
    vec3 water = mix(WATER_COLOUR * (0.85 + 0.5 * brightness) * shade, HAZE, glancing);
    return is_rough(shape) ? mix(mud, shown, 0.4 * smoothstep(0.7, 0.8, brightness)) : is_water(shape) ? water : shown;
}

// The route gives its own light. A dark rim sets it off from a pale floor, and a halo from a dark one.
vec3 with_ribbon(vec3 shown, Ribbon ribbon, float pixel) {
    float width = 0.042 + 0.0028 * min(eye.y, 36.0);
    float halo = square(max(1.0 - ribbon.off / (width + 0.17), 0.0));
    shown = mix(shown, ribbon.colour, 0.6 * halo);
    shown = mix(shown, ribbon.colour * 0.3, 0.7 * within(ribbon.off - 1.25 * width, pixel));

    // Chevrons drift toward the goal.
    float count = floor(APOTHEM * (eye.y < 6.0 ? 8.5 : 4.2));
    float pitch = 2.0 * APOTHEM / count;
    float phase = fract(ribbon.along * count + 1.2 * ribbon.off / pitch - (eye.y < 6.0 ? seconds : 0.0));
    float chevron = within((abs(phase - 0.8) - 0.1) * pitch, 1.5 * pixel) * saturate(2.0 - pixel * 8.0 / pitch);
    return mix(shown, mix(ribbon.colour, vec3(1.0), 0.85 * chevron), within(ribbon.off - width, pixel));
}

void main() {
    vec3 albedo = albedo_of(texture(picture, point * pattern_scale).rgb);
#if HIGH || defined(GROUND)
    // Broad, faint patches hide where the picture repeats.
    vec2 land = 2.0 * PI * land_at(point);
    albedo *= 1.0 + 0.13 * sin(3.0 * land.x + 1.7 * sin(2.0 * land.y)) * sin(5.0 * land.y + 1.9 * sin(4.0 * land.x));
#endif
    vec4 mapped = light_map_at(point);
    vec3 light = light_on_floor(mapped);
    vec3 sent = GLOWS ? albedo * SKYLIGHT * 1.6 + glow_at(point) * (0.3 * square(square(mapped.g)) + 0.025 * mapped.g)
                     : albedo * light;
    vec3 shown = displayed(sent);

#if (TERRAIN || OVERLAY || TRAIL) && !defined(GROUND)
    float brightness = sqrt(albedo.g);
    float pixel = length(fwidth(point)) * 0.6 + 0.001;
    Place place = locate(point - overlay_origin);
    uvec4 shape = texelFetch(shapes, place.texel, 0);
    shown = with_terrain(shown, shape, light, brightness);
#if TRAIL
    float from_dot = trail_distance(texelFetch(trail_texels, place.texel, 0).r, place.offset, APOTHEM / 2.0);
    float dot_size = 0.028 + 0.003 * min(eye.y, 25.0);
    shown = mix(shown, 0.3 * trail_colour, 0.7 * within(from_dot - 1.3 * dot_size, pixel));
    shown = mix(shown, trail_colour, within(from_dot - dot_size, pixel));
#endif
#if OVERLAY
    // A tint keeps its colour in any light, with only a hint of what it lies on.
    vec4 tint = texelFetch(tints, place.texel, 0);
    float hint = (0.86 + 0.3 * brightness) * (1.0 - 0.25 * mapped.g) * (SUNLIT ? 1.0 - 0.1 * mapped.r : 1.0);
    shown = mix(shown, tint.rgb * hint, tint.a * (is_rough(shape) ? 0.55 : 1.0));
    shown = with_ribbon(shown, ribbon_at(shape, place.offset), pixel);
#endif
#endif
    // What a mirror reflects is already drawn beneath it.
    colour = vec4(fogged(shown, point), 1.0 - float(HIGH) * MIRROR * (1.0 - fog_at(point - eye.xz)));
}
