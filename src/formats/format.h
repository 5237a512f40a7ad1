// The table of file formats. On the way in, content picks one; on the way out, a name does.
#pragma once

#include "base/input.h"
#include "base/notes.h"
#include "base/output.h"
#include "formats/archive/archive.h"
#include "maze/source.h"

// A maze as a file gave it. Ends that the file leaves open are missing.
typedef struct {
    Maze maze;
    Archive *archive; // instead of `maze`, for cells that stay on the disk
    Ends ends;
    bool tiles;
    bool goal_assumed; // by a rule of the format's, which may not fit this maze
    Numbering numbering;
    char id[MAZE_ID_SIZE]; // the one that it claims, if any
    Notes notes;
} MazeFile;

void maze_file_destroy(MazeFile *file);

typedef enum { STYLE_BLOCKS, STYLE_LINES, STYLE_DEFAULT } Style;

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

enum { MAX_SCALE = 256 };

// The `number`th, from 1, of `count` bands of a picture's rows. A count of 0 is the whole of it.
typedef struct {
    int64_t number, count;
} Shard;

// A maze to write, and how.
typedef struct {
    const Source *source;
    const char *title; // the maze's ID or its file's name
    Rect window;       // the only cells to write; empty for all of them
    Shard shard;
    bool with_route;
    const Route *route;   // NULL for the source's own
    const uint8_t *flood; // shades for the floor, by the spots of the whole maze; may be NULL
    Progress progress;
    int32_t threads;
    Style style;
    Paper paper;
    int32_t scale; // pixels a block, or 0 to suit the size
} Export;

static inline Rect export_area(const Export *export) {
    return export->window.width > 0 ? export->window : export->source->bounds;
}

bool export_check_window(const Export *export, Error *error);

// Visits nothing unless it is `with_route`.
bool export_visit_route(const Export *export, Rect area, RouteVisitor visitor, Error *error);

// On failure the caller still destroys `file`.
typedef bool ReadFunction(Input *input, MazeFile *file, Error *error);
typedef bool WriteFunction(const Export *export, Output *output, Error *error);
typedef bool RecogniseFunction(const Input *input);

// Says roughly how large the file will be, and refuses what the format cannot hold.
typedef bool ForecastFunction(const Export *export, double *bytes, Error *error);

typedef enum {
    HOLDS_HEX = 1 << 0,
    HAS_COLOURS = 1 << 1,
    HAS_PIXELS = 1 << 2, // so it can be cut into shards
    IS_BINARY = 1 << 3,
} FormatTraits;

// One that is only read, or only written, has NULL for the other pair.
typedef struct {
    const char *name; // also the file ending
    FormatTraits traits;
    ForecastFunction *forecast;
    WriteFunction *write;
    RecogniseFunction *recognise;
    ReadFunction *read;
} Format;

NameTable format_names(void);
const Format *format_at(size_t index);

// Picks by `name` or, if that is NULL, by the ending of `path`. Standard output means text.
const Format *format_for_output(const char *name, const char *path, Error *error);
bool format_check_grid(const Format *format, Grid grid, Error *error);

bool format_read(const char *path, MazeFile *file, Error *error);
// Refuses what the format, or the disk that `path` is on, cannot hold. It takes no time to speak
// of. `bytes` is the size to expect.
bool format_foresee(const Format *format, const Export *export, const char *path, double *bytes,
                    Error *error);
bool format_write(const Format *format, const Export *export, const char *path, Error *error);
