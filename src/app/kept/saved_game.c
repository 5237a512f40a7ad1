#include "app/kept/saved_game.h"

#include "app/kept/fingerprint.h"
#include "base/path.h"
#include "base/real_path.h"
#include "formats/format.h"
#include "formats/json_line.h"
#include "world/travel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COPY_PREFIX "saved-"

static bool lacks(const char *name, Error *error) {
    return FAIL(error, "its '%s' is missing or makes no sense", name);
}

static bool cell_from(yajl_val pair, Cell *cell) {
    if (!YAJL_IS_ARRAY(pair) || pair->u.array.len != 2 ||
        !YAJL_IS_INTEGER(pair->u.array.values[0]) || !YAJL_IS_INTEGER(pair->u.array.values[1])) {
        return false;
    }
    *cell = (Cell){YAJL_GET_INTEGER(pair->u.array.values[0]),
                   YAJL_GET_INTEGER(pair->u.array.values[1])};
    return rect_contains((Rect){0, 0, MAX_SIDE, MAX_SIDE}, *cell);
}

static bool read_cell(yajl_val object, const char *name, Cell *cell, Error *error) {
    return cell_from(kept_member(object, name, yajl_t_array), cell) || lacks(name, error);
}

static bool read_number(yajl_val object, const char *name, double least, double most,
                        double *number, Error *error) {
    yajl_val value = kept_member(object, name, yajl_t_number);
    *number = YAJL_IS_DOUBLE(value) ? YAJL_GET_DOUBLE(value) : least - 1;
    return (*number >= least && *number <= most) || lacks(name, error);
}

static bool read_text(yajl_val object, const char *name, char *text, size_t size) {
    yajl_val value = kept_member(object, name, yajl_t_string);
    snprintf(text, size, "%s", value ? value->u.string : "");
    return *text != '\0';
}

static bool read_pose(yajl_val object, Pose *pose, Error *error) {
    double x = 0;
    double y = 0;
    double facing = 0;
    double pitch = 0;
    const bool ok = read_cell(object, "cell", &pose->position.cell, error) &&
                    read_number(object, "across", -1, 1, &x, error) &&
                    read_number(object, "down", -1, 1, &y, error) &&
                    read_number(object, "facing", -360, 360, &facing, error) &&
                    read_number(object, "pitch", -90, 90, &pitch, error);
    if (ok) {
        pose->position.offset = (Point){(float)x, (float)y};
        pose->facing = glm_rad((float)facing);
        pose->pitch = glm_rad((float)pitch);
    }
    return ok;
}

static bool read_bookmark(yajl_val object, Bookmark *bookmark, Error *error) {
    yajl_val trail = kept_member(object, "trail", yajl_t_array);
    double moves = 0;
    bool ok = read_pose(object, &bookmark->pose, error) &&
              read_cell(object, "began_at", &bookmark->began_at, error) &&
              read_number(object, "seconds", 0, LONGEST_RUN_SECONDS, &bookmark->seconds, error) &&
              read_number(object, "moves", 0, 0x1p53, &moves, error) &&
              (trail || lacks("trail", error));
    for (size_t i = 0; ok && i < trail->u.array.len; i++) {
        Cell cell;
        ok = cell_from(trail->u.array.values[i], &cell) ? footpath_add(&bookmark->path, cell, error)
                                                        : lacks("trail", error);
    }
    bookmark->moves = ok ? (uint64_t)moves : 0;
    bookmark->finished = kept_member(object, "finished", yajl_t_true);
    bookmark->helped = kept_member(object, "helped", yajl_t_true);
    bookmark->took_shortcut = kept_member(object, "took_shortcut", yajl_t_true);
    return ok;
}

static bool read_maze(yajl_val object, SavedGame *saved, Error *error) {
    char copy[64];
    Recipe recipe;
    if (read_text(object, "id", saved->id.text, sizeof saved->id.text)) {
        return maze_id_parse(saved->id.text, &recipe, error);
    }
    if (read_text(object, "copy", copy, sizeof copy)) {
        // It will be removed one day, so it must be one of ours.
        saved->is_copy = true;
        return strncmp(copy, COPY_PREFIX, strlen(COPY_PREFIX)) == 0 && path_name(copy) == copy
                   ? folder_path(FOLDER_DATA, copy, &saved->file, error)
                   : lacks("copy", error);
    }
    MovedEnds *ends = &saved->ends;
    ends->has_from = cell_from(kept_member(object, "start", yajl_t_array), &ends->from);
    ends->has_to = cell_from(kept_member(object, "goal", yajl_t_array), &ends->to);
    return read_text(object, "file", saved->file.text, sizeof saved->file.text) ||
           lacks("id", error);
}

