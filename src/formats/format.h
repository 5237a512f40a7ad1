// The table of file formats. On the way in, content picks one; on the way out, a name does.
#pragma once

#include "base/input.h"
#include "base/notes.h"
#include "base/output.h"
#include "maze/source.h"

// A maze as a file gave it. Ends that the file leaves open are missing.
typedef struct {
    Maze maze;
    Ends ends;
    bool tiles;
    bool goal_assumed; // by a rule of the format's, which may not fit this maze
    Numbering numbering;
    char id[MAZE_ID_SIZE]; // the one that it claims, if any
    Notes notes;
} MazeFile;

void maze_file_destroy(MazeFile *file);

typedef enum { STYLE_BLOCKS, STYLE_LINES, STYLE_DEFAULT } Style;

enum { MAX_SCALE = 256 };

// A maze to write, and how.
typedef struct {
    const Source *source;
    Rect window; // the only cells to write; empty for all of them
    bool with_route;
    const Route *route;   // NULL for the source's own
    const uint8_t *flood; // shades for the floor, by the spots of the whole maze; may be NULL
    Progress progress;
    Style style;
    int32_t scale; // pixels a block, or 0 to suit the size
} Export;

static inline Rect export_area(const Export *export) {
    return export->window.width > 0 ? export->window : export->source->bounds;
}

// On failure the caller still destroys `file`.
typedef bool ReadFunction(Input *input, MazeFile *file, Error *error);
typedef bool WriteFunction(const Export *export, Output *output, Error *error);
typedef bool RecogniseFunction(const Input *input);

typedef struct {
    const char *name; // also the file ending
    RecogniseFunction *recognise;
    ReadFunction *read;
    WriteFunction *write;
    bool holds_hex;
    bool is_picture;
} Format;

NameTable format_names(void);
const Format *format_at(size_t index);

// Picks by `name` or, if that is NULL, by the ending of `path`. Standard output means text.
const Format *format_for_output(const char *name, const char *path, Error *error);
bool format_check_grid(const Format *format, Grid grid, Error *error);

bool format_read(const char *path, MazeFile *file, Error *error);
bool format_write(const Format *format, const Export *export, const char *path, Error *error);
