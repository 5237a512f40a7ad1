// Micromouse number files: a line `X Y N E S W` for each cell, with 1 for a wall.
#include "base/memory.h"
#include "formats/line_stream.h"
#include "formats/micromouse/micromouse.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int64_t line;
    Cell cell;
    uint8_t walls; // a DirectionSet
} Record;

typedef struct {
    const char *name;
    Record *records;
    size_t count, capacity;
    Rect area;
} Listing;

static bool parse_record(const char *text, Record *record) {
    int64_t numbers[6];
    if (text_take_integers(&text, MAX_SIDE, numbers, 6) != 6 || text[strspn(text, " \t,;")]) {
        return false;
    }
    *record = (Record){.cell = {numbers[0], numbers[1]}};
    for (int32_t side = 0; side < 4; side++) {
        if (numbers[2 + side] != 0 && numbers[2 + side] != 1) {
            return false;
        }
        record->walls |= (uint8_t)(numbers[2 + side] << micromouse_direction(side));
    }
    return true;
}

// The rows of a grid of 0 and 1 that is six wide look like records too. But they name only a few
// cells, and soon contradict each other.
static bool is_grid_of_digits(LineStream *stream) {
    enum { SIDE = 4, LISTED = 1 << 7 };
    uint8_t walls[SIDE][SIDE] = {0};
    int64_t listed = 0;
    int64_t strays = 0;
    do {
        Record record;
        if (!parse_record(stream->text, &record)) {
            strays += !line_stream_is_comment(stream, true);
            continue;
        }
        if (!rect_contains((Rect){0, 0, SIDE, SIDE}, record.cell)) {
            return false;
        }
        uint8_t *cell = &walls[record.cell.y][record.cell.x];
        listed += *cell == 0;
        strays += *cell != 0 && *cell != (record.walls | LISTED);
        *cell = record.walls | LISTED;
    } while (line_stream_next(stream, &(Error){0}));
    const bool has_first_walls =
        directions_have(walls[0][0], SQUARE_SOUTH) && directions_have(walls[0][0], SQUARE_WEST);
    return strays > 0 && (2 * strays >= listed || !has_first_walls);
}

bool micromouse_numbers_recognise(const Input *input) {
    LineStream stream;
    line_stream_open_head(&stream, input);
    Error ignored;
    for (int32_t i = 0; i <= MOST_TITLE_LINES && line_stream_next(&stream, &ignored); i++) {
        if (parse_record(stream.text, &(Record){0})) {
            return !is_grid_of_digits(&stream);
        }
    }
    return false;
}

static bool list_records(Listing *listing, Input *input, Error *error) {
    const Rect largest = {0, 0, MICROMOUSE_LONGEST_SIDE, MICROMOUSE_LONGEST_SIDE};
    LineStream stream;
    line_stream_open(&stream, input);
    while (line_stream_next(&stream, error)) {
        Record record;
        if (!parse_record(stream.text, &record)) {
            if (line_stream_is_comment(&stream, listing->count > 0)) {
                continue;
            }
            return FAIL_AT_LINE(&stream, error,
                                "'%.40s' is not X Y N E S W, with 0 or 1 for each of the walls",
                                stream.text);
        }
        if (!rect_contains(largest, record.cell)) {
            return FAIL_AT_LINE(&stream, error, "X and Y must be from 0 to the limit of %d",
                                MICROMOUSE_LONGEST_SIDE - 1);
        }
        if (!RESERVE(listing->records, listing->count, listing->capacity)) {
            return FAIL_NO_MEMORY(error);
        }
        record.line = stream.number;
        listing->records[listing->count++] = record;
        listing->area = rect_including(listing->area, record.cell);
    }
    return !stream.failed;
}

static int64_t index_of(Rect area, Cell own) {
    return micromouse_flip(area, own).y * area.width + own.x;
}

// Puts the records into reading order in `walls`. `lines` gets the line on which each cell was
// listed, and stays 0 for a cell that is missing.
static bool lay_out(const Listing *listing, uint8_t *walls, int64_t *lines, Error *error) {
    const Rect area = listing->area;
    for (size_t i = 0; i < listing->count; i++) {
        const Record record = listing->records[i];
        const int64_t index = index_of(area, record.cell);
        if (lines[index] && walls[index] != record.walls) {
            return FAIL(error,
                        "%s:%" PRId64 ": cell %" PRId64 " %" PRId64
                        " is listed again, with other walls than on line %" PRId64,
                        listing->name, record.line, record.cell.x, record.cell.y, lines[index]);
        }
        walls[index] = record.walls;
        lines[index] = record.line;
    }
    for (int64_t i = 0; i < area.width * area.height; i++) {
        const Cell cell = {i / area.height, i % area.height};
        if (!lines[index_of(area, cell)]) {
            return FAIL(error,
                        "%s: cell %" PRId64 " %" PRId64 " is missing, and a maze of %" PRId64
                        "x%" PRId64 " needs a line for each",
                        listing->name, cell.x, cell.y, area.width, area.height);
        }
    }
    return true;
}

static bool build(const Listing *listing, MazeFile *file, Error *error) {
    const Rect area = listing->area;
    uint8_t *walls = memory_zeroed((uint64_t)(area.width * area.height), sizeof *walls);
    int64_t *lines = memory_zeroed((uint64_t)(area.width * area.height), sizeof *lines);
    Cell faulty_cell = {0, 0};
    const bool ok =
        (walls && lines ? lay_out(listing, walls, lines, error) : FAIL_NO_MEMORY(error)) &&
        (micromouse_build(file, area, walls, &faulty_cell, error) ||
         FAIL_AGAIN(error, "%s:%" PRId64 ": %s", listing->name, lines[index_of(area, faulty_cell)],
                    error->message));
    free(walls);
    free(lines);
    return ok;
}

bool micromouse_numbers_read(Input *input, MazeFile *file, Error *error) {
    Listing listing = {.name = input->name, .area = {0, 0, 1, 1}};
    const bool ok = list_records(&listing, input, error) && build(&listing, file, error);
    free(listing.records);
    return ok;
}

bool micromouse_numbers_forecast(const Export *export, double *bytes, Error *error) {
    enum { BYTES_A_LINE = 16 };
    const Rect area = export_area(export);
    *bytes = rect_cell_count(area) * BYTES_A_LINE;
    return max_i64(area.width, area.height) <= MICROMOUSE_LONGEST_SIDE ||
           FAIL(error, "a micromouse file has at most %d cells a side; write this maze as .json",
                MICROMOUSE_LONGEST_SIDE);
}

bool micromouse_numbers_write(const Export *export, Output *output, Error *error) {
    Maze window;
    if (!source_read(export->source, export_area(export), 0, &window, error)) {
        return false;
    }
    for (int64_t x = 0; x < window.area.width && !output_failed(output); x++) {
        for (int64_t y = 0; y < window.area.height; y++) {
            const uint8_t walls = micromouse_walls(&window, (Cell){x, y});
            output_print(output, "%" PRId64 " %" PRId64 " %d %d %d %d\n", x, y, walls & 1,
                         walls >> 1 & 1, walls >> 2 & 1, walls >> 3);
        }
    }
    maze_destroy(&window);
    return true;
}
