uniform float seconds;

in vec2 local;
flat in vec3 tint;
flat in int kind;
flat in float strength;
out vec4 colour; // premultiplied, so that less alpha than colour glows

vec4 beam() {
    float core = 1.0 - local.x * local.x;
    float fade = core * core * min(0.8 - 0.8 * local.y, 1.0);
    return vec4(mix(tint, vec3(1.0, 0.96, 0.8), 0.7 * pow(core, 16.0)), 0.96) * min(fade * 1.15, 0.95);
}

// An octahedron, spinning: each facet is a band between two of its edges.
vec4 gem(float blur) {
    float spin = (fract(seconds * 0.5) - 0.5) * 1.5708;
    float width = 0.5 * (1.0 - abs(local.y) / 0.72);
    float half_span = cos(spin) * width;
    float body = clamp((half_span - abs(local.x)) / blur, 0.0, 1.0);
    float ridge = clamp((local.x - sin(spin) * width) / blur + 0.5, 0.0, 1.0);
    float shade = (local.y > 0.0 ? 1.1 : 0.85) + 0.3 * sin(spin + (ridge - 0.5) * 1.5708);
    float halo = max(1.0 - length(local), 0.0);
    return mix(vec4(tint, 0.3) * halo * halo, vec4(tint * shade, 1.0), body);
}

vec4 ring(float blur) {
    float radius = length(local);
    float line = clamp((0.06 - abs(radius - 0.8)) / blur + 0.5, 0.0, 1.0);
    float pool = radius < 0.8 ? 0.25 + 0.3 * radius * radius : 0.0;
    return vec4(tint, 0.8) * max(line, pool);
}

vec4 arrow(float blur) {
    float outside = arrow_distance(local * 1.15) / blur;
    return vec4(mix(tint, vec3(1.0), clamp(outside + 0.5, 0.0, 1.0)), 1.0) *
           clamp(0.1 / blur - outside, 0.0, 1.0);
}

void main() {
    float blur = fwidth(local.x) + fwidth(local.y);
    colour = strength * (kind == 0 ? beam() : kind == 1 ? gem(blur * 0.5) : kind == 2 ? ring(blur) : arrow(blur));
}
