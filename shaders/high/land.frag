// The land round the maze, out to the horizon.
#include "high/surface.glsl"
#include "high/mirror.glsl"

uniform vec4 maze_corners;
uniform float land_height;

in vec3 ray;
out vec4 colour;

void main() {
    vec2 from_eye = ray.xz * (eye.y - land_height) / max(-ray.y, 1e-4);
    // From so far off it is one colour, and floats could not place its pattern.
    vec3 point = vec3(eye.xz + from_eye * min(1.0, 3000.0 / eye.y), land_height).xzy;
    vec2 beyond = max(maze_corners.xy - point.xz, point.xz - maze_corners.zw);
    float from_maze = eye.y > 3000.0 ? 99.0 : length(max(beyond, 0.0));
    Light light = light_here(point, UP, 0.0);
    vec3 sent = radiance(land_surface(point.xz, from_maze), light, point) + reflection(point);
    Surface plain = Surface(GLOWS ? vec3(0.01) : TORCHLIT ? vec3(0.09, 0.13, 0.09) : vec3(0.15, 0.23, 0.05), UP, 1.0, 0.0, vec3(0.0));
    sent = mix(sent, radiance(plain, light, point), smoothstep(150.0, 900.0, eye.y));
    colour = vec4(hazy(sent, eye.xz + from_eye), 0.0);
}
