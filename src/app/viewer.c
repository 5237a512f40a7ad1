#include "app/viewer.h"

#include "base/thread.h"
#include "formats/json_line.h"
#include "render/context.h"
#include "world/maps/map_steering.h"
#include "world/theme.h"

#include <stdlib.h>

ViewOptions view_options_default(void) {
    return (ViewOptions){
        .game.speed = 1, .width = 1280, .height = 720, .threads = thread_core_count()};
}

Viewer *viewer_create(OpenMaze *maze, ViewOptions options, Error *error) {
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (!viewer) {
        open_maze_close(maze);
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    viewer->options = options;
    if (!game_create(&viewer->game, maze, options.game, error) ||
        !scene_create(&viewer->scene, options.threads, error)) {
        viewer_destroy(viewer);
        return NULL;
    }
    viewer_use_settings(viewer, settings_default());
    return viewer;
}

void viewer_use_settings(Viewer *viewer, Settings settings) {
    const ViewOptions *options = &viewer->options;
    size_t theme = 0;
    Error error;
    if (options->theme) {
        settings.theme = names_find(theme_names(), "theme", options->theme, &theme, &error)
                             ? (int32_t)theme
                             : THEME_FROM_FOLDER;
    }
    settings.quality = options->has_quality ? (int32_t)options->quality : settings.quality;
    viewer->game.settings = settings;
    viewer->game.rise = settings.reduced_motion ? (Rise){0} : viewer->game.rise;
}

static RenderOptions look_of(const Viewer *viewer) {
    const Settings *settings = &viewer->game.settings;
    const bool on_gpu = !context_is_software();
    const Quality suited = on_gpu ? QUALITY_HIGH : QUALITY_LOW;
    return (RenderOptions){
        settings->theme == THEME_FROM_FOLDER ? viewer->options.theme
                                             : names_at(theme_names(), (size_t)settings->theme),
        settings->quality == QUALITY_AUTOMATIC ? suited : (Quality)settings->quality, on_gpu,
        viewer->options.no_hud};
}

bool viewer_attach(Viewer *viewer, Error *error) {
    viewer->theme_shown = viewer->game.settings.theme;
    viewer->quality_shown = viewer->game.settings.quality;
    viewer->renderer = renderer_create(look_of(viewer), error);
    return viewer->renderer != NULL;
}

void viewer_destroy(Viewer *viewer) {
    if (viewer) {
        renderer_destroy(viewer->renderer);
        scene_destroy(&viewer->scene);
        game_destroy(&viewer->game);
        free(viewer);
    }
}

static bool follow_settings(Viewer *viewer, Error *error) {
    const Settings *settings = &viewer->game.settings;
    if (settings->theme == viewer->theme_shown && settings->quality == viewer->quality_shown) {
        return true;
    }
    viewer->theme_shown = settings->theme;
    viewer->quality_shown = settings->quality;
    const RenderOptions look = look_of(viewer);
    return renderer_set_look(viewer->renderer, look.theme, look.quality, error);
}

bool viewer_advance(Viewer *viewer, const Controls *controls, double seconds, Screen screen,
                    Error *error) {
    map_steer(&viewer->game, controls, seconds, screen);
    return game_advance(&viewer->game, controls, seconds, error);
}

bool viewer_draw(Viewer *viewer, Screen screen, Error *error) {
    Game *game = &viewer->game;
    Scene *scene = &viewer->scene;
    Error setback;
    if (!follow_settings(viewer, &setback)) {
        game_notify(game, setback.message);
    }
    return scene_stream(scene, game, error) &&          // stream
           scene_compose(scene, game, screen, error) && // cull
           renderer_draw(viewer->renderer, game, scene, viewer->hud, error);
}

bool viewer_frame(Viewer *viewer, const Controls *controls, double seconds, Screen screen,
                  Error *error) {
    return viewer_advance(viewer, controls, seconds, screen, error) &&
           viewer_draw(viewer, screen, error);
}

void viewer_log_frame(Viewer *viewer, double seconds) {
    frame_log_add(&viewer->frame_seconds, seconds);
    frame_log_add(&viewer->frame_quads, (double)scene_quad_count(&viewer->scene));
    viewer->hud.frame_seconds += (seconds - viewer->hud.frame_seconds) * 0.1;
}

bool viewer_write_report(Viewer *viewer, const char *path, Error *error) {
    const Game *game = &viewer->game;
    const Visit *visit = game->visit;
    const double thousandths = round((double)glm_deg(visit->walker.pose.facing) * 1000);
    const JsonLine json = json_begin();
    json_text(json, "id", open_maze_id(&visit->maze));
    json_cell(json, "cell", visit_cell(visit));
    json_real(json, "facing", fmod(thousandths + 360000, 360000) / 1000);
    json_flag(json, "solution_shown", game->solution_shown);
    json_flag(json, "minimap_shown", game->minimap_shown);
    json_flag(json, "trail_shown", game->trail_shown);
    json_flag(json, "finished", visit->finished);
    json_count(json, "frames", viewer->frame_seconds.count);
    json_real(json, "frame_ms_median", frame_log_percentile(&viewer->frame_seconds, 0.5) * 1000);
    json_real(json, "frame_ms_p99", frame_log_percentile(&viewer->frame_seconds, 0.99) * 1000);
    json_count(json, "quads_median", (uint64_t)frame_log_percentile(&viewer->frame_quads, 0.5));
    json_count(json, "chunks_resident", chunk_cache_resident(&viewer->scene.chunks));
    return json_end(json, path, error);
}
