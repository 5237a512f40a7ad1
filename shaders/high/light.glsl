// How `high` lights a surface. Light is linear, and has no upper limit.
#include "high/ambient.glsl"
#include "high/sun.glsl"

uniform sampler2D light_map; // see src/render/light_map.h
uniform highp sampler2DArrayShadow shadow_map;
uniform float first_cascade;

struct Surface {
    vec3 albedo;
    vec3 normal;
    float openness; // under 1 in a crevice
    float gloss;
    vec3 emitted;
};

// The light that reaches a place.
struct Light {
    float sun; // or the moon: the share of it that is not hidden
    vec3 ambient;
    float torch;
    vec3 to_torch;
    float enclosure; // the share of the sky that walls hide from the floor
};

// The shadow's edge is softer the further below the walls' tops it falls. `random` turns the pattern of samples.
float sunshine(vec3 point, vec3 normal, float random, int samples) {
    vec2 from_middle = abs(from_light(point).xy);
    float outward = max(from_middle.x, from_middle.y) * (1.08 + 0.25 * random);
    float cascade = max(floor(first_cascade + 0.99 * random), step(CASCADE_RADII.x, outward) + step(CASCADE_RADII.y, outward));
    float radius = cascade == 0.0 ? CASCADE_RADII.x : cascade == 1.0 ? CASCADE_RADII.y : CASCADE_RADII.z;
    float texel = 2.0 * radius / SHADOW_SIDE;
    float below_top = saturate(WALL_HEIGHT - point.y);
    float blur = max(0.9 * texel, 0.01 + 0.04 * below_top);
    vec3 centre = from_light(point + normal * (1.2 * texel + 0.008));
    vec3 upward = vec3(-TO_LIGHT.xz / TO_LIGHT.y, -shadow_frame.w) * 0.5 * below_top * (1.0 - TO_LIGHT.y);
    vec2 way = normalize(abs(fract(random + vec2(0.0, 0.25)) - 0.5) - 0.25);
    float sum = 0.0;
    int taken = 0;
    // The outermost samples come first. If three agree, there is no edge here.
    for (; taken < samples && (taken != 3 || (sum > 0.0 && sum < 3.0)); taken++) {
        vec2 offset = samples == 1 ? vec2(0.0) : way * blur * sqrt(1.0 - (float(taken) + 0.5) / float(samples));
        vec3 at = centre + vec3(offset, 0.0) + upward * offset.x;
        sum += textureGrad(shadow_map, vec4(0.5 + 0.5 * at.xy / radius, cascade, at.z), vec2(0.0), vec2(0.0));
        way = mat2(-0.737, 0.676, -0.676, -0.737) * way; // the golden angle
    }
    return outward > 1.08 * CASCADE_RADII.z ? 1.0 : sum / max(float(taken), 1.0);
}

// `normal` is that of the plain shape, and `roofed` is 1 under a ceiling, where lamps stand in for the sky.
Light light_at(vec3 point, vec3 normal, float roofed, float random, int samples) {
    vec2 in_front = TORCH_STANDOFF * normal.xz;
    vec2 at = on_light_map(point.xz + in_front);
    vec4 mapped = at == clamp(at, 0.0, 1.0) ? textureLod(light_map, at, 0.0) : vec4(0.0);
    float depth = point.y < -0.02 ? 0.0 : max(WALL_HEIGHT - point.y, 0.0);
    float enclosure = min(mapped.a, 1.2) * saturate(depth / WALL_HEIGHT * 1.5);

    // A wall sees at most half the sky, less the wall across from it and any corner.
    float upright = 1.0 - abs(normal.y);
    float wall_sky = (0.56 - 0.3 * depth / length(vec2(depth, 0.8))) * (1.0 - saturate(1.7 * (enclosure - 0.56)));
    float floor_sky = saturate(normal.y) * (1.0 - min(0.92 * enclosure, 0.85));
    float sky = mix(floor_sky, wall_sky, upright);
    vec3 ambient = ambient_light(sky, mix(saturate(-normal.y), 0.3 + 0.35 * depth, upright));
    ambient *= 1.0 - 0.55 * saturate(2.0 * (enclosure - 0.62));
    vec3 lamps = TORCHLIT ? 0.5 * OPEN_SKY : vec3(0.66, 0.58, 0.44) * (1.0 + 1.3 * upright + 0.3 * normal.x - 0.6 * enclosure);
    ambient = mix(ambient, lamps, roofed);
    ambient += GLOWS ? glow_at(point.xz) * (0.15 + 1.5 * enclosure * enclosure) : vec3(0.0);

    // The light map has a torch's light at the flame's own height. Its cup shades what is below it.
    vec3 to_torch = vec3(in_front - mapped.rg / max(mapped.b, 1e-3), TORCH_HEIGHT + 0.03 - point.y).xzy;
    float spread = dot(to_torch.xz, to_torch.xz);
    float torch = mapped.b * mapped.b * (1.0 + 9.0 * spread) / (1.0 + 9.0 * dot(to_torch, to_torch));
    torch /= 0.9 + 2.2 * torch; // or the wall behind a flame would be as bright as the flame
    ambient += TORCHLIGHT * (0.035 * torch + 0.012 * mapped.b * saturate(2.0 - point.y));
    torch *= 1.0 - 0.75 * smoothstep(1.1, 2.4, to_torch.y / sqrt(spread + 0.012)) * saturate(2.0 - 3.0 * to_torch.y);
    return Light(SUNLIT ? sunshine(point, normal, random, samples) : 0.0, ambient, torch, normalize(to_torch), enclosure);
}

vec3 reflected(Surface surface, vec3 to_light, vec3 to_eye, float wrap) {
    float cosine = dot(surface.normal, to_light);
    float sharpness = 6.0 + 120.0 * surface.gloss * surface.gloss;
    float off_peak = 1.0 - dot(surface.normal, normalize(to_light + to_eye));
    float highlight = surface.gloss * (0.05 + 0.005 * sharpness) / square(1.0 + 0.7 * sharpness * off_peak);
    return (surface.albedo * saturate((cosine + wrap) / (1.0 + wrap)) + highlight * saturate(4.0 * cosine)) *
           (0.4 + 0.6 * surface.openness);
}

// The player's lantern is lit where there are torches, and elsewhere at night.
vec3 lantern_colour() {
    return TORCHLIT ? 1.7 * LANTERN : GLOWS ? vec3(0.0) : vec3(1.3, 0.8, 0.36) * smoothstep(0.0, 0.15, 0.03 - TO_SUN.y);
}

vec3 radiance(Surface surface, Light light, vec3 point) {
    vec3 to_eye = normalize(eye - point);
    vec3 sum = surface.emitted + surface.albedo * light.ambient * surface.openness;
    if (SUNLIT) {
        sum += DIRECT_LIGHT * light.sun * reflected(surface, TO_LIGHT, to_eye, 0.0);
    }
    if (TORCHLIT) {
        sum += vec3(1.9, 2.3, 2.3) * TORCHLIGHT * light.torch * reflected(surface, light.to_torch, to_eye, 0.2);
    }
    vec3 way = normalize(to_lantern(point));
    return sum + surface.albedo * surface.openness * lantern_colour() * lantern_light(point) * saturate(0.2 + 0.8 * dot(surface.normal, way));
}

// What goes into the target; see src/render/high/high.h.
vec3 hazy(vec3 light, vec2 point) {
    vec2 from_eye = point - eye.xz;
    return mix(sqrt(max(light, 0.0)), haze_toward(from_eye / (length(from_eye) + 1e-3)), fog_at(from_eye));
}
