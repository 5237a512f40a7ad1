// Reads either kind of JSON maze: a hex labyrinth, or mazewalk's own. Keys come in any order, so
// both readers are given every value until one of them recognises the file. If neither does, it may
// hold a grid as a list of rows, which the text reader knows.
#include "formats/json/labyrinth_read.h"
#include "formats/json/own_json_read.h"
#include "formats/text/text_read.h"

typedef struct {
    LabyrinthReader labyrinth;
    OwnJsonReader own;
} Readers;

static bool on_value(void *context, const JsonValue *value, Error *error) {
    Readers *readers = context;
    return (readers->own.recognised || labyrinth_listen(&readers->labyrinth, value, error)) &&
           (readers->labyrinth.recognised || own_json_listen(&readers->own, value, error));
}

static bool build(const Readers *readers, Progress progress, MazeFile *file, Error *error) {
    if (readers->labyrinth.recognised) {
        return labyrinth_build(&readers->labyrinth, file, error);
    }
    return readers->own.recognised
               ? own_json_build(&readers->own, progress, file, error)
               : FAIL(error, "no maze found in this JSON; expected \"tiles\", as in a hex "
                             "labyrinth, \"walls\", as mazewalk writes, or a list of rows");
}

static bool read_known_keys(Input *input, MazeFile *file, Error *error) {
    Readers readers = {0};
    const bool ok = json_stream_read(input, on_value, &readers, error) &&
                    (build(&readers, input->progress, file, error) ||
                     FAIL_AGAIN(error, "%s: %s", input->name, error->message));
    if (!ok && error->kind == ERROR_FAILED && !readers.labyrinth.recognised &&
        !readers.own.recognised) {
        error->kind = ERROR_NOT_A_MAZE;
    }
    labyrinth_reader_destroy(&readers.labyrinth);
    own_json_reader_destroy(&readers.own);
    return ok;
}

bool json_read(Input *input, MazeFile *file, Error *error) {
    enum { MOST_GRID_BYTES = 4 << 20 };
    input_keep(input, MOST_GRID_BYTES);
    if (read_known_keys(input, file, error)) {
        return true;
    }
    if (error->kind != ERROR_NOT_A_MAZE || !input_rewind(input)) {
        return false;
    }
    return table_read(input, file, error);
}
