#include "app/storage/record_folder.h"

#include "app/storage/ghost_json.h"
#include "base/random.h"

#include <inttypes.h>
#include <string.h>

#define FOLDER "records"

static const struct {
    const char *key;
    Stars star;
} star_keys[STARS_A_LEVEL] = {
    {"finish_star", STAR_FINISH}, {"moves_star", STAR_MOVES}, {"time_star", STAR_TIME}};

typedef struct {
    Record record;
    Ghost ghost;
} StoredRecord;

void record_folder_open(RecordFolder *folder) {
    *folder = (RecordFolder){.state = FILE_READ};
    if (!stored_file_list(FOLDER, &folder->files, &folder->error)) {
        folder->state = FILE_LEFT_ALONE;
    }
}

void record_folder_close(RecordFolder *folder) {
    path_list_destroy(&folder->files);
}

static bool read_record(yajl_val object, void *into, Error *error) {
    StoredRecord *stored = into;
    double seconds = 0;
    double moves = 0;
    double streak = 0;
    if (!json_read_number(object, "seconds", 0, LONGEST_RUN_SECONDS, &seconds, error) ||
        !json_read_number(object, "moves", 0, 0x1p53, &moves, error) ||
        !json_read_number(object, "streak", 0, 1e9, &streak, error)) {
        return false;
    }
    stored->record = (Record){true, 0, seconds, (uint64_t)moves, (int32_t)streak};
    for (size_t i = 0; i < STARS_A_LEVEL; i++) {
        stored->record.stars |=
            json_member(object, star_keys[i].key, yajl_t_true) ? star_keys[i].star : 0;
    }
    return ghost_json_read(object, &stored->ghost, error);
}

static bool write_record(const char *path, Record record, const Ghost *ghost, Error *error) {
    const JsonLine json = json_begin();
    json_count(json, "version", STORED_FILE_VERSION);
    for (size_t i = 0; i < STARS_A_LEVEL; i++) {
        json_flag(json, star_keys[i].key, record.stars & star_keys[i].star);
    }
    json_length(json, "seconds", record.seconds);
    json_count(json, "moves", record.moves);
    json_count(json, "streak", (uint64_t)record.streak);
    ghost_json_write(json, ghost);
    return json_end(json, path, error);
}

// How the names of a challenge's files begin, such as "level-3.".
static ShortText prefix_of(Challenge challenge) {
    ShortText prefix = {""};
    text_append(prefix.text, sizeof prefix.text, "%s-%s.", challenge_key(challenge.kind),
                challenge_value(challenge).text);
    return prefix;
}

// `read`, which may be NULL, gains the paths of the files that were merged.
static StoredRecord merge_files(RecordFolder *folder, Challenge challenge, PathList *read) {
    const ShortText prefix = prefix_of(challenge);
    StoredRecord best = {0};
    for (size_t i = 0; i < folder->files.count; i++) {
        const char *path = folder->files.paths[i];
        const char *name = path_name(path);
        if (!text_take(&name, prefix.text) || strcmp(path_extension(path), "json") != 0) {
            continue;
        }
        StoredRecord stored = {0};
        Error error;
        const FileState state = stored_file_read(path, read_record, &stored, &error);
        if (state == FILE_READ) {
            if (record_is_faster(stored.record, best.record)) {
                const Ghost slower = best.ghost;
                best.ghost = stored.ghost;
                stored.ghost = slower;
            }
            best.record = record_merge(best.record, stored.record);
            if (read) {
                path_list_add(read, path, &error); // or else the file stays, which does no harm
            }
        } else if (file_state_is_fault(state) && folder->state != FILE_SET_ASIDE) {
            folder->state = state;
            folder->error = error;
        }
        ghost_destroy(&stored.ghost);
    }
    return best;
}

Record record_folder_read(RecordFolder *folder, Challenge challenge, Ghost *ghost) {
    StoredRecord best = merge_files(folder, challenge, NULL);
    if (ghost) {
        *ghost = best.ghost;
    } else {
        ghost_destroy(&best.ghost);
    }
    return best.record;
}

void record_folder_read_all(RecordFolder *folder, Day today, Records *records) {
    for (int32_t i = 0; i < LEVEL_COUNT; i++) {
        records->levels[i] = record_folder_read(folder, (Challenge){CHALLENGE_LEVEL, i + 1}, NULL);
    }
    records->today = today;
    for (int32_t ago = 0; ago < DAYS_LISTED && ago <= today; ago++) {
        records->days[ago] =
            record_folder_read(folder, (Challenge){CHALLENGE_DAILY, today - ago}, NULL);
    }
}

static bool path_of(Challenge challenge, Record record, FilePath *path, Error *error) {
    const uint64_t parts[] = {record.stars, (uint64_t)llround(record.seconds * 1000), record.moves,
                              (uint64_t)record.streak};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        hash = random_mix(hash + parts[i] + 1);
    }
    char name[96] = "";
    text_append(name, sizeof name, FOLDER "/%s%016" PRIx64 ".json", prefix_of(challenge).text,
                hash);
    return folder_path(FOLDER_DATA, name, path, error);
}

static bool lists(const PathList *list, const char *path) {
    bool found = false;
    for (size_t i = 0; i < list->count; i++) {
        found |= strcmp(path_name(list->paths[i]), path_name(path)) == 0;
    }
    return found;
}

bool record_folder_add(RecordFolder *folder, Challenge challenge, Record record, const Ghost *ghost,
                       Error *error) {
    PathList older = {0};
    StoredRecord best = merge_files(folder, challenge, &older);
    const Record merged = record_merge(best.record, record);
    FilePath path;
    bool ok = path_of(challenge, merged, &path, error);
    if (ok && !lists(&older, path.text)) {
        // A file of that name which could not be read is not to be written over.
        path.text[strlen(path.text) - strlen(".json")] = '\0';
        path = folder_unused_path(path.text, ".json");
        ok = path_make_parents(path.text, error) &&
             write_record(path.text, merged,
                          record_is_faster(record, best.record) ? ghost : &best.ghost, error);
    }
    for (size_t i = 0; ok && i < older.count; i++) {
        if (strcmp(path_name(older.paths[i]), path_name(path.text)) != 0) {
            path_remove(older.paths[i]);
        }
    }
    path_list_destroy(&older);
    ghost_destroy(&best.ghost);
    return ok;
}
