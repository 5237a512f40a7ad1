// The sky with nothing in it, as displayed. It meets the haze at the horizon.
vec3 clear_sky(vec3 ray) {
    float low = square(1.0 - saturate(ray.y));
    float sunward = max(dot(ray, TO_SUN), 0.0);
    vec3 sky = mix(ZENITH, haze_toward(ray.xz / (length(ray.xz) + 1e-4)), 0.25 * low + 0.75 * low * low);
    return sky + (SUNWARD_HAZE + 0.06 * SUNLIGHT) * square(square(square(sunward))) * saturate(8.0 * ray.y) * 0.5;
}
