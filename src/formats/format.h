// The table of file formats. On the way in, content picks one; on the way out, a name does.
#pragma once

#include "base/input.h"
#include "base/notes.h"
#include "base/output.h"
#include "formats/archive/archive.h"
#include "formats/export.h"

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
NameTable format_output_names(void);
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
