#include "app/storage/best_time.h"

#include "app/storage/stored_file.h"
#include "base/path.h"
#include "formats/json_line.h"
#include "game/loading/fingerprint.h"
#include "sim/scoring.h"

#include <float.h>

static bool read_time(yajl_val object, void *into, Error *error) {
    const double seconds = json_number(object, "seconds", DBL_MIN, LONGEST_RUN_SECONDS);
    if (isnan(seconds)) {
        return FAIL(error, "it has no time in it");
    }
    *(double *)into = seconds;
    return true;
}

static bool write_time(const char *path, const Game *game, Error *error) {
    if (!path_make_parents(path, error)) {
        return false;
    }
    const JsonLine json = json_begin();
    json_count(json, "version", STORED_FILE_VERSION);
    json_text(json, "maze", path_name(game->maze->open.name));
    json_length(json, "seconds", game->run.record.seconds);
    return json_end(json, path, error);
}

bool best_time_settle(const Game *game, double *time_to_beat, Error *error) {
    Fingerprint fingerprint;
    char name[64] = "best-times/";
    FilePath path;
    if (game->maze->open.is_edited) {
        fingerprint = game_maze_edited_fingerprint(game->maze);
    } else if (!fingerprint_near_start(game_source(game), &fingerprint, error)) {
        return false;
    }
    text_append(name, sizeof name, "%s.json",
                fingerprint_with_rules(fingerprint, game->maze->rules).text);
    if (!folder_path(FOLDER_DATA, name, &path, error)) {
        return false;
    }
    const FileState state = stored_file_read(path.text, read_time, time_to_beat, error);
    return state != FILE_LEFT_ALONE &&
           (!scoring_is_best_time(&game->run, game_source(game), *time_to_beat) ||
            write_time(path.text, game, error)) &&
           state != FILE_SET_ASIDE;
}
