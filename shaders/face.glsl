// A FaceInstance; see src/scene/walls/draw_list.h.
layout(location = 0) in vec4 ends;    // from, to
layout(location = 1) in vec4 detail;  // pattern, and the turn at each end
layout(location = 2) in vec4 heights; // at each end; then its base, and its bend
layout(location = 3) in float roofed;

float face_length() {
    return distance(ends.xy, ends.zw);
}

vec2 face_along() {
    return (ends.zw - ends.xy) / face_length();
}

vec2 face_normal() {
    return vec2(-face_along().y, face_along().x);
}

vec2 face_middle() {
    return 0.5 * (ends.xy + ends.zw);
}

float torch_strength() {
    return flame_strength(detail.x, min(heights.x, heights.y));
}
