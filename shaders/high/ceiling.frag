// The underside of a storey or a bridge. Where there are no torches, it has lamps.
#include "high/surface.glsl"

in vec3 point;
flat in vec4 room;
out vec4 colour;

void main() {
    Surface surface = floor_surface(point.xz);
    surface.normal.y = -surface.normal.y;
    Light light = light_at(point, -UP, 1.0, 0.0, 1);
    light.sun = 0.0;
    if (!TORCHLIT) {
        vec3 lamp = GLOWS ? vec3(0.5, 0.85, 1.0) : vec3(1.0, 0.85, 0.55);
        float from_rim = distance(point.xz, room.xy) - LAMP_RADIUS;
        float blur = fwidth(from_rim) + 0.002;
        light.ambient = 0.6 * light.ambient + 1.5 * lamp * square(lamplight(point.xz - room.xy));
        surface.albedo *= 1.0 - 0.8 * within(from_rim - 0.016, blur);
        surface.emitted += 4.0 * lamp * within(from_rim, blur);
    }
    colour = vec4(hazy(radiance(surface, light, point), point.xz), 0.0);
}
