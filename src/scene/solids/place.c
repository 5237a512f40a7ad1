#include "scene/solids/place.h"

// From among the walls, it must stand in the open, or show over the furthest wall in sight.
static bool clears_walls(const Scene *scene, const DrawList *list, vec3s top, float spread) {
    const Camera *camera = &list->camera;
    const Point point = {top.x, top.z};
    const float distance = point_length(point_sub(point, camera_ground(camera))) - spread;
    const float furthest =
        plan_is_gridless(camera->plan) ? scene->sight.depth * 3 : scene->sight.distance + 2;
    return !list->sighted || distance < furthest || camera->eye.y > WALL_HEIGHT ||
           (top.y - camera->eye.y) * furthest > (WALL_HEIGHT - camera->eye.y) * distance;
}

bool place_model_in(const Scene *scene, DrawList *list, Model model, Placement placement) {
    const vec2s size = glms_vec2_scale(model_size(model), placement.scale);
    const vec3s top = {{placement.at.x, placement.at.y + size.x, placement.at.z}};
    const float shadow_share =
        scene->look.quality == QUALITY_HIGH ? fmaxf(top.y, size.x) / WALL_HEIGHT : 0;
    const Point shadow = point_scale(daylight_shadow(&scene->daylight), shadow_share);
    const Point foot = {top.x, top.z};
    Camera camera = list->camera;
    camera.highest = fmaxf(camera.highest, top.y);
    camera.lowest = fminf(camera.lowest, scene_has_mirror(scene) ? -top.y : placement.at.y);
    const bool matters = scene->keep_hidden
                             ? camera_reaches(&camera, foot, point_add(foot, shadow), size.y)
                             : camera_may_see(&camera, foot, point_add(foot, shadow), size.y) &&
                                   clears_walls(scene, list, top, size.y + point_length(shadow));
    return !matters || solids_add(&list->solids, model, placement);
}

bool place_model(Scene *scene, Model model, Position position, Placement placement) {
    size_t storey = 0;
    if (!scene_find_storey(scene, position.cell, &storey)) {
        return true;
    }
    DrawList *list = &scene->storeys[storey];
    const Point point = camera_point(&list->camera, position);
    const float floor = position_floor_height(scene->camera.plan, position);
    placement.at = glms_vec3_add(placement.at, point_at_height(point, floor));
    return place_model_in(scene, list, model, placement);
}
