// What solid.vert hands on.
in vec3 point;
in vec3 local;
in vec3 smooth_normal;
flat in vec4 finished;

vec3 solid_normal() {
    vec3 facet = cross(dFdx(point - eye), dFdy(point - eye));
    return normalize(dot(smooth_normal, smooth_normal) > 0.01 ? smooth_normal : facet * sign(dot(facet, eye - point)));
}
