#include "scene/compose.h"

#include "scene/compose_detail.h"
#include "scene/compose_horizon.h"
#include "scene/compose_labels.h"
#include "scene/compose_playback.h"
#include "scene/compose_things.h"
#include "scene/compose_walls.h"
#include "scene/maps/map_picture_update.h"
#include "scene/overlays/overlay_update.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define FLOOR_MARGIN 0.9f // how far the floor runs on past the outermost cells

enum { NEAR_ROUTE_MOVES = 1 << 14 }; // enough for the route to leave the near overlay for good

bool scene_create(Scene *scene, int32_t threads, Error *error) {
    *scene = (Scene){.look.theme = theme_default(),
                     .chunks.pool = pool_create((int32_t)min_i64(threads, CHUNK_SLOTS), error),
                     .font = font_create()};
    return scene->chunks.pool != NULL;
}

void scene_destroy(Scene *scene) {
    chunk_cache_clear(&scene->chunks);
    wall_motion_clear(&scene->wall_motion);
    far_levels_keep(&scene->horizon.levels, NULL);
    far_tints_clear(&scene->horizon.tints);
    pool_destroy(scene->chunks.pool);
    room_cache_set_source(&scene->room_chunks, NULL);
    for (size_t i = 0; i < MOST_STOREYS; i++) {
        draw_list_destroy(&scene->storeys[i]);
        free(scene->floor_labels[i].items);
    }
    for (DecalKind kind = 0; kind < DECAL_KIND_COUNT; kind++) {
        free(scene->decals[kind].items);
    }
    overlay_clear(&scene->near_overlay);
    overlay_clear(&scene->map_overlay);
    for (size_t i = 0; i < RIVAL_MAPS; i++) {
        overlay_clear(&scene->rival_overlays[i]);
    }
    for (MapKind kind = 0; kind < MAP_COUNT; kind++) {
        free(scene->map_labels[kind].items);
        map_picture_clear(&scene->map_pictures[kind]);
    }
}

// It reaches past the fog on every side, from anywhere that the camera may be with this origin.
static Rect near_overlay_area(const Camera *camera) {
    const Rect within_step = {camera->origin.x, camera->origin.y, CAMERA_ORIGIN_STEP,
                              CAMERA_ORIGIN_STEP};
    const Rect area = rect_grown(
        within_step, CAMERA_ORIGIN_STEP +
                         (camera->reach > VIEW_DISTANCE + 4 ? HIGH_VIEW_DISTANCE : VIEW_DISTANCE));
    const int64_t scale = (int64_t)plan_moves_a_unit(camera->plan);
    return (Rect){area.x * scale, area.y * scale, area.width * scale, area.height * scale};
}

static void find_maze_corners(Scene *scene) {
    const Camera *camera = &scene->camera;
    if (plan_is_meshed(camera->plan)) {
        const Vec2d origin = {(double)camera->origin.x, (double)camera->origin.y};
        const Extent extent =
            extent_grown((Extent){{0, 0}, source_size(scene->source)}, (double)FLOOR_MARGIN);
        scene->maze_corners[0] = vec2d_offset(origin, extent.least);
        scene->maze_corners[1] = vec2d_offset(origin, extent.most);
        return;
    }
    const Geometry *geometry = &geometries[camera->grid];
    const Rect bounds = scene->source->bounds;
    const Point margin = {FLOOR_MARGIN + geometry->apothem, FLOOR_MARGIN + geometry->apothem};
    const Point first = {(float)(bounds.x - camera->origin.x) * geometry->pitch.x,
                         (float)(bounds.y - camera->origin.y) * geometry->pitch.y};
    const Point last = {
        (float)(bounds.x + bounds.width - 1 - camera->origin.x) * geometry->pitch.x +
            geometry->odd_row_shift,
        (float)(bounds.y + bounds.height - 1 - camera->origin.y) * geometry->pitch.y};
    scene->maze_corners[0] = point_sub(first, margin);
    scene->maze_corners[1] = point_add(last, margin);
}

static bool compose_world(Scene *scene, const Game *game, const View *view, Error *error) {
    const float aspect = (float)scene->screen.width / (float)scene->screen.height;
    scene->camera =
        camera_create(scene->source->plan, scene->viewpoint, scene->player.position, aspect);
    scene->daylight = daylight_at(scene->look, view_hour(view));
    find_maze_corners(scene);
    const OverlayExtent extent = {near_overlay_area(&scene->camera),
                                  source_detail(scene->source, 0), .route_moves = NEAR_ROUTE_MOVES};
    return overlay_update(&scene->near_overlay, game, view, extent, error) &&
           compose_walls(scene, game->animation.replay, view->rise, error) &&
           compose_detail(scene, game->animation.replay || wall_rise_is_on(&view->rise), error) &&
           compose_things(scene, error) && compose_playback(scene, error) &&
           compose_horizon(scene, game, view->waits_for_distance, error);
}

static bool paint_map(Scene *scene, const Game *game, MapKind kind, Error *error) {
    const FloorPlan *plan = scene->source->plan;
    const bool highlights =
        kind == MAP_FULL && scene->has_highlight && rect_contains(plan->bounds, scene->highlight);
    const MapContent content = {game_walls(game), scene_overlay_of_map(scene, kind),
                                &game->run.record.trail,
                                highlights ? plan_index(plan, scene->highlight) : 0};
    return map_picture_update(&scene->map_pictures[kind], &scene->maps[kind], content,
                              scene->screen.scale, error);
}