static bool read_game(yajl_val object, void *into, Error *error) {
    SavedGame *saved = into;
    return read_maze(object, saved, error) && read_bookmark(object, &saved->bookmark, error) &&
           (read_text(object, "name", saved->name, sizeof saved->name) || lacks("name", error));
}

KeptState saved_game_read(const char *path, SavedGame *saved, Error *error) {
    *saved = (SavedGame){0};
    return kept_file_read(path, read_game, saved, error);
}

void saved_game_destroy(SavedGame *saved) {
    footpath_destroy(&saved->bookmark.path);
}

static bool write_copy(const Source *source, FilePath *file, Error *error) {
    ShortText fingerprint;
    char name[64] = COPY_PREFIX;
    if (!fingerprint_of(source, &fingerprint, error)) {
        return false;
    }
    text_append(name, sizeof name, "%s.maze", fingerprint.text);
    const Export export = {source, name, .threads = 1, .style = STYLE_DEFAULT};
    return folder_path(FOLDER_DATA, name, file, error) &&
           format_write(format_for_output(NULL, name, error), &export, file->text, error);
}

static void write_reference(JsonLine json, const OpenMaze *maze) {
    const Ends *ends = &maze->source->ends;
    FilePath file;
    real_path(maze->name, file.text, sizeof file.text);
    json_text(json, "file", file.text);
    json_cell(json, "start", ends->start);
    if (ends->goal_count == 1) {
        json_cell(json, "goal", ends->goals[0]);
    }
}

static void write_run(JsonLine json, const Visit *visit) {
    const Pose pose = visit->walker.pose;
    json_cell(json, "cell", pose.position.cell);
    json_real(json, "across", (double)pose.position.offset.x);
    json_real(json, "down", (double)pose.position.offset.y);
    json_real(json, "facing", (double)glm_deg(pose.facing));
    json_real(json, "pitch", (double)glm_deg(pose.pitch));
    json_cell(json, "began_at", visit->began_at);
    json_length(json, "seconds", visit->seconds);
    json_count(json, "moves", visit->moves_at_finish);
    json_flag(json, "finished", visit->finished);
    json_flag(json, "helped", visit->helped);
    json_flag(json, "took_shortcut", visit->took_shortcut);
    json_cells(json, "trail", visit->path.cells, visit->path.count);
}

// The new copy goes in first and the old one out last, so the file always names one that exists.
bool saved_game_write(const char *path, const Visit *visit, const SavedGame *replaced,
                      Error *error) {
    const OpenMaze *maze = &visit->maze;
    const char *id = open_maze_id(maze);
    FilePath copy = {""};
    if (!path_make_parents(path, error) ||
        (!id && maze->source->whole && !write_copy(maze->source, &copy, error))) {
        return false;
    }
    const JsonLine json = json_begin();
    json_count(json, "version", KEPT_VERSION);
    json_text(json, "name", maze->name);
    if (id || copy.text[0]) {
        json_text(json, id ? "id" : "copy", id ? id : path_name(copy.text));
    } else {
        write_reference(json, maze);
    }
    write_run(json, visit);
    if (!json_end(json, path, error)) {
        return false;
    }
    if (replaced && replaced->is_copy && strcmp(replaced->file.text, copy.text) != 0) {
        path_remove(replaced->file.text);
    }
    return true;
}

void saved_game_resume(SavedGame *saved, Game *game) {
    Recipe recipe;
    Error error;
    if (saved->id.text[0] && maze_id_parse(saved->id.text, &recipe, &error)) {
        travel_to_recipe(game, &recipe);
    } else {
        travel_to_file(game, saved->file.text, saved->ends);
    }
    travel_resume(game, saved->name, &saved->bookmark);
}
