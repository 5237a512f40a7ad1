// Each kind of marker is a program of its own, in which MARKER names one of these functions.
in vec2 local;
flat in vec3 tint;
flat in float strength;
flat in float phase;
flat in mat3 axes;
out vec4 colour; // premultiplied, so that less alpha than colour glows

const vec3 INK = vec3(0.06, 0.07, 0.1);

vec4 beam(float pixel) {
    float core = square(square(square(1.0 - local.x * local.x)));
    float fade = square(1.0 - abs(local.x)) * min(0.8 - 0.8 * local.y, 1.0);
    return vec4(mix(tint, vec3(1.0, 0.97, 0.85), core * core), 0.8) * min(fade * 1.5, 1.0);
}

// A dashed line, `phase` units long, whose dashes climb.
vec4 dashes(float pixel) {
    float dash = within(abs(fract(0.5 * phase * local.y - seconds) - 0.5) - 0.3, 0.1);
    vec4 rim = vec4(INK, 1.0) * within(abs(local.x) - 0.5, fwidth(local.x));
    return 0.85 * dash * mix(rim, vec4(tint, 1.0), within(abs(local.x) - 0.28, fwidth(local.x)));
}

// An octahedron, spinning: each facet is a band between two of its edges.
vec4 gem(float pixel) {
    float spin = (fract(seconds * 0.4 + 0.7) - 0.5) * PI / 2.0;
    float width = 0.42 * (1.0 - abs(local.y) / 0.6);
    float outside = abs(local.x) - cos(spin) * width;
    float ridge = within(sin(spin) * width - local.x, pixel);
    float shade = (local.y > 0.0 ? 1.05 : 0.74) + 0.28 * sin(spin + (ridge - 0.5) * PI / 2.0);
    float edges = min(min(-outside, abs(local.y)), abs(sin(spin) * width - local.x));
    float rays = 0.75 + 0.25 * sin(atan(local.y, local.x + 1e-6) * 10.0 + seconds * PI / 2.0);
    vec4 halo = vec4(tint, 0.45) * square(max(1.0 - length(local), 0.0)) * rays * 1.6;
    return over(halo, mix(tint * shade, vec3(1.0, 0.98, 0.88), 0.8 * within(edges - 0.006, pixel)), within(outside, pixel));
}

vec4 pad(vec3 face, float pixel) {
    float radius = length(local);
    vec4 halo = vec4(tint, 0.5) * square(saturate((1.0 - radius) * 4.0)) * 0.7;
    return over(over(halo, tint, within(radius - 0.78, pixel)), face, within(radius - 0.68, pixel));
}

vec4 start_pad(float pixel) {
    float rings = abs(fract(length(local) * 3.0 - 0.15) - 0.5) / 3.0;
    return pad(mix(0.3 * tint, tint, within(rings - 0.04, pixel)), pixel);
}

vec4 goal_pad(float pixel) {
    vec2 waves = clamp(sin(local * 4.0 * PI) / (8.0 * pixel), -1.0, 1.0);
    return pad(mix(INK, vec3(1.0, 0.97, 0.88), 0.5 + 0.5 * waves.x * waves.y), pixel);
}

vec4 flag(float pixel) {
    float wave = sin(local.x * 9.0 - seconds * PI);
    float cloth = abs(local.y - 0.62 + 0.05 * local.x * wave) - 0.27 * (0.85 - local.x);
    float pole = min(max(abs(local.x) - 0.018, local.y - 0.9), length(local - vec2(0.0, 0.92)) - 0.045);
    vec4 pennant = over(vec4(0.0), mix(vec3(1.0), tint * (0.9 + 0.14 * wave), within(cloth + 0.025, pixel)),
                        within(max(cloth, -local.x), pixel));
    return over(pennant, vec3(0.95, 0.93, 0.86) * (0.85 + 5.0 * local.x), within(pole, pixel));
}

vec4 arrow(float pixel) {
    float outside = arrow_distance(local * 1.25);
    vec4 rim = over(vec4(0.0), INK, 0.8 * within(outside - 0.17, pixel));
    return over(over(rim, vec3(1.0), within(outside - 0.1, pixel)), tint, within(outside, pixel));
}

vec4 shadow(float pixel) {
    vec4 blot = vec4(0.0, 0.0, 0.0, 0.6 * (1.0 - smoothstep(0.15, 0.6, length(local))));
    float pointer = max(abs(local.y + 0.9 - abs(local.x)) - 0.07, abs(local.x) - 0.2);
    return over(blot, tint, within(pointer, pixel));
}

// The player is a small figure in a cloak and a pointed hood, facing -z. These give distances to
// its parts. src/scene/compose_detail.c has the same figure as a solid.
float cone_distance(vec3 at, vec3 foot, vec3 tip, float foot_radius, float tip_radius) {
    float share = saturate(dot(at - foot, tip - foot) / dot(tip - foot, tip - foot));
    return 0.85 * (distance(at, mix(foot, tip, share)) - mix(foot_radius, tip_radius, share));
}

float cloak_distance(vec3 at) {
    float body = max(cone_distance(at, vec3(0.0, -0.8, 0.04), vec3(0.0, 0.1, 0.0), 0.5, 0.17), -0.74 - at.y);
    return min(body, cone_distance(at, vec3(0.0, 0.32, 0.0), vec3(0.1, 1.1, -0.04), 0.3, 0.02));
}

float scarf_distance(vec3 at) {
    return length(vec2(length(at.xz) - 0.22, at.y - 0.06)) - 0.085;
}

float pack_distance(vec3 at) {
    return length(max(abs(at - vec3(0.0, -0.3, 0.36)) - vec3(0.13, 0.12, 0.05), 0.0)) - 0.08;
}

float figure_distance(vec3 at) {
    return min(cloak_distance(at), min(scarf_distance(at), pack_distance(at)));
}

// It faces `phase` radians clockwise from north.
vec4 figure(float pixel) {
    mat3 turned = mat3(cos(phase), 0.0, -sin(phase), 0.0, 1.0, 0.0, sin(phase), 0.0, cos(phase));
    mat3 view = turned * axes;
    vec3 at = view * vec3(1.15 * local, 1.15);
    float nearest = 1.0;
    for (int stride = 0; stride < 14; stride++) {
        float room = figure_distance(at);
        nearest = min(nearest, room);
        at -= view[2] * room * 1.15;
    }
    const vec2 NUDGE = vec2(0.02, 0.0);
    float here = figure_distance(at);
    vec3 normal = normalize(vec3(figure_distance(at + NUDGE.xyy), figure_distance(at + NUDGE.yxy),
                                 figure_distance(at + NUDGE.yyx)) - here);
    vec3 paint = scarf_distance(at) <= here ? vec3(1.0, 0.96, 0.86) : pack_distance(at) <= here ? vec3(0.56, 0.36, 0.2) : tint;
    paint = mix(paint, vec3(1.0, 0.96, 0.86), within(abs(at.y + 0.64) - 0.025, pixel));
    paint = mix(paint, INK, within(distance(at, vec3(0.0, 0.34, -0.3)) - 0.22, pixel));
    paint = mix(paint, vec3(1.0, 0.9, 0.5), within(distance(vec3(abs(at.x), at.yz), vec3(0.085, 0.38, -0.29)) - 0.055, pixel));
    paint *= 0.74 + 0.32 * dot(normal, view * vec3(0.45, 0.65, 0.6));
    return vec4(mix(INK, paint, within(nearest - 0.012, pixel)), 1.0) * within(nearest - 0.035, pixel);
}

void main() {
    colour = strength * MARKER(0.7 * length(fwidth(local)) + 1e-4);
}
