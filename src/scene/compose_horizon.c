#include "scene/compose_horizon.h"

#define LONGEST_SHADOW 0.8f // in the far images; it fills a corridor

// How far along the ground the corners of the picture reach, short of the haze.
static float furthest_ground(const Camera *camera) {
    float furthest = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        vec3s ray = glms_vec3_muladds(camera->right, corner % 2 ? 1 : -1, camera->forward);
        ray = glms_vec3_muladds(camera->up, corner / 2 ? 1 : -1, ray);
        furthest = fmaxf(furthest, camera->eye.y * hypotf(ray.x, ray.z) / fmaxf(-ray.y, 1e-3f));
    }
    return fminf(furthest, camera->haze_distance);
}

bool compose_horizon(Scene *scene, const Game *game, bool wait, Error *error) {
    const Camera *camera = &scene->camera;
    Horizon *horizon = &scene->horizon;
    Source *source = game_source(game);
    const float furthest = furthest_ground(camera);
    horizon->is_shown =
        camera->haze_distance > camera->reach && camera->has_fog &&
        (furthest > camera->reach - FAR_BAND_OVERLAP || camera_far_share(camera) > 0);
    if (!horizon->is_shown) {
        return true;
    }
    const Point texel = far_texel_size(source->plan);
    const float pixel =
        2 * glms_vec3_norm(camera->up) / (float)scene->screen.height * camera->eye.y;
    const int32_t finest = (int32_t)fmaxf(log2f(pixel / texel.x), 0);
    const int32_t coarsest =
        (int32_t)max_i64((int64_t)ceilf(log2f(furthest / texel.y / FAR_RADIUS) + 0.4f), finest + 1);
    horizon->eye = far_place_of(source->plan, scene->viewpoint.pose.position);
    const Point shadow = daylight_shadow(&scene->daylight);
    const FarRequest request = {
        game_routes(game),
        horizon->eye,
        finest,
        coarsest,
        camera->storey,
        scene->near_overlay.has_route,
        scene->near_overlay.route_from,
        wait,
        point_scale(shadow, fminf(LONGEST_SHADOW / point_length(shadow), 1))};
    return far_levels_stream(&horizon->levels, scene->chunks.pool, request, error) &&
           far_tints_update(&horizon->tints, &game->animation, source, camera->storey, error);
}
