// pyamaze's CSV: under the heading `cell,E,W,N,S`, a line `"(row, column)",1,0,0,1` for each cell.
// Rows and columns count from 1, and a 1 is an open side.
#include "base/memory.h"
#include "formats/format.h"
#include "formats/line_stream.h"
#include "formats/wall_masks.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = 4096, LISTED = 1 << 7 };

typedef struct {
    Cell cell;
    uint8_t walls; // a DirectionSet
} Record;

typedef struct {
    Record *records;
    size_t count, capacity;
    Rect area;
} Listing;

static const char punctuation[] = " \t,;()";

static bool is_heading(const char *text) {
    static const char *const words[] = {"cell", "E", "W", "N", "S"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        text += strspn(text, punctuation);
        if (!text_take(&text, words[i])) {
            return false;
        }
    }
    return true;
}

static bool skip_to_records(LineStream *stream, Error *error) {
    for (int32_t i = 0; i <= MOST_TITLE_LINES && line_stream_next(stream, error); i++) {
        if (is_heading(stream->text)) {
            return true;
        }
    }
    return false;
}

bool pyamaze_recognise(const Input *input) {
    LineStream stream;
    line_stream_open_head(&stream, input);
    return skip_to_records(&stream, &(Error){0});
}

static bool parse_record(const char *text, Record *record) {
    static const Direction sides[] = {EAST, SQUARE_WEST, SQUARE_NORTH, SQUARE_SOUTH};
    int64_t numbers[6];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        text += strspn(text, punctuation);
        if (text_take_integers(&text, LONGEST_SIDE, &numbers[i], 1) != 1 || numbers[i] < (i < 2) ||
            (i >= 2 && numbers[i] > 1)) {
            return false;
        }
    }
    *record = (Record){.cell = {numbers[1] - 1, numbers[0] - 1}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        record->walls |= (uint8_t)(!numbers[2 + i] << sides[i]);
    }
    return !text[strspn(text, punctuation)];
}

static bool list_records(Listing *listing, Input *input, Error *error) {
    LineStream stream;
    line_stream_open(&stream, input);
    skip_to_records(&stream, error);
    while (!stream.failed && line_stream_next(&stream, error)) {
        Record record;
        if (!parse_record(stream.text, &record)) {
            if (line_stream_is_comment(&stream, listing->count > 0)) {
                continue;
            }
            return FAIL_AT_LINE(&stream, error,
                                "'%.40s' is not a row and a column from 1 to %d, then 0 or 1 for "
                                "each of E, W, N and S",
                                stream.text, LONGEST_SIDE);
        }
        if (listing->count == (size_t)LONGEST_SIDE * LONGEST_SIDE) {
            return FAIL_AT_LINE(&stream, error, "it has more cells than the limit of 2^24");
        }
        if (!RESERVE(listing->records, listing->count, listing->capacity)) {
            return FAIL_NO_MEMORY(error);
        }
        listing->records[listing->count++] = record;
        listing->area = rect_including(listing->area, record.cell);
    }
    return !stream.failed;
}

static bool refuse_cell(Cell cell, const char *fault, Error *error) {
    return FAIL(error, "cell (%" PRId64 ", %" PRId64 ") %s", cell.y + 1, cell.x + 1, fault);
}

static bool build(const Listing *listing, uint8_t *walls, MazeFile *file, Error *error) {
    const Rect area = listing->area;
    for (size_t i = 0; i < listing->count; i++) {
        const Record record = listing->records[i];
        uint8_t *cell = &walls[record.cell.y * area.width + record.cell.x];
        if (*cell && *cell != (record.walls | LISTED)) {
            return refuse_cell(record.cell, "is listed twice, with different walls", error);
        }
        *cell = record.walls | LISTED;
    }
    for (int64_t i = 0; i < area.width * area.height; i++) {
        if (!walls[i]) {
            return refuse_cell((Cell){i % area.width, i / area.width}, "is missing", error);
        }
        walls[i] &= (uint8_t)~LISTED;
    }
    WallMismatch mismatch;
    if (!maze_create(&file->maze, GRID_SQUARE, area, PLANES_PLAIN, error)) {
        return false;
    }
    if (!wall_masks_apply(&file->maze, walls, &mismatch)) {
        return refuse_cell(mismatch.cell, "has a wall where its neighbour has none", error);
    }
    ends_set_start(&file->ends, (Cell){0, 0});
    return ends_add_goal(&file->ends, (Cell){area.width - 1, area.height - 1}, error);
}

bool pyamaze_read(Input *input, MazeFile *file, Error *error) {
    Listing listing = {.area = {0, 0, 1, 1}};
    bool ok = list_records(&listing, input, error);
    uint8_t *walls = memory_zeroed((uint64_t)(listing.area.width * listing.area.height), 1);
    ok = ok && (walls || FAIL_NO_MEMORY(error)) &&
         (build(&listing, walls, file, error) ||
          FAIL_AGAIN(error, "%s: %s", input->name, error->message));
    free(walls);
    free(listing.records);
    return ok;
}
