#include "app/screenshots.h"

#include "base/path.h"
#include "formats/format.h"
#include "render/context.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LONGEST_PICTURE_SIDE = 1024, LONGEST_MODEL_SIDE = 256 }; // in cells

struct SaveTask {
    Task task;
    Source *source;
    const Format *format;
    Export export;
    FilePath path;
    bool succeeded;
    Error error;
};

static bool choose_path(const char *name, const char *ending, FilePath *path, Error *error) {
    FilePath stem;
    if (!folder_path(FOLDER_PICTURES, name, &stem, error)) {
        return false;
    }
    char suffix[8] = "";
    text_append(suffix, sizeof suffix, ".%s", ending);
    *path = folder_unused_path(stem.text, suffix);
    return path_make_parents(path->text, error);
}

bool screenshot_save(Screen screen, FilePath *path, Error *error) {
    const time_t now = time(NULL);
    char name[64];
    strftime(name, sizeof name, "screenshot-%Y%m%d-%H%M%S", localtime(&now));
    return choose_path(name, "png", path, error) &&
           context_save_picture(screen.width, screen.height, path->text, error);
}

static void write_maze(Task *task) {
    SaveTask *self = (SaveTask *)task;
    const char *path = self->path.text;
    self->succeeded =
        (!self->export.with_route || source_find_routes(self->source, NO_PROGRESS, &self->error)) &&
        format_write(self->format, &self->export, path, &self->error);
}

static void destroy(Task *task) {
    source_release(((SaveTask *)task)->source);
    free(task);
}

static Rect part_round(Cell cell, Rect bounds, int64_t side) {
    const int64_t width = min_i64(bounds.width, side);
    const int64_t height = min_i64(bounds.height, side);
    return (Rect){clamp_i64(cell.x - width / 2, 0, bounds.width - width),
                  clamp_i64(cell.y - height / 2, 0, bounds.height - height), width, height};
}

// A file's name loses its ending. The dots in an ID or in a masked maze's name are no ending.
static void name_file(const OpenMaze *maze, bool cropped, char *name, size_t size) {
    const char *whole = path_name(maze->name);
    const char *id = open_maze_id(maze);
    const char *ending =
        (id && strcmp(id, whole) == 0) || maze->recipe.mask ? "" : path_extension(whole);
    const size_t length = strlen(whole) - (*ending ? strlen(ending) + 1 : 0);
    snprintf(name, size, "%.*s%s", (int)min_i64((int64_t)length, 199), whole,
             cropped ? "-part" : "");
}

SaveTask *save_task_start(const Game *game, const char *ending, const char *theme, Error *error) {
    const Format *format = format_for_output(ending, "", error);
    const int64_t side =
        format->traits & HAS_HEIGHT
            ? LONGEST_MODEL_SIDE * (int64_t)plan_moves_a_unit(game_source(game)->plan)
            : LONGEST_PICTURE_SIDE;
    const Rect bounds = game_source(game)->bounds;
    // A rectangle of a stored plan's names is no rectangle on paper.
    const bool is_picture = format->traits & (HAS_COLOURS | HAS_HEIGHT);
    const Rect part = is_picture && plan_is_lattice(game_source(game)->plan)
                          ? part_round(run_cell(&game->run), bounds, side)
                          : bounds;
    const bool cropped = !rect_equal(part, bounds);
    char name[256];
    name_file(&game->maze->open, cropped, name, sizeof name);
    SaveTask *saving = calloc(1, sizeof *saving);
    if (!(saving ? choose_path(name, ending, &saving->path, error) : FAIL_NO_MEMORY(error))) {
        free(saving);
        return NULL;
    }
    Source *source = source_retain(game_source(game));
    saving->task = (Task){.run = write_maze, .destroy = destroy};
    saving->source = source;
    saving->format = format;
    // The photo that a maze was read from does not show what has been drawn on it.
    const bool hides_photo = game->maze->open.is_edited && source->picture.gridless;
    saving->export =
        (Export){source,
                 path_name(saving->path.text),
                 cropped ? part : (Rect){0},
                 .with_route = game->route_shown,
                 .threads = 1,
                 .style = hides_photo && format->traits & HAS_PIXELS ? STYLE_BLOCKS : STYLE_DEFAULT,
                 .theme = theme};
    pool_submit(game->background, &saving->task);
    return saving;
}

bool save_task_is_done(const SaveTask *saving) {
    return task_done(&saving->task);
}

Rect save_task_part(const SaveTask *saving) {
    return saving->export.window;
}

bool save_task_finish(SaveTask *saving, FilePath *path, Error *error) {
    task_wait(&saving->task);
    const bool succeeded = saving->succeeded;
    *path = saving->path;
    *error = saving->error;
    task_release(&saving->task);
    return succeeded;
}
