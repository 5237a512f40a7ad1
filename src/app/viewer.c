#include "app/viewer.h"

#include "base/thread.h"
#include "formats/json_line.h"
#include "game/playback/playback.h"
#include "mouse/outcome.h"
#include "render/context.h"
#include "scene/theme.h"

#include <stdlib.h>

ViewerOptions viewer_options_default(void) {
    return (ViewerOptions){
        .loop.game.speed = 1, .threads = thread_core_count(), .width = 1280, .height = 720};
}

Viewer *viewer_create(OpenMaze *maze, ViewerOptions options, Error *error) {
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (!viewer) {
        open_maze_close(maze);
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    viewer->options = options;
    if (!game_loop_create(&viewer->loop, maze, options.loop, options.threads, error)) {
        viewer_destroy(viewer);
        return NULL;
    }
    viewer_use_settings(viewer, settings_default());
    return viewer;
}

void viewer_use_settings(Viewer *viewer, Settings settings) {
    const ViewerOptions *options = &viewer->options;
    size_t theme = 0;
    Error error;
    if (options->theme) {
        settings.theme = names_find(theme_names(), "theme", options->theme, &theme, &error)
                             ? (int32_t)theme
                             : THEME_FROM_FOLDER;
    }
    settings.quality = options->has_quality ? (int32_t)options->quality : settings.quality;
    viewer->loop.settings = settings;
}

static bool is_automatic(const Viewer *viewer) {
    return viewer->loop.settings.quality == QUALITY_AUTOMATIC;
}

static Quality quality_wanted(const Viewer *viewer) {
    return is_automatic(viewer) ? governor_quality(&viewer->governor)
                                : (Quality)viewer->loop.settings.quality;
}

static float scale_wanted(const Viewer *viewer) {
    return is_automatic(viewer) && !viewer->wants_full_scale ? governor_scale(&viewer->governor)
                                                             : 1;
}

// A level's theme stands in for the setting, but not for an option.
static int32_t theme_in_force(const Viewer *viewer) {
    const char *of_level = viewer->options.theme ? NULL : viewer->loop.view.theme;
    size_t index = 0;
    Error unused;
    return of_level && names_find(theme_names(), "theme", of_level, &index, &unused)
               ? (int32_t)index
               : viewer->loop.settings.theme;
}

static RenderOptions look_of(const Viewer *viewer) {
    const int32_t theme = theme_in_force(viewer);
    return (RenderOptions){theme == THEME_FROM_FOLDER ? viewer->options.theme
                                                      : names_at(theme_names(), (size_t)theme),
                           quality_wanted(viewer), !context_is_software()};
}

bool viewer_attach(Viewer *viewer, Error *error) {
    viewer->governor = governor_create(context_is_software() ? QUALITY_LOW : QUALITY_HIGH);
    viewer->theme_shown = theme_in_force(viewer);
    viewer->quality_asked = quality_wanted(viewer);
    viewer->renderer = renderer_create(look_of(viewer), error);
    viewer->loop.ui.context.platform.renderer_name = context_renderer_name();
    return viewer->renderer != NULL;
}

void viewer_destroy(Viewer *viewer) {
    if (viewer) {
        renderer_destroy(viewer->renderer);
        game_loop_destroy(&viewer->loop);
        free(viewer);
    }
}

static bool follow_settings(Viewer *viewer, Error *error) {
    if (theme_in_force(viewer) != viewer->theme_shown) {
        governor_forget(&viewer->governor);
    } else if (quality_wanted(viewer) == viewer->quality_asked) {
        return true;
    }
    viewer->theme_shown = theme_in_force(viewer);
    viewer->quality_asked = quality_wanted(viewer);
    const RenderOptions look = look_of(viewer);
    return renderer_set_look(viewer->renderer, look.theme, look.quality, error);
}

bool viewer_advance_unattended(Viewer *viewer, Error *error) {
    const Screen screen = screen_for_picture(viewer->options.width, viewer->options.height);
    return game_loop_advance(&viewer->loop, &(Devices){0}, screen, FIXED_FRAME_SECONDS, error);
}

bool viewer_draw(Viewer *viewer, Error *error) {
    GameLoop *loop = &viewer->loop;
    Error problem;
    if (!follow_settings(viewer, &problem)) {
        ui_notify(&loop->ui, problem.message);
    }
    loop->scene.look = renderer_look(viewer->renderer);
    renderer_set_scale(viewer->renderer, scale_wanted(viewer));
    loop->ui.context.platform.quality_name = quality_names[renderer_quality(viewer->renderer)];
    loop->ui.context.platform.scale = scale_wanted(viewer);
    return game_loop_compose(loop, error) &&
           renderer_draw(viewer->renderer, &loop->scene, &loop->ui.canvas, error);
}

void viewer_log_frame(Viewer *viewer, double seconds) {
    double *average = &viewer->loop.ui.context.platform.frame_seconds;
    frame_log_add(&viewer->frame_seconds, seconds);
    frame_log_add(&viewer->frame_quads, (double)scene_quad_count(&viewer->loop.scene));
    *average += (seconds - *average) * 0.1;
}

// The menu and the map cost little, and loading takes the processor for a while.
static bool shows_usual_frames(const GameLoop *loop) {
    return loop->scene.shows_world && !menu_is_open(&loop->ui.menu) && !loop->game.loader &&
           !loop->game.maze->route_task;
}

void viewer_adapt_quality(Viewer *viewer, double seconds, double display_seconds) {
    QualityGovernor *governor = &viewer->governor;
    const Screen screen = viewer->loop.scene.screen;
    const int64_t pixels = (int64_t)screen.width * screen.height;
    if (renderer_quality(viewer->renderer) < viewer->quality_asked) { // it cannot draw `high`
        *governor = governor_create(QUALITY_LOW);
    } else if (pixels != viewer->pixels_governed) {
        viewer->pixels_governed = pixels;
        governor_forget(governor);
    } else if (is_automatic(viewer) && shows_usual_frames(&viewer->loop)) {
        governor_add_frame(governor, seconds, display_seconds);
    } else {
        governor_pause(governor);
    }
}

// The gates that stood open, behind where the run began, do not count.
static void report_things(JsonLine json, const Run *run) {
    const Things *things = run->encounters.things;
    const ThingsRecord *record = &run->record.things;
    const size_t skipped = things ? things_gates_before(things, run->record.began_at) : 0;
    json_count(json, "gates", things ? things->gates.count : 0);
    json_count(json, "keys_found", record->keys_found - skipped);
    json_count(json, "gates_opened", record->gates_opened - skipped);
    json_count(json, "caught", record->caught);
    json_count(json, "chalk_marks", run->record.chalk.count);
}

static void report_challenge(JsonLine json, const Game *game) {
    const Challenge challenge = game_challenge(game);
    if (challenge.kind == CHALLENGE_DAILY) {
        json_text(json, "daily", challenge_value(challenge).text);
    } else if (challenge.kind == CHALLENGE_LEVEL) {
        const Stars stars = stars_of_run(challenge_level(challenge), &game->run, game_source(game));
        json_count(json, "level", (uint64_t)challenge.number);
        json_count(json, "stars", game->run.record.finished ? (uint64_t)bits_count(stars) : 0);
    }
}

bool viewer_write_report(Viewer *viewer, const char *path, Error *error) {
    const Game *game = &viewer->loop.game;
    const View *view = &viewer->loop.view;
    const double thousandths = round((double)glm_deg(game->run.walker.pose.facing) * 1000);
    const JsonLine json = json_begin();
    json_text(json, "id", open_maze_id(&game->maze->open));
    json_flag(json, "edited", game->maze->open.is_edited);
    json_cell(json, "cell", game_source(game)->numbering, run_cell(&game->run));
    json_real(json, "facing", fmod(thousandths + 360000, 360000) / 1000);
    json_real(json, "height", (double)view_viewpoint(view, game).height);
    json_flag(json, "solution_shown", game->route_shown);
    json_flag(json, "minimap_shown", view->minimap_shown);
    json_flag(json, "trail_shown", view->trail_shown);
    json_flag(json, "finished", game->run.record.finished);
    report_things(json, &game->run);
    report_challenge(json, game);
    if (viewer->renderer) { // a page may have lost its context
        json_text(json, "quality", quality_names[renderer_quality(viewer->renderer)]);
        json_real(json, "resolution_scale", (double)scale_wanted(viewer));
    }
    if (playback_session(game->playback)) {
        const MouseOutcome outcome = mouse_outcome(playback_session(game->playback));
        json_open_object(json, "mouse");
        mouse_outcome_to_json(&outcome, json);
        json_close_object(json);
    }
    json_count(json, "frames", viewer->frame_seconds.count);
    json_real(json, "frame_ms_median", frame_log_percentile(&viewer->frame_seconds, 0.5) * 1000);
    json_real(json, "frame_ms_p99", frame_log_percentile(&viewer->frame_seconds, 0.99) * 1000);
    json_count(json, "quads_median", (uint64_t)frame_log_percentile(&viewer->frame_quads, 0.5));
    json_count(json, "chunks_resident", scene_chunk_count(&viewer->loop.scene));
    return json_end(json, path, error);
}