// A map that is not on show would keep the last maze in memory.
static void release_other_mazes(Scene *scene) {
    Overlay *const overlays[] = {&scene->near_overlay, &scene->map_overlay};
    for (size_t i = 0; i < COUNT_OF(overlays); i++) {
        if (overlays[i]->source && overlays[i]->source->plan != scene->source->plan) {
            overlay_clear(overlays[i]);
        }
    }
    for (MapKind kind = 0; kind < MAP_COUNT; kind++) {
        if (scene->map_pictures[kind].view.plan != scene->source->plan) {
            map_picture_clear(&scene->map_pictures[kind]);
        }
    }
}

// Each shows the same part of the maze as the full map.
static bool compose_rival_maps(Scene *scene, const Game *game, const View *view, Error *error) {
    _Static_assert((int)RIVAL_MAPS == (int)MOST_RIVALS, "each has a map");
    bool ok = true;
    for (size_t lane = 1; ok && lane <= RIVAL_MAPS; lane++) {
        const MapKind kind = map_of_lane(lane);
        Overlay *overlay = &scene->rival_overlays[lane - 1];
        if (box_is_empty(view->framing.maps[kind])) {
            overlay_clear(overlay);
            map_picture_clear(&scene->map_pictures[kind]);
            continue;
        }
        MapView *map = &scene->maps[kind];
        *map = scene->maps[MAP_FULL];
        map->box = view->framing.maps[kind];
        const OverlayExtent extent = {map_view_area(map), map->detail, .lane = lane};
        ok = overlay_update(overlay, game, view, extent, error) &&
             paint_map(scene, game, kind, error);
    }
    return ok;
}

static bool compose_maps(Scene *scene, const Game *game, const View *view, Error *error) {
    const Box *boxes = view->framing.maps;
    const float scale = scene->screen.scale;
    memset(scene->maps, 0, sizeof scene->maps);
    release_other_mazes(scene);
    if (!box_is_empty(boxes[MAP_MINI])) {
        scene->maps[MAP_MINI] =
            map_view_mini(scene->source, scene->viewpoint.subject, boxes[MAP_MINI], scale);
        if (!paint_map(scene, game, MAP_MINI, error)) {
            return false;
        }
    }
    const MapKind kind = view->map_shown ? MAP_FULL : MAP_REVIEW;
    if (box_is_empty(boxes[kind])) {
        return true;
    }
    MapView *map = &scene->maps[kind];
    *map = view->map_shown
               ? view_full_map(view, game)
               : map_view_review(scene->source, &game->run.record.trail, boxes[kind], scale);
    const OverlayExtent extent = {map_view_area(map), map->detail,
                                  .reviews_run = kind == MAP_REVIEW};
    return overlay_update(&scene->map_overlay, game, view, extent, error) &&
           paint_map(scene, game, kind, error);
}

// Other walls in the same maze are waited for, or they would all blink out for a frame.
static bool stream_walls(Scene *scene, const Game *game, const View *view, Error *error) {
    WallMotion *motion = &scene->wall_motion;
    const bool is_same_maze = motion->lineage == game->maze->lineage;
    const WallMotionInputs inputs = {game_source(game),        game->maze->lineage,
                                     scene->viewpoint.subject, view->seconds,
                                     scene->shows_world,       !view->settings.reduced_motion};
    if (!wall_motion_update(motion, inputs, error)) {
        return false;
    }
    Source *walls =
        motion->standing && !game->animation.replay ? motion->standing : game_walls(game);
    room_cache_set_source(&scene->room_chunks, walls);
    // From far above no chunk shows, so they stay where the player is.
    const Position streamed = scene->viewpoint.height > 2 * FAR_ONLY_HEIGHT
                                  ? scene->player.position
                                  : scene->viewpoint.pose.position;
    const bool waits = is_same_maze && scene->shows_world && scene->chunks.source != walls &&
                       source_is_in_memory(walls);
    return chunk_cache_stream(&scene->chunks, walls, streamed.cell, game->options.lockstep || waits,
                              error);
}

static void place_ghost(Scene *scene, const Game *game) {
    const Run *run = &game->run;
    const Ghost *ghost = &game->maze->ghost;
    scene->has_ghost = ghost->count > 0 && run->record.seconds > 0 && !run->record.finished;
    if (scene->has_ghost) {
        scene->ghost =
            ghost_pose(ghost, scene->source->plan, run->record.seconds + run->unsimulated);
    }
}

bool scene_compose(Scene *scene, const Game *game, const View *view, const Cell *highlight,
                   Error *error) {
    assert(view->framing.screen.width > 0);
    scene->screen = view->framing.screen;
    scene->source = game_source(game);
    scene->player = run_pose(&game->run);
    place_ghost(scene, game);
    things_view_update(&scene->things, &game->run);
    scene->seconds = view->settings.reduced_motion ? 0 : view->seconds;
    scene->fault = compose_fault(game);
    scene->shows_world = !view->map_shown;
    scene->viewpoint = view_viewpoint(view, game);
    scene->shows_original =
        view->settings.map_on_picture && (!view->settings.explored_only || game->editor.is_open);
    scene->shows_walls_on_original = game->editor.is_open || game->maze->open.is_edited;
    scene->has_highlight = highlight != NULL;
    scene->highlight = highlight ? *highlight : (Cell){0, 0};
    scene->storey_count = 0;
    far_levels_keep(&scene->horizon.levels, game_routes(game));
    if (!game->animation.info) {
        far_tints_clear(&scene->horizon.tints);
    }
    return stream_walls(scene, game, view, error) &&
           (!scene->shows_world || compose_world(scene, game, view, error)) &&
           compose_maps(scene, game, view, error) && compose_rival_maps(scene, game, view, error) &&
           compose_labels(scene, game, error);
}
