in vec2 picture_at;
in vec3 point;
in vec3 from_edges;
in float sun_clearance;
flat in vec2 normal;
flat in vec2 turns;
flat in vec4 torch_curve;
out vec4 colour;

vec3 light_on_wall() {
    float facing_sun = dot(normal, TO_SUN.xz);
    float sun = max(facing_sun, 0.0) * saturate(0.5 + sun_clearance * 14.0);
    float sky = 0.62 + 0.12 * normal.y + 0.5 * point.y; // no two sides are shaded alike
    vec2 in_front = point.xz + TORCH_STANDOFF * normal;
#if HIGH || defined(FRINGE)
    float mapped = TORCHLIT ? light_map_at(in_front).b : 0.0;
#else
    float mapped = torch_curve.x + from_edges.x * (torch_curve.y + from_edges.x * (torch_curve.z + from_edges.x * torch_curve.w));
#endif
    float torch = torchlight(mapped, point.y);
    float lantern = lantern_light(point);
#if HIGH && !defined(LANDMARK)
    vec3 outward = vec3(normal.x, 0.0, normal.y);
    vec2 along = vec2(normal.y, -normal.x);
    vec3 bump = mat3(along.x, 0.0, along.y, 0.0, 1.0, 0.0, outward) * bump_at(picture_at);
    sun *= relief(bump, outward, TO_SUN, eye - point);
    sky *= 1.0 + 0.5 * bump.y + 0.4 * dot(bump - outward, TO_SUN);
    if (TORCHLIT) {
        vec2 way = toward_torch(in_front, along, mapped) + 0.45 * normal;
        torch *= relief(bump, outward, vec3(way.x, 1.5 * (TORCH_HEIGHT - point.y), way.y), eye - point);
    }
    lantern *= relief(bump, outward, to_lantern(point), eye - point);
#endif
    // Little light gets into an inside corner, or down to the floor.
    vec2 from_nooks = from_edges.xy + 1.0 - max(turns, 0.0);
    float nook = max(1.0 - min(min(from_nooks.x, from_nooks.y), 0.1 + 2.0 * point.y) * 3.2, 0.0);
    return (skylight() * sky + SUNLIGHT * (sun + 0.07) + TORCHLIGHT * torch + LANTERN * lantern) *
           (1.0 - 0.55 * nook * nook);
}

// Lit tubes run round the outline of a wall, never thinner than a pixel.
vec3 glowing(vec3 albedo) {
    vec2 from_corners = from_edges.xy + 1.0 - abs(turns);
    float across = min(from_corners.x, from_corners.y);
    float upward = abs(min(from_edges.z, point.y) - 0.018);
    float from_tube = min(across, upward);
    float tube = within(from_tube - 0.006, 1.5 * fwidth(from_tube) + 0.003);
    float halo = 1.0 / (1.0 + 45.0 * from_tube);
    return glow_at(point.xz) * (2.4 * max(albedo.g - 0.018, 0.002) + 0.9 * halo * halo + 0.6 * tube) +
           (0.42 * tube + 0.5 * albedo.g * albedo.g) + SKYLIGHT * albedo;
}

void main() {
#if defined(FRINGE)
    vec4 texel = texture(picture, vec2(picture_at.x, abs(picture_at.y)));
#else
    vec4 texel = texture(picture, picture_at);
#endif
    vec3 albedo = albedo_of(texel.rgb);
    float opacity = 1.0;
#if defined(LANDMARK)
    vec3 light = GLOWS ? albedo : albedo * light_on_wall();
    opacity = texel.a;
#else
    vec3 light = GLOWS ? glowing(albedo) : albedo * light_on_wall();
#endif

#if defined(FRINGE)
    // The further out, the brighter a leaf must be to stay: so dark gaps become the ragged edge.
    vec2 from_corners = from_edges.xy + 1.0 + min(turns, 0.0);
    float outside = -min(min(from_corners.x, from_corners.y), from_edges.z) / FRINGE_SIZE;
    opacity = saturate((sqrt(albedo.g) - 0.3 - 0.45 * outside) * 22.0) * saturate(6.0 - 6.0 * outside);
#elif defined(REFLECTION)
    light *= square(square(1.0 - point.y / WALL_HEIGHT)) * 0.8 + 0.2;
#endif
    colour = vec4(fogged(displayed(light), point.xz), 1.0) * opacity;
}
