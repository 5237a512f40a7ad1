// Comes before every shader. Its variant, the theme, the daylight and the world's dimensions are defined above it.

const bool SUNLIT = HAS_SUNLIGHT == 1;
const bool TORCHLIT = TORCHLIGHT != vec3(0.0);
const bool GLOWS = GLOW != vec3(0.0);
const vec3 WATER_COLOUR = vec3(0.10, 0.33, 0.50);
const float PI = 3.14159265;
const float TORCH_STANDOFF = 0.11; // how far in front of a wall its light is read
const float SHELTER = 0.4; // how far from a wall it darkens the floor
const float LANDMARK_DROP = 0.39; // from the top of its wall to its middle
const float TUBE_INSET = 0.018; // from the edge of a wall that glows
const float LAMP_RADIUS = 0.085;
const float STILL_HEIGHT = 6.0; // from higher up, flames and chevrons stand still, or they would distract
const float SOLID_STONE = 1.0, SOLID_WOOD = 2.0, SOLID_METAL = 3.0, SOLID_GLOWING = 4.0, SOLID_UNSEEN = 5.0; // a SolidFinish

uniform mat4 view_projection;
uniform vec3 eye;
uniform vec2 player;
uniform float altitude; // from 0 among the walls to 1 high above them
uniform float fog;      // 1 over the square of the distance at which it is complete
uniform vec4 light_frame; // from a point on the ground to the light map: a scale and a shift
uniform vec4 land_frame; // from a point to a pattern that repeats every 256 cells
uniform float seconds; // whatever moves by this repeats within a minute

// Where fog is complete, it matches the sky's horizon exactly.
float fog_at(vec2 from_eye) {
    float clear = clamp(1.0 - dot(from_eye, from_eye) * fog, 0.0, 1.0);
    return 1.0 - clear * clear;
}

// `way` is a level unit vector.
vec3 haze_toward(vec2 way) {
    float sunward = 0.5 + 0.5 * dot(way, TO_SUN.xz);
    return HAZE + SUNWARD_HAZE * (sunward * sunward * sunward * sunward);
}

float square(float value) {
    return value * value;
}

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

// From 1 inside an outline to 0 outside it.
float within(float outside, float blur) {
    return saturate(0.5 - outside / blur);
}

// Paints over a premultiplied colour.
vec4 over(vec4 under, vec3 paint, float share) {
    return mix(under, vec4(paint, 1.0), share);
}

// The corner of a quad, from 0,0 to 1,1. Each quad has four vertices, in the order of a strip.
vec2 strip_corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1 & 1);
}

// Negative inside a box with rounded corners, centred on 0,0.
float box_distance(vec2 point, vec2 half_size, float radius) {
    vec2 beyond = abs(point) - half_size + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// Negative inside an arrowhead that points to -y and fits a circle of radius 1.
float arrow_distance(vec2 point) {
    point.x = abs(point.x);
    return max(dot(point - vec2(0.0, -1.0), vec2(0.915, -0.404)),
               dot(point - vec2(0.0, 0.36), vec2(-0.43, 0.903)));
}

// From 0 to 1, and as unlike its neighbours as can be.
float pixel_noise(vec2 pixel) {
    return fract(dot(pixel, vec2(0.7548777, 0.5698403)));
}

// Noise of under one step of eight-bit colour, which breaks up bands. It is the same in every frame.
float dither(vec2 pixel) {
    return (pixel_noise(pixel) - 0.5) / 255.0;
}

vec2 on_light_map(vec2 point) {
    return point * light_frame.xy + light_frame.zw;
}

// The gl_Position that draws a point of the ground into the light map.
vec4 light_map_position(vec2 point) {
    return vec4(on_light_map(point) * 2.0 - 1.0, 0.0, 1.0);
}

vec2 land_at(vec2 point) {
    return point * land_frame.xy + land_frame.zw;
}

// From above, a dark place is lit well enough to follow what happens in it.
float sky_strength() {
    return TORCHLIT ? 1.0 + 1.4 * altitude : 1.0;
}

vec3 to_lantern(vec3 point) {
    return vec3(player.x, 0.55, player.y) - point;
}

float lantern_light(vec3 point) {
    vec3 way = to_lantern(point);
    return square(square(saturate(0.92 - 0.16 * dot(way, way))));
}

vec3 glow_at(vec2 point) {
    float wave = abs(fract(dot(land_at(point), vec2(24.0, 16.0))) * 2.0 - 1.0);
    return mix(GLOW, FAR_GLOW, saturate(2.2 * wave - 0.5));
}

// 0 while its wall is too low to hold a torch.
float flame_strength(float variety, float wall_height) {
    float phase = 2.0 * PI * (seconds + variety * 60.0);
    float flicker = 0.05 * sin(phase * 1.3) + 0.035 * sin(phase * 3.1) + 0.02 * sin(phase * 7.7);
    return smoothstep(0.5, WALL_HEIGHT, wall_height) * (eye.y > STILL_HEIGHT ? 0.9 : 0.9 + flicker);
}

float flame_falloff(vec2 from_flame, float from_wall) {
    float spread = dot(from_flame, from_flame);
    float fade = max(1.0 - spread / square(TORCH_REACH - FLAME_STANDOFF), 0.0);
    return fade * inversesqrt(1.0 + 9.0 * spread) * smoothstep(-0.12, 0.04, from_wall);
}

// What a torch adds to the light map. `amount` is the square root of its light.
vec4 torch_texel(float amount, vec2 from_flame) {
    return amount * vec4(from_flame, 1.0, 0.0);
}

// The pool of light from a lamp on the ceiling. It ends within the lamp's own room.
float lamplight(vec2 from_lamp) {
    return square(saturate(1.0 - 4.0 * dot(from_lamp, from_lamp)));
}

// Over an overlay, coloured walls pale so as not to be taken for it.
vec3 light_on_top(vec3 glow, float torch, bool pale) {
    vec3 light = GLOWS ? mix(3.4 * glow + 0.4, vec3(2.6, 2.4, 3.0), pale ? 0.55 * altitude : 0.0)
                       : SKYLIGHT * sky_strength() + SUNLIGHT * (TORCHLIT ? 1.2 : 0.6);
    return light + (TORCHLIT ? TORCHLIGHT * 0.06 * torch + 0.45 * altitude : vec3(0.0));
}
