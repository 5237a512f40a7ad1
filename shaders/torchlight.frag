#include "overlay.glsl"

uniform vec2 overlay_origin;

in vec2 from_flame;
in float from_wall;
flat in vec2 flame;
flat in float strength;
out vec4 colour;

// Follows the ray from cell to cell. Passing close to the end of a wall dims it, for a soft edge.
float unblocked() {
    float span = length(from_flame) + 1e-4;
    vec2 ray = from_flame / span;
    float gone = 0.0;
    float light = 1.0;
    for (int crossing = 0; crossing < (HEX == 1 ? 2 : 3); crossing++) {
        Place place = locate(flame + gone * ray - overlay_origin);
        uvec4 shape = texelFetch(shapes, place.texel, 0);
        float to_edge = 9.0;
        uint edge = 0u;
        for (int side = 0; side < SIDES; side++) {
            vec2 normal = side_normal(float(side));
            float to_this = (APOTHEM - dot(place.offset, normal)) / max(dot(ray, normal), 1e-4);
            edge = to_this < to_edge ? 1u << side : edge;
            to_edge = min(to_this, to_edge);
        }
        gone += to_edge + 0.002;
        float room = wall_distance(uvec4(shape.r & edge, shape.gba), place.offset + to_edge * ray);
        light *= gone < span ? smoothstep(0.0, 0.22, room) : 1.0;
    }
    return light;
}

void main() {
    colour = torch_texel(strength * flame_falloff(from_flame, from_wall) * unblocked(), from_flame);
}
