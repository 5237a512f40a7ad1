#include "app/kept/best_time.h"

#include "app/kept/kept_file.h"
#include "base/path.h"
#include "formats/json_line.h"
#include "world/fingerprint.h"

static bool read_time(yajl_val object, void *into, Error *error) {
    yajl_val seconds = kept_member(object, "seconds", yajl_t_number);
    if (!YAJL_IS_DOUBLE(seconds) || YAJL_GET_DOUBLE(seconds) <= 0 ||
        YAJL_GET_DOUBLE(seconds) > LONGEST_RUN_SECONDS) {
        return FAIL(error, "it has no time in it");
    }
    *(double *)into = YAJL_GET_DOUBLE(seconds);
    return true;
}

static bool write_time(const char *path, const Visit *visit, Error *error) {
    if (!path_make_parents(path, error)) {
        return false;
    }
    const JsonLine json = json_begin();
    json_count(json, "version", KEPT_VERSION);
    json_text(json, "maze", path_name(visit->maze.name));
    json_length(json, "seconds", visit->seconds);
    return json_end(json, path, error);
}

bool best_time_settle(Visit *visit, Error *error) {
    Fingerprint fingerprint;
    char name[64] = "best-times/";
    FilePath path;
    if (!fingerprint_near_start(visit_source(visit), &fingerprint, error)) {
        return false;
    }
    text_append(name, sizeof name, "%s.json", fingerprint.text);
    if (!folder_path(FOLDER_DATA, name, &path, error)) {
        return false;
    }
    const KeptState state = kept_file_read(path.text, read_time, &visit->time_to_beat, error);
    return state != KEPT_UNTOUCHABLE &&
           (!visit_sets_best_time(visit) || write_time(path.text, visit, error)) &&
           state != KEPT_SET_ASIDE;
}
