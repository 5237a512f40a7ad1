// The light that comes from all round: from the sky, and off the maze itself.
uniform vec3 wall_mean; // these are as displayed
uniform vec3 floor_mean;

// From above, shade is lighter, so that it cannot be taken for wall.
#define DIRECT_LIGHT (SUNLIGHT * (TORCHLIT ? 2.7 + 1.2 * altitude : 1.55 - 0.35 * altitude))
#define OPEN_SKY (SKYLIGHT * (TORCHLIT ? vec3(1.6 + 0.8 * altitude) : vec3(0.78, 0.95, 1.28) + vec3(0.75, 0.65, 0.5) * altitude))

// `sky` is the share of the view that is sky. Of the rest, `floor_share` is floor.
vec3 ambient_light(float sky, float floor_share) {
    vec3 off_walls = wall_mean * wall_mean * (DIRECT_LIGHT * 0.3 + OPEN_SKY * 0.6);
    vec3 off_floor = floor_mean * floor_mean * (DIRECT_LIGHT * 0.6 * square(TO_LIGHT.y) + OPEN_SKY * 0.6);
    return OPEN_SKY * sky + mix(off_walls, off_floor, floor_share) * (1.0 - sky);
}
