#include "formats/picture_reading/line_drawing.h"

#include "base/memory.h"
#include "formats/picture_reading/blocks.h"

#include <assert.h>
#include <stdlib.h>

enum { LONG_LINE = 8 }; // in cells

static int32_t solid_neighbours(const Maze *blocks, int64_t x, int64_t y) {
    return blocks_solid_at(blocks, x - 1, y) + blocks_solid_at(blocks, x + 1, y) +
           blocks_solid_at(blocks, x, y - 1) + blocks_solid_at(blocks, x, y + 1);
}

bool line_drawing_add_posts(Maze *blocks) {
    for (int64_t y = 0; y < blocks->area.height; y++) {
        for (int64_t x = y % 2; x < blocks->area.width; x += 2) {
            const int32_t walls = solid_neighbours(blocks, x, y);
            if (y % 2 == 0 && walls > 0) {
                bit_set(blocks->solid, maze_index(blocks, (Cell){x, y}));
            }
            if (y % 2 == 1 && blocks_solid_at(blocks, x, y) && walls < 3) {
                return false;
            }
        }
    }
    return true;
}

static bool is_bare(const Maze *blocks, Cell from, Direction along, int64_t length) {
    for (int64_t i = 1; i < length; i += 2) {
        if (maze_is_solid(blocks, maze_index(blocks, from) + i * blocks->step[along])) {
            return false;
        }
    }
    return length / 2 >= LONG_LINE;
}

bool line_drawing_has_bare_line(const Maze *blocks) {
    const Rect area = blocks->area;
    bool lacks = false;
    for (int64_t x = 0; x < area.width; x += 2) {
        lacks |= is_bare(blocks, (Cell){x, 0}, SQUARE_SOUTH, area.height);
    }
    for (int64_t y = 0; y < area.height; y += 2) {
        lacks |= is_bare(blocks, (Cell){0, y}, EAST, area.width);
    }
    return lacks;
}

// This goes by the posts that are missing from the border. A wide door lacks posts too, but only a
// few, and not at a corner.
bool line_drawing_is_shaped(const Maze *blocks) {
    enum { MOST_DOOR_POSTS = 4 };
    const Cell last = {blocks->area.width - 1, blocks->area.height - 1};
    int64_t missing = 0;
    for (int64_t y = 0; y <= last.y; y += 2) {
        for (int64_t x = 0; x <= last.x; x += y % last.y ? last.x : 2) {
            const bool corner = x % last.x == 0 && y % last.y == 0;
            missing += blocks_solid_at(blocks, x, y) ? 0 : 1 + corner * MOST_DOOR_POSTS;
        }
    }
    return missing > MOST_DOOR_POSTS;
}

typedef struct {
    Cell *posts;
    size_t count, capacity;
} PostStack;

