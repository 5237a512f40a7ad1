#include "world/scene.h"

#include "world/maps/map_steering.h"

enum { NEAR_GUIDE_MOVES = 1 << 14 }; // enough to leave the near sheet for good

enum { LONGEST_SIDE_REVIEWED_WHOLE = 48 };

bool scene_create(Scene *scene, int32_t threads, Error *error) {
    *scene = (Scene){.chunks.pool = pool_create((int32_t)min_i64(threads, CHUNK_SLOTS), error)};
    return scene->chunks.pool != NULL;
}

void scene_destroy(Scene *scene) {
    chunk_cache_clear(&scene->chunks);
    pool_destroy(scene->chunks.pool);
    draw_list_destroy(&scene->walls);
    sheet_destroy(&scene->near_sheet);
    sheet_destroy(&scene->map_sheet);
}

bool scene_stream(Scene *scene, const Game *game, Error *error) {
    scene->pose = game_pose(game);
    scene->viewpoint = rig_viewpoint(game);
    return chunk_cache_stream(&scene->chunks, game_walls(game), scene->viewpoint.pose.position.cell,
                              game->options.lockstep, error);
}

static bool compose_map(Scene *scene, const Game *game, Error *error) {
    scene->walls.face_count = 0;
    scene->walls.top_count = 0;
    scene->map = map_view_full(map_setting_of(game, scene->screen));
    const SheetPlan plan = {map_view_area(&scene->map), scene->map.detail, 0, false};
    return sheet_update(&scene->map_sheet, game, plan, error);
}

static bool add_moving_walls(Scene *scene, const Replay *replay, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && replay && i < replay->moving_count; i++) {
        const MovingWall wall = replay->moving[i];
        ok = draw_list_add_sinking(&scene->walls, replay->cells.grid, &scene->camera,
                                   (RoomCorner){wall.cell, wall.side}, wall.sunk, error);
    }
    return ok;
}

// It reaches past the fog on every side, from anywhere that the camera may be with this origin.
static Rect near_sheet_area(const Camera *camera) {
    const Rect within_step = {camera->origin.x, camera->origin.y, CAMERA_ORIGIN_STEP,
                              CAMERA_ORIGIN_STEP};
    return rect_grown(within_step,
                      CAMERA_ORIGIN_STEP +
                          (camera->reach > VIEW_DISTANCE + 4 ? HIGH_VIEW_DISTANCE : VIEW_DISTANCE));
}

static bool compose_view(Scene *scene, const Game *game, Error *error) {
    const Source *source = visit_source(game->visit);
    const float aspect = (float)scene->screen.width / (float)scene->screen.height;
    scene->camera = camera_create(source->grid, scene->viewpoint, scene->pose.position, aspect);
    scene->map = map_view_mini(source, scene->viewpoint.subject, scene->screen);

    Culling culling = {
        .camera = &scene->camera, .keep_hidden = scene->keep_hidden, .rise = game->rise};
    if (scene->camera.eye.y < WALL_HEIGHT && !rise_is_on(&game->rise)) {
        sight_look(&scene->sight, &scene->chunks, &scene->camera, scene->viewpoint.pose.position);
        culling.sight = &scene->sight;
    }
    if (!draw_list_build(&scene->walls, &scene->chunks, culling, error)) {
        return false;
    }
    scene->skyline =
        skyline_of(&scene->camera, scene->walls.sighted ? culling.sight : NULL, &scene->walls);
    const SheetPlan plan = {near_sheet_area(&scene->camera), scene->map.detail, NEAR_GUIDE_MOVES,
                            false};
    return add_moving_walls(scene, game->animation.replay, error) &&
           sheet_update(&scene->near_sheet, game, plan, error);
}

// A small maze is shown whole, and a large one as far as the player went.
static bool compose_review(Scene *scene, const Game *game, Error *error) {
    const Source *source = visit_source(game->visit);
    const Rect walked =
        rect_common(rect_grown(footpath_bounds(&game->visit->path), 2), source->bounds);
    const bool small =
        max_i64(source->bounds.width, source->bounds.height) <= LONGEST_SIDE_REVIEWED_WHOLE;
    scene->review = map_view_review(source, small ? source->bounds : walked, scene->screen);
    const SheetPlan plan = {map_view_area(&scene->review), scene->review.detail, 0, true};
    return sheet_update(&scene->map_sheet, game, plan, error);
}

bool scene_compose(Scene *scene, const Game *game, Screen screen, Error *error) {
    scene->screen = screen;
    return game->map_shown
               ? compose_map(scene, game, error)
               : compose_view(scene, game, error) &&
                     (!game_shows_solved_screen(game) || compose_review(scene, game, error));
}
