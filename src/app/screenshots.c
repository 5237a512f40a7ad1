#include "app/screenshots.h"

#include "base/path.h"
#include "formats/format.h"
#include "render/context.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LONGEST_PICTURE_SIDE = 1024 }; // in cells

struct PictureTask {
    Task task;
    Source *source;
    Export export;
    FilePath path;
    bool succeeded;
    Error error;
};

static bool choose_path(const char *name, FilePath *path, Error *error) {
    FilePath stem;
    if (!folder_path(FOLDER_PICTURES, name, &stem, error)) {
        return false;
    }
    *path = folder_unused_path(stem.text, ".png");
    return path_make_parents(path->text, error);
}

bool screenshot_save(Screen screen, FilePath *path, Error *error) {
    const time_t now = time(NULL);
    char name[64];
    strftime(name, sizeof name, "screenshot-%Y%m%d-%H%M%S", localtime(&now));
    return choose_path(name, path, error) &&
           context_save_picture(screen.width, screen.height, path->text, error);
}

static void draw(Task *task) {
    PictureTask *self = (PictureTask *)task;
    const char *path = self->path.text;
    self->succeeded =
        (!self->export.with_route || source_find_routes(self->source, NO_PROGRESS, &self->error)) &&
        format_write(format_for_output(NULL, path, &self->error), &self->export, path,
                     &self->error);
}

static void destroy(Task *task) {
    source_release(((PictureTask *)task)->source);
    free(task);
}

static Rect part_round(Cell cell, Rect bounds) {
    const int64_t width = min_i64(bounds.width, LONGEST_PICTURE_SIDE);
    const int64_t height = min_i64(bounds.height, LONGEST_PICTURE_SIDE);
    return (Rect){clamp_i64(cell.x - width / 2, 0, bounds.width - width),
                  clamp_i64(cell.y - height / 2, 0, bounds.height - height), width, height};
}

// A file's name loses its ending. The dots in an ID or in a masked maze's name are no ending.
static void name_picture(const OpenMaze *maze, bool cropped, char *name, size_t size) {
    const char *whole = path_name(maze->name);
    const char *id = open_maze_id(maze);
    const char *ending =
        (id && strcmp(id, whole) == 0) || maze->recipe.mask ? "" : path_extension(whole);
    const size_t length = strlen(whole) - (*ending ? strlen(ending) + 1 : 0);
    snprintf(name, size, "%.*s%s", (int)min_i64((int64_t)length, 199), whole,
             cropped ? "-part" : "");
}

PictureTask *picture_task_start(const Game *game, Error *error) {
    const Rect bounds = game_source(game)->bounds;
    // A rectangle of a stored plan's names is no rectangle on paper.
    const Rect part = plan_is_lattice(game_source(game)->plan)
                          ? part_round(run_cell(&game->run), bounds)
                          : bounds;
    const bool cropped = !rect_equal(part, bounds);
    char name[256];
    name_picture(&game->maze->open, cropped, name, sizeof name);
    PictureTask *picture = calloc(1, sizeof *picture);
    if (!(picture ? choose_path(name, &picture->path, error) : FAIL_NO_MEMORY(error))) {
        free(picture);
        return NULL;
    }
    Source *source = source_retain(game_source(game));
    picture->task = (Task){.run = draw, .destroy = destroy};
    picture->source = source;
    picture->export = (Export){source,
                               path_name(picture->path.text),
                               cropped ? part : (Rect){0},
                               .with_route = game->route_shown,
                               .threads = 1,
                               .style = STYLE_DEFAULT};
    pool_submit(game->background, &picture->task);
    return picture;
}

bool picture_task_is_done(const PictureTask *picture) {
    return task_done(&picture->task);
}

Rect picture_task_part(const PictureTask *picture) {
    return picture->export.window;
}

bool picture_task_finish(PictureTask *picture, FilePath *path, Error *error) {
    task_wait(&picture->task);
    const bool succeeded = picture->succeeded;
    *path = picture->path;
    *error = picture->error;
    task_release(&picture->task);
    return succeeded;
}