// One step of a flood fill of the paper outside the maze, which has no posts. If `post` is missing,
// this makes it and the eight blocks round it solid.
static bool fill_round(Maze *blocks, Cell post, PostStack *stack, Error *error) {
    if (!rect_contains(blocks->area, post) || maze_is_solid(blocks, maze_index(blocks, post))) {
        return true;
    }
    const Rect near = rect_common(blocks->area, rect_grown(rect_of_cell(post), 1));
    for (int64_t i = 0; i < near.width * near.height; i++) {
        const Cell block = {near.x + i % near.width, near.y + i / near.width};
        bit_set(blocks->solid, maze_index(blocks, block));
    }
    if (!RESERVE(stack->posts, stack->count, stack->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    stack->posts[stack->count++] = post;
    return true;
}

bool line_drawing_fill_outside(Maze *blocks, Error *error) {
    const Cell last = {blocks->area.width - 1, blocks->area.height - 1};
    PostStack stack = {0};
    bool ok = true;
    for (int64_t y = 0; y <= last.y; y += 2) {
        for (int64_t x = 0; ok && x <= last.x; x += y % last.y ? last.x : 2) {
            ok = fill_round(blocks, (Cell){x, y}, &stack, error);
        }
    }
    while (ok && stack.count > 0) {
        const Cell post = stack.posts[--stack.count];
        for (int64_t i = 0; ok && i < 9; i++) {
            const Cell next = {post.x + 2 * (i % 3 - 1), post.y + 2 * (i / 3 - 1)};
            ok = fill_round(blocks, next, &stack, error);
        }
    }
    free(stack.posts);
    return ok;
}

int64_t line_drawing_count_walls(const Maze *blocks) {
    int64_t count = 0;
    for (int64_t y = 0; y < blocks->area.height; y++) {
        const int64_t across = y % 2;
        for (int64_t x = 1 - across; x < blocks->area.width; x += 2) {
            count += blocks_solid_at(blocks, x, y) &&
                     (blocks_floor_at(blocks, x - across, y - 1 + across) ||
                      blocks_floor_at(blocks, x + across, y + 1 - across));
        }
    }
    return count;
}

// The cell that a block belongs to. A block in a doorway belongs to the room beside it that is
// floor.
static Cell cell_of(const Maze *blocks, Cell block) {
    const Cell after = {block.x | 1, block.y | 1};
    return blocks_floor_at(blocks, after.x, after.y)
               ? (Cell){block.x / 2, block.y / 2}
               : (Cell){max_i64(block.x - 1, 0) / 2, max_i64(block.y - 1, 0) / 2};
}

static bool has_solid_room(const Maze *blocks) {
    for (int64_t y = 1; y < blocks->area.height; y += 2) {
        for (int64_t x = 1; x < blocks->area.width; x += 2) {
            if (blocks_solid_at(blocks, x, y)) {
                return true;
            }
        }
    }
    return false;
}

static void convert_cell(const Maze *blocks, Cell cell, Maze *maze) {
    const CellIndex room = maze_index(blocks, (Cell){2 * cell.x + 1, 2 * cell.y + 1});
    if (maze_is_solid(blocks, room)) {
        bit_set(maze->solid, maze_index(maze, cell));
        return;
    }
    for (Direction way = 0; way < grid_owned_directions(GRID_SQUARE); way++) {
        if (rect_contains(maze->area, grid_neighbour(GRID_SQUARE, cell, way)) &&
            !maze_is_solid(blocks, room + blocks->step[way]) &&
            !maze_is_solid(blocks, room + 2 * blocks->step[way])) {
            maze_open(maze, maze_index(maze, cell), way);
        }
    }
}

bool line_drawing_to_cells(MazeFile *file, Error *error) {
    assert(file->maze.area.width % 2 == 1 && file->maze.area.height % 2 == 1);
    const Maze *blocks = &file->maze;
    const Rect area = {0, 0, blocks->area.width / 2, blocks->area.height / 2};
    Maze maze;
    if (!maze_create(&maze, GRID_SQUARE, area, has_solid_room(blocks) ? PLANE_SOLID : PLANES_PLAIN,
                     error)) {
        return false;
    }
    for (Cell cell = {0, 0}; cell.y < area.height; cell.y++) {
        for (cell.x = 0; cell.x < area.width; cell.x++) {
            convert_cell(blocks, cell, &maze);
        }
    }
    Ends *ends = &file->ends;
    ends->start = cell_of(blocks, ends->start);
    ends->has_start = ends->has_start && !maze_is_solid(&maze, maze_index(&maze, ends->start));
    size_t kept = 0;
    for (size_t i = 0; i < ends->goal_count; i++) {
        ends->goals[kept] = cell_of(blocks, ends->goals[i]);
        kept += !maze_is_solid(&maze, maze_index(&maze, ends->goals[kept]));
    }
    ends->goal_count = kept;
    maze_destroy(&file->maze);
    file->maze = maze;
    file->block_walls = false;
    return true;
}
