// What a reader produces: a maze exactly as its file gave it. Ends that the file does not mark are
// left unset.
#pragma once

#include "base/notes.h"
#include "formats/dotmaze/dotmaze.h"
#include "maze/source.h"

// What the user has said about a file, which may change how it is read.
typedef struct {
    // Ends in pixels can decide which part of a picture is the maze, and where its doors are.
    // Readers set no end from these; open_file() does.
    MovedEnds ends;
    const char *wall; // the symbols of a text grid that are wall, with commas between; may be NULL
    bool is_from_folder; // nobody named it, so it may be an output that lies beside the mazes
} ReadOptions;

typedef struct {
    ReadOptions options; // set before the reader begins
    Maze maze;
    DotMazeFile *dotmaze; // instead of `maze`, for cells that stay on the disk
    Ends ends;
    bool block_walls;  // walls are whole solid cells, rather than thin
    bool goal_assumed; // the goal comes from a convention, which may not fit this maze
    Numbering numbering;
    PictureOrigin picture;
    PictureFile *picture_file;
    char id[MAZE_ID_SIZE]; // the maze ID that the file claims to have, if any
    bool id_is_trusted;    // checksums show that the file has not been edited
    Notes notes;
} MazeFile;

void maze_file_destroy(MazeFile *file);

// Whether a maze can have these planes. Blocks need a lattice and a plane of solid cells, and only
// square blocks can be water. `grid` is NO_GRID for a stored plan.
static inline bool maze_file_planes_fit(Grid grid, Planes planes, bool block_walls) {
    return (!block_walls || (grid != NO_GRID && planes & PLANE_SOLID)) &&
           (!(planes & PLANE_WATER) || (block_walls && grid == GRID_SQUARE));
}

// A weave has a few more cells than its size counts.
enum { MOST_FILED_ROOMS = 2 * MOST_STORED_CELLS };

// Makes the file's maze on a stored plan, with every wall standing. Fails unless the shape has the
// `cell_count` cells that the file holds, and does so before any work if it has far more.
bool maze_file_create_rooms(MazeFile *file, Shape shape, uint64_t cell_count, Planes planes,
                            Progress progress, Error *error);
