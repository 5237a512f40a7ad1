#include "formats/tracing/traced_lines.h"

#include "base/memory.h"
#include "formats/tracing/tracing.h"

#include <stdlib.h>

enum { LONG_LINE = 8 }; // in cells

static int32_t solid_neighbours(const Maze *tiles, int64_t x, int64_t y) {
    return tiles_solid_at(tiles, x - 1, y) + tiles_solid_at(tiles, x + 1, y) +
           tiles_solid_at(tiles, x, y - 1) + tiles_solid_at(tiles, x, y + 1);
}

bool traced_lines_complete(Maze *tiles) {
    for (int64_t y = 0; y < tiles->area.height; y++) {
        for (int64_t x = y % 2; x < tiles->area.width; x += 2) {
            const int32_t walls = solid_neighbours(tiles, x, y);
            if (y % 2 == 0 && walls > 0) {
                bit_set(tiles->solid, maze_spot(tiles, (Cell){x, y}));
            }
            if (y % 2 == 1 && tiles_solid_at(tiles, x, y) && walls < 3) {
                return false;
            }
        }
    }
    return true;
}

static bool is_bare(const Maze *tiles, Cell from, Direction along, int64_t length) {
    for (int64_t i = 1; i < length; i += 2) {
        if (maze_is_solid(tiles, maze_spot(tiles, from) + i * tiles->step[along])) {
            return false;
        }
    }
    return length / 2 >= LONG_LINE;
}

bool traced_lines_lack_one(const Maze *tiles) {
    const Rect area = tiles->area;
    bool lacks = false;
    for (int64_t x = 0; x < area.width; x += 2) {
        lacks |= is_bare(tiles, (Cell){x, 0}, SQUARE_SOUTH, area.height);
    }
    for (int64_t y = 0; y < area.height; y += 2) {
        lacks |= is_bare(tiles, (Cell){0, y}, EAST, area.width);
    }
    return lacks;
}

// A wide door lacks a post too, but not at a corner, and not many of them.
static bool is_shaped(const Maze *tiles) {
    enum { MOST_DOOR_POSTS = 4 };
    const Cell last = {tiles->area.width - 1, tiles->area.height - 1};
    int64_t missing = 0;
    for (int64_t y = 0; y <= last.y; y += 2) {
        for (int64_t x = 0; x <= last.x; x += y % last.y ? last.x : 2) {
            const bool corner = x % last.x == 0 && y % last.y == 0;
            missing += tiles_solid_at(tiles, x, y) ? 0 : 1 + corner * MOST_DOOR_POSTS;
        }
    }
    return missing > MOST_DOOR_POSTS;
}

typedef struct {
    Cell *posts;
    size_t count, capacity;
} Waiting;

// Paper has no posts. Where one is missing, fills its place and the four rooms round it.
static bool fill_round(Maze *tiles, Cell post, Waiting *waiting, Error *error) {
    if (!rect_contains(tiles->area, post) || maze_is_solid(tiles, maze_spot(tiles, post))) {
        return true;
    }
    const Rect near = rect_common(tiles->area, rect_grown(rect_of_cell(post), 1));
    for (int64_t i = 0; i < near.width * near.height; i++) {
        const Cell tile = {near.x + i % near.width, near.y + i / near.width};
        bit_set(tiles->solid, maze_spot(tiles, tile));
    }
    if (!RESERVE(waiting->posts, waiting->count, waiting->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    waiting->posts[waiting->count++] = post;
    return true;
}

bool traced_lines_fill_outside(Maze *tiles, bool *shaped, Error *error) {
    *shaped = is_shaped(tiles);
    const Cell last = {tiles->area.width - 1, tiles->area.height - 1};
    Waiting waiting = {0};
    bool ok = true;
    for (int64_t y = 0; *shaped && y <= last.y; y += 2) {
        for (int64_t x = 0; ok && x <= last.x; x += y % last.y ? last.x : 2) {
            ok = fill_round(tiles, (Cell){x, y}, &waiting, error);
        }
    }
    while (ok && waiting.count > 0) {
        const Cell post = waiting.posts[--waiting.count];
        for (int64_t i = 0; ok && i < 9; i++) {
            const Cell next = {post.x + 2 * (i % 3 - 1), post.y + 2 * (i / 3 - 1)};
            ok = fill_round(tiles, next, &waiting, error);
        }
    }
    free(waiting.posts);
    return ok;
}

// A tile that is a door stands for whichever room beside it is floor.
static Cell cell_of(const Maze *tiles, Cell tile) {
    const Cell after = {tile.x | 1, tile.y | 1};
    const bool usable =
        rect_contains(tiles->area, after) && !tiles_solid_at(tiles, after.x, after.y);
    return usable ? (Cell){tile.x / 2, tile.y / 2}
                  : (Cell){max_i64(tile.x - 1, 0) / 2, max_i64(tile.y - 1, 0) / 2};
}

static bool has_solid_room(const Maze *tiles) {
    for (int64_t y = 1; y < tiles->area.height; y += 2) {
        for (int64_t x = 1; x < tiles->area.width; x += 2) {
            if (tiles_solid_at(tiles, x, y)) {
                return true;
            }
        }
    }
    return false;
}

static void fold_cell(const Maze *tiles, Cell cell, Maze *maze) {
    const Spot room = maze_spot(tiles, (Cell){2 * cell.x + 1, 2 * cell.y + 1});
    if (maze_is_solid(tiles, room)) {
        bit_set(maze->solid, maze_spot(maze, cell));
        return;
    }
    for (Direction way = 0; way < grid_owned_directions(GRID_SQUARE); way++) {
        if (rect_contains(maze->area, grid_neighbour(GRID_SQUARE, cell, way)) &&
            !maze_is_solid(tiles, room + tiles->step[way]) &&
            !maze_is_solid(tiles, room + 2 * tiles->step[way])) {
            maze_open(maze, maze_spot(maze, cell), way);
        }
    }
}

bool traced_lines_fold(MazeFile *file, Error *error) {
    const Maze *tiles = &file->maze;
    const Rect area = {0, 0, tiles->area.width / 2, tiles->area.height / 2};
    Maze maze;
    if (!maze_create(&maze, GRID_SQUARE, area, has_solid_room(tiles) ? PLANE_SOLID : PLANES_PLAIN,
                     error)) {
        return false;
    }
    for (Cell cell = {0, 0}; cell.y < area.height; cell.y++) {
        for (cell.x = 0; cell.x < area.width; cell.x++) {
            fold_cell(tiles, cell, &maze);
        }
    }
    Ends *ends = &file->ends;
    ends->start = cell_of(tiles, ends->start);
    ends->has_start = ends->has_start && !maze_is_solid(&maze, maze_spot(&maze, ends->start));
    size_t kept = 0;
    for (size_t i = 0; i < ends->goal_count; i++) {
        ends->goals[kept] = cell_of(tiles, ends->goals[i]);
        kept += !maze_is_solid(&maze, maze_spot(&maze, ends->goals[kept]));
    }
    ends->goal_count = kept;
    maze_destroy(&file->maze);
    file->maze = maze;
    file->tiles = false;
    return true;
}
