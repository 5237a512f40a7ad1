#include "scene/compose_walls.h"

#include "scene/cameras/storeys_camera.h"
#include "scene/rooms/room_list.h"
#include "scene/walls/lattice_list.h"

#define TALLEST_RELIEF 0.15f // above a wall

// `high` draws more than the walls: what stands out of them, and their reflections.
static void widen_heights_for_detail(const Scene *scene, Camera *camera) {
    camera->highest += scene->look.quality == QUALITY_HIGH ? TALLEST_RELIEF : 0;
    camera->lowest = fminf(camera->lowest, scene_has_mirror(scene) ? -camera->highest : 0);
}

static float shadow_reach(const Scene *scene) {
    return scene->look.quality == QUALITY_LOW
               ? SHADOW_REACH
               : 1 + ceilf(point_length(daylight_shadow(&scene->daylight)) *
                           (scene->camera.plan->shape.weave > 0 ? 1.6f : 1.1f));
}

static vec3s storey_offset(const Scene *scene, int32_t storey) {
    return viewpoint_has_storeys_apart(&scene->viewpoint)
               ? storey_stack_offset(scene->viewpoint.stack, storey)
               : (vec3s){{0, LEVEL_HEIGHT * (float)(storey - scene->camera.storey), 0}};
}

static bool add_storey(Scene *scene, Culling culling, int32_t storey, StoreyView view,
                       Error *error) {
    Camera camera = camera_of_storey(&scene->camera, storey, storey_offset(scene, storey));
    if (plan_has_storeys(camera.plan)) {
        camera.lowest =
            view == STOREY_CUT_AWAY ? -LEVEL_HEIGHT * (float)storey : WALL_HEIGHT - LEVEL_HEIGHT;
        camera.highest = LEVEL_HEIGHT;
        widen_heights_for_detail(scene, &camera);
    }
    culling.camera = &camera;
    return room_list_build(&scene->storeys[scene->storey_count++], &scene->room_chunks,
                           &scene->near_overlay, culling, view, error);
}

// The camera's own storey comes first, since it hides the most.
static bool add_storeys(Scene *scene, Culling culling, Error *error) {
    const FloorPlan *plan = scene->camera.plan;
    const int32_t own = scene->camera.storey;
    const StoreyView view = viewpoint_has_storeys_apart(&scene->viewpoint) ? STOREY_APART
                            : culling.sight                                ? STOREY_FROM_INSIDE
                                                                           : STOREY_CUT_AWAY;
    bool ok = add_storey(scene, culling, own, view, error);
    if (view == STOREY_CUT_AWAY) {
        return ok && (own == 0 || add_storey(scene, culling, own - 1, STOREY_STAIRS_ONLY, error));
    }
    for (int32_t storey = 0; ok && plan_has_storeys(plan) && storey < plan->levels; storey++) {
        if (storey != own &&
            (!culling.sight || culling.keep_hidden || culling.sight->storeys >> storey & 1)) {
            ok = add_storey(scene, culling, storey, view, error);
        }
    }
    return ok;
}

static bool add_moving_walls(DrawList *list, const Replay *replay, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && replay && i < replay->moving_count; i++) {
        const MovingWall wall = replay->moving[i];
        ok = draw_list_add_sinking(list, (RoomSide){wall.cell, wall.side}, wall.sunk, error);
    }
    return ok;
}

// Under a ceiling, the sky shows only up a stair to the top storey, or as the fog far down a
// corridor.
static Skyline skyline_in(const Scene *scene) {
    const Camera *camera = &scene->camera;
    const Sight *sight = scene->storeys[0].sighted ? &scene->sight : NULL;
    if (!sight || !plan_storey_has_ceiling(camera->plan, camera->storey)) {
        return skyline_of(camera, sight, &scene->storeys[0]);
    }
    const bool sees_sky = sight->storeys >> (camera->plan->levels - 1) || !isfinite(sight->depth);
    return skyline_level((Strip){1, sees_sky ? 0 : 1});
}

bool compose_walls(Scene *scene, const Replay *replay, WallRise rise, Error *error) {
    Culling culling = {.camera = &scene->camera,
                       .keep_hidden = scene->keep_hidden,
                       .rise = rise,
                       .look = scene->look,
                       .shadow_reach = shadow_reach(scene)};
    widen_heights_for_detail(scene, &scene->camera);
    if (!camera_shows_walls(&scene->camera)) {
        draw_list_begin(&scene->storeys[scene->storey_count++], culling);
        // At the sides of the picture, the haze is not as far ahead as it is in the middle.
        scene->skyline = skyline_level(
            (Strip){0, camera_screen_height(&scene->camera, scene->camera.haze_distance / 3, 0)});
        return true;
    }
    if (scene->camera.is_among_walls && !wall_rise_is_on(&rise)) {
        sight_look(&scene->sight, &scene->chunks, &scene->camera, scene->viewpoint.pose.position);
        culling.sight = &scene->sight;
    }
    bool ok = !plan_is_meshed(scene->camera.plan)
                  ? lattice_list_build(&scene->storeys[scene->storey_count++], &scene->chunks,
                                       culling, error)
                  : add_storeys(scene, culling, error);
    scene->skyline = skyline_in(scene);
    for (size_t i = 0;
         ok && !viewpoint_has_storeys_apart(&scene->viewpoint) && i < scene->storey_count; i++) {
        ok = add_moving_walls(&scene->storeys[i], replay, error) &&
             wall_motion_add_to(&scene->wall_motion, &scene->storeys[i], error);
    }
    return ok;
}
