#include "app/storage/saved_game.h"

#include "app/storage/ghost_json.h"
#include "app/storage/saved_picture.h"
#include "app/storage/saved_things.h"
#include "base/path.h"
#include "formats/json_line.h"
#include "game/challenges/challenges.h"

#include <stdio.h>
#include <string.h>

static bool read_cell(yajl_val object, const char *name, Cell *cell, Error *error) {
    return json_to_cell(json_member(object, name, yajl_t_array), cell) || json_lacks(name, error);
}

// 0 if it is missing.
static uint64_t read_count(yajl_val object, const char *name) {
    yajl_val value = json_member(object, name, yajl_t_number);
    return YAJL_IS_INTEGER(value) ? (uint64_t)max_i64(YAJL_GET_INTEGER(value), 0) : 0;
}

static bool read_text(yajl_val object, const char *name, char *text, size_t size) {
    yajl_val value = json_member(object, name, yajl_t_string);
    snprintf(text, size, "%s", value ? value->u.string : "");
    return *text != '\0';
}

static bool read_pose(yajl_val object, Pose *pose, Error *error) {
    double x = 0;
    double y = 0;
    double facing = 0;
    double pitch = 0;
    const bool ok = read_cell(object, "cell", &pose->position.cell, error) &&
                    json_read_number(object, "across", -ROOM_REACH, ROOM_REACH, &x, error) &&
                    json_read_number(object, "down", -ROOM_REACH, ROOM_REACH, &y, error) &&
                    json_read_number(object, "facing", -360, 360, &facing, error) &&
                    json_read_number(object, "pitch", -90, 90, &pitch, error);
    if (ok) {
        pose->position.offset = (Point){(float)x, (float)y};
        pose->facing = glm_rad((float)facing);
        pose->pitch = glm_rad((float)pitch);
    }
    return ok;
}

static bool read_run(yajl_val object, RunSnapshot *snapshot, Error *error) {
    RunRecord *run = &snapshot->record;
    yajl_val trail = json_member(object, "trail", yajl_t_array);
    double moves = 0;
    bool ok = read_pose(object, &snapshot->pose, error) &&
              read_cell(object, "began_at", &run->began_at, error) &&
              json_read_number(object, "seconds", 0, LONGEST_RUN_SECONDS, &run->seconds, error) &&
              json_read_number(object, "moves", 0, 0x1p53, &moves, error) &&
              (trail || json_lacks("trail", error));
    for (size_t i = 0; ok && trail && i < trail->u.array.len; i++) {
        Cell cell;
        ok = json_to_cell(trail->u.array.values[i], &cell) ? trail_add(&run->trail, cell, error)
                                                           : json_lacks("trail", error);
    }
    run->walked = (RouteLength){ok ? (uint64_t)moves : 0, read_count(object, "cost")};
    run->finished = json_member(object, "finished", yajl_t_true);
    run->helped = json_member(object, "helped", yajl_t_true);
    run->took_shortcut = json_member(object, "took_shortcut", yajl_t_true);
    return ok;
}

// A run means nothing in another maze, so an ID must agree with all else that identifies the maze.
static bool check_id(const SavedMaze *maze, Error *error) {
    Recipe recipe;
    const bool named_by_id = maze_id_parse(maze->name, &recipe, error);
    if (!maze_id_parse(maze->id.text, &recipe, error)) {
        return false;
    }
    return ((!named_by_id || strcmp(maze->name, maze->id.text) == 0) &&
            (!maze->fingerprint.text[0] ||
             fingerprint_equal(
                 maze->fingerprint,
                 fingerprint_with_rules(fingerprint_of_id(maze->id.text), maze->rules)))) ||
           FAIL(error, "its ID is not that of the maze that was played");
}

static bool read_maze(yajl_val object, SavedGame *saved, Error *error) {
    SavedMaze *maze = &saved->maze;
    if (!read_text(object, "name", maze->name, sizeof maze->name)) {
        return json_lacks("name", error);
    }
    if (read_text(object, "id", maze->id.text, sizeof maze->id.text)) {
        return check_id(maze, error);
    }
    read_text(object, "recipe", maze->recipe.text, sizeof maze->recipe.text);
    read_text(object, "mask", maze->mask_name, sizeof maze->mask_name);
    char *file = maze->file.text;
    saved->is_copy = read_text(object, "copy", file, sizeof maze->file.text);
    if (saved->is_copy) {
        maze->is_edited = json_member(object, "edited", yajl_t_true);
        maze->picture = saved_picture_read_origin(object);
        // A copy may be moved or removed, so it must be a maze in this folder.
        return (path_name(file) == file && strcmp(path_extension(file), "maze") == 0) ||
               json_lacks("copy", error);
    }
    MovedEnds *ends = &maze->ends;
    ends->has_from = json_to_cell(json_member(object, "start", yajl_t_array), &ends->from);
    ends->has_to = json_to_cell(json_member(object, "goal", yajl_t_array), &ends->to);
    return read_text(object, "file", file, sizeof maze->file.text) || json_lacks("id", error);
}

