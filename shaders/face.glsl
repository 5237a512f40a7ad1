// A FaceInstance; see src/scene/walls/draw_list.h.
layout(location = 0) in vec4 ends;    // from, to
layout(location = 1) in vec4 detail;  // pattern, and the turn at each end
layout(location = 2) in vec2 heights; // at each end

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

// 0 while the wall is too low to hold a torch. It is steady from above, where it would distract.
float torch_strength() {
    float phase = 2.0 * PI * (seconds + detail.x * 60.0);
    float flicker = 0.05 * sin(phase * 1.3) + 0.035 * sin(phase * 3.1) + 0.02 * sin(phase * 7.7);
    return smoothstep(0.5, WALL_HEIGHT, min(heights.x, heights.y)) * (eye.y > 6.0 ? 0.9 : 0.9 + flicker);
}
