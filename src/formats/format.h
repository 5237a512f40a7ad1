// The file formats, which table.inc lists. A file is read according to its content, and written
// according to its name.
#pragma once

#include "base/input.h"
#include "base/output.h"
#include "formats/export.h"
#include "formats/maze_file.h"

// On failure the caller still destroys `file`.
typedef bool ReadFunction(Input *input, MazeFile *file, Error *error);
typedef bool WriteFunction(const Export *export, Output *output, Error *error);
typedef bool RecogniseFunction(const Input *input);

// Estimates the file's size before it is written, and refuses a maze that the format cannot hold.
typedef bool ForecastFunction(const Export *export, double *bytes, Error *error);

// A format's own file needs no header: its line of the table declares its functions.
#define READ(name, recognise, read)                                                                \
    RecogniseFunction(recognise);                                                                  \
    ReadFunction(read);
#define WRITTEN(name, traits, forecast, write)                                                     \
    ForecastFunction(forecast);                                                                    \
    WriteFunction(write);
#include "formats/table.inc"

typedef struct {
    const char *name;
    RecogniseFunction *recognise;
    ReadFunction *read;
} FormatReader;

NameTable format_reader_names(void);
const FormatReader *format_reader_at(size_t index);

bool format_read_with(const char *path, ReadOptions options, Progress progress, MazeFile *file,
                      Error *error);

typedef enum {
    HOLDS_HEX = 1 << 0,
    HAS_COLOURS = 1 << 1,
    HAS_PIXELS = 1 << 2, // so it can be cut into shards
    HAS_PAGES = 1 << 3,  // so one file can hold several mazes
    IS_BINARY = 1 << 4,
    HAS_STYLES = 1 << 5,
    HAS_SCALE = 1 << 6,
    HOLDS_ENDS = 1 << 7,
    HOLDS_TERRAIN = 1 << 8,
    HOLDS_ROUTE = 1 << 9,
    HOLDS_SHAPES = 1 << 10,  // mazes on stored plans
    HAS_THICKNESS = 1 << 11, // of walls
    HAS_DOORS = 1 << 12,
    HAS_CELL_SIZE = 1 << 13,
    HAS_HEIGHT = 1 << 14, // so it is a model
    HAS_TEXTURES = 1 << 15,
    HAS_WALLS = HAS_STYLES | HAS_THICKNESS | HAS_DOORS,
    HOLDS_ALL = HOLDS_HEX | HOLDS_SHAPES | HOLDS_ENDS | HOLDS_TERRAIN | HOLDS_ROUTE,
    IS_DRAWING = HOLDS_ALL | HAS_WALLS | HAS_COLOURS,
    IS_MODEL = HOLDS_HEX | HOLDS_SHAPES | HOLDS_ENDS | HAS_WALLS | HAS_HEIGHT,
    IS_PICTURE = IS_DRAWING | HAS_SCALE | HAS_PIXELS | IS_BINARY,
} FormatTraits;

// A format that can be written.
typedef struct {
    const char *name; // also the file ending
    FormatTraits traits;
    ForecastFunction *forecast;
    WriteFunction *write;
} Format;

NameTable format_names(void);

// Adds the endings of the formats that have any of `traits`, each after a space.
void format_append_endings(FormatTraits traits, char *buffer, size_t size);

// Picks by `name` or, if that is NULL, by the ending of `path`. Standard output means text.
const Format *format_for_output(const char *name, const char *path, Error *error);

// Refuses what can be known to fail from the maze's shape alone. `export` needs no source.
bool format_check_export(const Format *format, Shape shape, const Export *export, Error *error);
bool format_check_flood(const Format *format, Error *error);

// Writes one maze to a file. This is the three steps of export_file.h in one call.
bool format_write(const Format *format, const Export *export, const char *path, Error *error);