static bool read_challenge(yajl_val object, Rules *rules, Error *error) {
    for (ChallengeKind kind = CHALLENGE_LEVEL; kind < CHALLENGE_KINDS; kind++) {
        ShortText value;
        if (read_text(object, challenge_key(kind), value.text, sizeof value.text)) {
            return challenge_parse(kind, value.text, &rules->challenge, error);
        }
    }
    return true;
}

static bool read_game(yajl_val object, void *into, Error *error) {
    SavedGame *saved = into;
    saved->saved_at = read_count(object, "saved_at");
    return saved_things_read(object, &saved->maze.rules, &saved->run.record, error) &&
           read_challenge(object, &saved->maze.rules, error) &&
           ghost_json_read(object, &saved->run.record.ghost, error) &&
           read_maze(object, saved, error) && read_run(object, &saved->run, error);
}

FileState saved_game_read(const char *path, Fingerprint fingerprint, SavedGame *saved,
                          Error *error) {
    *saved = (SavedGame){.maze.fingerprint = fingerprint};
    const FileState state = stored_file_read(path, read_game, saved, error);
    if (saved->is_copy) {
        FilePath copy = {""};
        text_append(copy.text, sizeof copy.text, "%.*s%s", (int)(path_name(path) - path), path,
                    saved->maze.file.text);
        saved->maze.file = copy;
    }
    return state;
}

void saved_game_destroy(SavedGame *saved) {
    run_record_destroy(&saved->run.record);
}

static void write_maze(JsonLine json, const SavedMaze *maze, bool is_copy) {
    json_text(json, "name", maze->name);
    if (maze->id.text[0]) {
        json_text(json, "id", maze->id.text);
    } else {
        json_text(json, is_copy ? "copy" : "file",
                  is_copy ? path_name(maze->file.text) : maze->file.text);
    }
    if (maze->is_edited) {
        json_flag(json, "edited", true);
    }
    const Challenge challenge = maze->rules.challenge;
    if (challenge_exists(challenge)) {
        json_text(json, challenge_key(challenge.kind), challenge_value(challenge).text);
    }
    saved_picture_write_origin(json, &maze->picture);
    if (maze->ends.has_from) {
        json_cell(json, "start", PLAIN_NUMBERING, maze->ends.from);
    }
    if (maze->ends.has_to) {
        json_cell(json, "goal", PLAIN_NUMBERING, maze->ends.to);
    }
    if (maze->recipe.text[0]) {
        json_text(json, "recipe", maze->recipe.text);
        json_text(json, "mask", maze->mask_name);
    }
}

static void write_run(JsonLine json, const RunSnapshot *snapshot) {
    const RunRecord *run = &snapshot->record;
    const Pose pose = snapshot->pose;
    json_cell(json, "cell", PLAIN_NUMBERING, pose.position.cell);
    json_real(json, "across", (double)pose.position.offset.x);
    json_real(json, "down", (double)pose.position.offset.y);
    json_real(json, "facing", (double)glm_deg(pose.facing));
    json_real(json, "pitch", (double)glm_deg(pose.pitch));
    json_cell(json, "began_at", PLAIN_NUMBERING, run->began_at);
    json_length(json, "seconds", run->seconds);
    json_count(json, "moves", run->walked.moves);
    json_count(json, "cost", run->walked.cost);
    json_flag(json, "finished", run->finished);
    json_flag(json, "helped", run->helped);
    json_flag(json, "took_shortcut", run->took_shortcut);
    json_cells(json, "trail", PLAIN_NUMBERING, run->trail.cells, run->trail.count);
    ghost_json_write(json, &run->ghost);
}

bool saved_game_write(const char *path, const SavedGame *saved, Error *error) {
    const JsonLine json = json_begin();
    json_count(json, "version", STORED_FILE_VERSION);
    json_count(json, "saved_at", saved->saved_at);
    write_maze(json, &saved->maze, saved->is_copy);
    saved_things_write(json, saved->maze.rules, &saved->run.record);
    write_run(json, &saved->run);
    return json_end(json, path, error);
}
