// Writes a MazewalkMaze to a file, by the same steps as `convert`.
#include "base/pipeline.h"
#include "formats/export_file.h"
#include "library/api.h"
#include "solve/flood.h"

#include <stdlib.h>

static bool take_options(const MazewalkMaze *maze, const MazewalkSaveOptions *options,
                         Export *export, Error *error) {
    static const Style styles[] = {[MAZEWALK_STYLE_DEFAULT] = STYLE_DEFAULT,
                                   [MAZEWALK_STYLE_BLOCKS] = STYLE_BLOCKS,
                                   [MAZEWALK_STYLE_LINES] = STYLE_LINES};
    static const DoorChoice doors[] = {[MAZEWALK_DOORS_DEFAULT] = DOORS_USUAL,
                                       [MAZEWALK_DOORS_OPEN] = DOORS_OPEN,
                                       [MAZEWALK_DOORS_CLOSED] = DOORS_CLOSED};
    const MazewalkSolution *solution = options->solution;
    Rect window;
    if (!CHECK_OPTIONS(options, error) || !api_take_window(options->window, &window, error) ||
        !CHECK_RANGE(options, style, MAZEWALK_STYLE_LINES, error) ||
        !CHECK_RANGE(options, paper, MAZEWALK_PAPER_LETTER, error) ||
        !CHECK_RANGE(options, doors, MAZEWALK_DOORS_CLOSED, error) ||
        !CHECK_RANGE(options, scale, MAX_SCALE, error) ||
        !CHECK_RANGE(options, threads, MOST_WORKERS, error)) {
        return false;
    }
    if (rect_cell_count(window) == 0 && !rect_equal(window, (Rect){0})) {
        return FAIL_MISUSE(error, "the window has no cells");
    }
    if (solution && solution->original != maze->open.source) {
        return FAIL_MISUSE(error, "the solution is of another maze");
    }
    *export = (Export){
        .source = maze->open.source,
        .title = maze->open.name,
        .window = window,
        .with_route = solution ? solution->info.outcome == MAZEWALK_SOLVED : options->best_route,
        .route = solution ? answer_route(&solution->answer) : NULL,
        .progress = api_progress(options->watcher),
        .threads = api_threads(options->threads),
        .style = styles[options->style],
        .page.paper = options->paper == MAZEWALK_PAPER_LETTER ? PAPER_LETTER : PAPER_A4,
        .scale = options->scale,
        .dimensions = {options->cell_size, options->wall_thickness, options->wall_height},
        .doors = doors[options->doors],
        .theme = options->theme,
    };
    return true;
}

static bool add_flood(OpenMaze *maze, Export *export, Error *error) {
    if (!open_maze_load(maze, "--flood", export->threads, export->progress, error)) {
        return false;
    }
    export->source = maze->source;
    export->flood = flood_shades(maze->source, export->progress, error);
    return export->flood != NULL;
}

static bool save(const MazewalkMaze *maze, const char *path, const MazewalkSaveOptions *options,
                 Error *error) {
    Export export;
    ExportFile file = {format_for_output(options->format, path, error), path, .maze_count = 1};
    if (!file.format) {
        return FAIL_MISUSE(error, "%s", error->message);
    }
    if (!take_options(maze, options, &export, error) ||
        (options->flood && !format_check_flood(file.format, error)) ||
        !export_file_prepare(&file, &export, error)) {
        return false;
    }
    OpenMaze shared = api_share(&maze->open);
    const bool ok = (!options->flood || add_flood(&shared, &export, error)) &&
                    (!export.with_route || export.route ||
                     source_find_routes(shared.source, export.progress, error)) &&
                    export_file_add(&file, &export, error);
    free((void *)export.flood);
    open_maze_close(&shared);
    return export_file_close(&file, ok, error);
}

bool mazewalk_save(const MazewalkMaze *maze, const char *path, const MazewalkSaveOptions *options,
                   MazewalkError *error) {
    const MazewalkSaveOptions given = options ? *options : (MazewalkSaveOptions){0};
    Error cause;
    const bool ok =
        CHECK_GIVEN(maze, &cause) && CHECK_GIVEN(path, &cause) && save(maze, path, &given, &cause);
    return api_result(ok, &cause, error);
}
