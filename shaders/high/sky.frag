#include "high/random.glsl"
#include "high/sky_colour.glsl"

uniform sampler2D picture; // stereographic, with the zenith in the middle

in vec3 ray;
out vec4 colour;

// Where a ray meets a flat picture in the sky, such as the moon. In the result, y is up.
vec2 on_backdrop(vec3 way, vec3 middle, float radius) {
    vec3 across = normalize(cross(middle, vec3(0.0, 1.0, 0.0)));
    return vec2(dot(way, across), dot(way, cross(across, middle))) / (radius * max(dot(way, middle), 1e-3));
}

float starlight(vec2 disc) {
    vec2 at = disc * 70.0;
    vec4 random = hash(floor(at), 12);
    float size = max(0.7 * length(fwidth(at)), 0.025);
    return square(square(random.z * random.w)) * 0.08 / size * saturate(1.0 - length(fract(at) - 0.2 - 0.6 * random.xy) / size);
}

// Two ranges of hills, whose feet are in the haze. From high up they would float, so they fade.
vec3 with_hills(vec3 sky, vec3 way, vec3 far_colour, vec3 near_colour) {
    vec2 bearing = way.xz / (length(way.xz) + 1e-4);
    vec2 tops = vec2(textureLod(noise_texels, 0.3 * bearing + 0.3, 1.0).r, textureLod(noise_texels, 0.2 * bearing, 1.0).r);
    tops = tops * vec2(0.2, 0.13) - vec2(0.045, 0.042);
    vec2 shares = clamp(0.5 + (tops - way.y) / (fwidth(way.y) + 1e-5), 0.0, 1.0) * (1.0 - smoothstep(30.0, 200.0, eye.y));
    vec3 hills = mix(mix(sky, far_colour, shares.x), near_colour, shares.y);
    return mix(haze_toward(bearing), hills, smoothstep(0.0, 0.03, way.y));
}

// Clouds lie on a plane overhead, and are brighter where they thin out toward the light.
vec3 with_clouds(vec3 sky, vec3 way) {
    vec2 at = 0.14 * way.xz / (max(way.y, 0.0) + 0.14) + 0.37;
    float density = noise(at).r + 0.16 * noise(5.0 * at).a;
    float nearer_light = noise(at + 0.012 * TO_LIGHT.xz).r;
    float cover = smoothstep(0.03, 0.2, density) * smoothstep(0.03, 0.22, way.y);
    float lit = saturate(0.62 + 4.5 * (density - nearer_light) - 1.7 * (density - 0.1));
    float silver = 1.0 + 1.5 * square(square(square(max(dot(way, TO_LIGHT), 0.0))));
    vec3 vapour = sqrt(SKYLIGHT * (TORCHLIT ? 0.12 : 0.62 * SKYLIGHT.b + 0.1) + (SUNLIGHT * (TORCHLIT ? 0.22 : 0.4) + 0.5 * SUNWARD_HAZE) * lit * silver);
    return mix(sky, vapour, 0.95 * cover);
}

vec3 natural_sky(vec3 way, vec2 disc) {
    float night = TORCHLIT ? 1.0 : smoothstep(0.05, 0.2, -TO_SUN.y);
    vec2 from_light = on_backdrop(way, night > 0.0 ? TO_LIGHT : TO_SUN, mix(0.028, 0.06, night));
    float radius = length(from_light);
    float in_disc = within(radius - 1.0, min(fwidth(radius), 0.3) + 0.01);
    vec3 sun = vec3(1.0, 0.9, 0.7) * sqrt(SUNLIGHT) * (0.5 / (1.0 + 0.15 * radius * radius) + 4.0 * in_disc);
    vec3 moon = vec3(0.5, 0.62, 0.9) * 0.34 / (1.0 + 0.35 * radius) +
                in_disc * (0.95 - 0.3 * smoothstep(-0.1, 0.12, textureLod(noise_texels, 0.2 * from_light, 0.0).r - 0.5));
    vec3 sky = clear_sky(way) + mix(sun, moon + starlight(disc) * (1.0 - in_disc), night);
    return with_hills(with_clouds(sky, way), way, mix(HAZE, ZENITH, 0.22) * 0.9, mix(HAZE, ZENITH, 0.2) * vec3(0.76, 0.82, 0.78));
}

// A huge sun, cut by bars that thicken downward.
vec3 neon_sky(vec3 way, vec2 disc) {
    vec2 from_sun = on_backdrop(way, normalize(vec3(0.9, 0.36, -0.1)), 0.27);
    float radius = length(from_sun);
    float pixel = min(fwidth(from_sun.y), 0.1) + 1e-4;
    float gap = within(abs(mod(from_sun.y, 0.19) - 0.095) - 0.045 * (0.3 - from_sun.y), pixel);
    vec3 sky = clear_sky(way) + vec3(0.2, 0.06, 0.25) * square(1.0 - abs(way.y - 0.1)) * saturate(10.0 * way.y) + starlight(disc);
    sky += vec3(0.1, 0.22, 0.6) * smoothstep(0.0, 0.4, noise(0.6 * disc).r) * way.y + vec3(0.6, 0.08, 0.26) / (1.0 + radius * radius);
    sky = mix(sky, mix(vec3(1.3, 0.2, 0.7), vec3(1.4, 1.1, 0.4), 0.5 + 0.5 * from_sun.y), within(radius - 1.0, pixel) * (1.0 - gap));
    return with_hills(sky, way, 0.8 * HAZE, 0.45 * HAZE);
}

void main() {
    vec3 way = normalize(ray);
    vec2 disc = way.xz / (1.0001 + way.y);
#if MATERIAL == PICTURES
    vec3 sky = mix(texture(picture, 0.5 + 0.5 * disc).rgb * SKY_TINT, haze_toward(way.xz), square(saturate(3.1 * dot(disc, disc) - 2.0)));
#elif MATERIAL == PANELS
    vec3 sky = neon_sky(way, disc);
#else
    vec3 sky = natural_sky(way, disc);
#endif
    colour = vec4(sky, 0.0);
}
