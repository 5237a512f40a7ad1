// What a writer is given: a maze, the part of it to write, and how it should look.
#pragma once

#include "formats/dimensions.h"
#include "maze/corner.h"
#include "maze/source.h"

typedef enum { STYLE_BLOCKS, STYLE_LINES, STYLE_ORIGINAL, STYLE_DEFAULT } Style;

// Whether an end that lies on the outer wall has a gap there. The usual depends on the format.
typedef enum { DOORS_USUAL, DOORS_OPEN, DOORS_CLOSED } DoorChoice;

typedef enum { PAPER_A4, PAPER_LETTER, PAPER_CUSTOM } Paper;

#define NUMBER_MARK "{n}" // in a title or a file's name, it stands for the maze's number

enum { LONGEST_TITLE = 200, HARDEST_GRADE = 5 }; // the first is in characters

// How a maze is put on a page, in a format that has pages.
typedef struct {
    Paper paper;
    Vec2d custom_size; // in points
    // NULL for a worksheet, which has a line for a name and the maze's ID. If it is empty, the page
    // has no text at all.
    const char *title;
    uint64_t maze_number;     // in its series, from 1
    int32_t grade;            // of difficulty, from 1 to HARDEST_GRADE; 0 shows none
    int32_t answers_per_page; // 0 means 1
} PageOptions;

enum { MAX_SCALE = 256 };

// By default, a small picture or SVG is scaled up to about DEFAULT_PICTURE_SIDE pixels.
enum { DEFAULT_PICTURE_SIDE = 1024, LARGEST_DEFAULT_SCALE = 32 };

// One of `count` horizontal bands of a picture, numbered from 1. A count of 0 means the whole
// picture.
typedef struct {
    int64_t number, count;
} Shard;

typedef struct {
    const Source *source;
    const char *title; // the maze's ID or its file's name
    Rect window;       // the only cells to write; empty for all of them
    Shard shard;
    bool with_route;
    const Route *route;    // NULL to use the route that the source has found
    bool route_is_given;   // by a file or a mouse, so it may not be the answer
    const RoomSide *fault; // where that route goes wrong, as a RouteVerdict has it; may be NULL
    const uint8_t *flood;  // a floor shade for each cell of the whole maze; may be NULL
    Progress progress;
    int32_t threads;
    Style style;
    PageOptions page;
    int32_t scale; // pixels a block, or 0 to suit the size
    Dimensions dimensions;
    DoorChoice doors;
    const char *theme; // of a model's textures: a name or a folder, or NULL for the default
} Export;

// For drawings and models. By default only a block maze is, unless its walls are given a thickness.
static inline bool export_is_in_blocks(const Export *export) {
    return export->style == STYLE_DEFAULT
               ? export->source->block_walls && export->dimensions.wall_thickness == 0
               : export->style == STYLE_BLOCKS;
}

// In the units of the plan. A block maze in blocks has no walls but its solid cells.
static inline double export_wall_thickness(const Export *export) {
    const bool in_blocks = export_is_in_blocks(export);
    return in_blocks && export->source->block_walls
               ? 0
               : dimensions_wall_thickness(export->dimensions, export->source->plan->shape,
                                           in_blocks);
}

static inline Rect export_area(const Export *export) {
    return export->window.width > 0 ? export->window : export->source->bounds;
}

// The same for one level of a stored plan. A window takes the same cells of every level.
static inline Rect export_level_area(const Export *export) {
    const Patch *patch = &export->source->plan->patch;
    return rect_common(export_area(export), (Rect){0, 0, patch->columns, patch->rows});
}

static inline double export_cell_count(const Export *export) {
    return rect_cell_count(export_area(export));
}

bool export_check_window(const Export *export, Error *error);

// For a format that saves a window as a maze of its own, which a part of a stored plan is not.
bool export_check_is_whole(const Export *export, Error *error);

// Reads a window for a format that has no water. Land and water do not join, so whichever of them
// the start is not on becomes wall.
bool export_read_plain(const Export *export, Rect area, Maze *window, Error *error);

// Visits the route's cells within `area`, or nothing if the export is not `with_route`.
bool export_visit_route(const Export *export, Rect area, RouteVisitor visitor, Error *error);

// Visits the route in the export's whole area, reporting progress, since that can take long.
bool export_write_route(const Export *export, RouteVisitor visitor, Progress progress,
                        Error *error);
