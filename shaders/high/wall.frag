// A wall, or MASONRY such as a parapet.
#include "high/surface.glsl"

in vec3 point;
in vec3 on_wall;
in vec4 in_outline;
in vec3 plain_normal;
out vec4 colour;

void main() {
    WallPoint wall = WallPoint(on_wall.xy, on_wall.z, in_outline.zw - abs(in_outline.xy), point);
#if defined(MASONRY)
    Surface surface = masonry_surface(wall);
#else
    Surface surface = wall_surface(wall);
#endif
    vec3 outward = vec3(plain_normal.x, 0.0, plain_normal.y);
    float sunward = saturate(12.0 * dot(outward, TO_LIGHT));
    Light light = light_at(point, outward, plain_normal.z, pixel_noise(gl_FragCoord.xy), sunward > 0.0 ? SHADOW_SAMPLES : 0);
    light.ambient *= 1.0 + 0.7 * surface.normal.y;
    light.sun *= sunward;
    surface.normal = mat3(outward.z, 0.0, -outward.x, UP, outward) * surface.normal;
    colour = vec4(hazy(radiance(surface, light, point), point.xz), 0.0);
}
