#include "formats/model/tile_doors.h"

#include "maze/tile_outline.h"

enum { HEADINGS = 32 };

#define STRIDE 0.5 // tiles

static bool is_floor(const Maze *maze, Cell tile) {
    return rect_contains(maze->area, tile) && !maze_is_solid(maze, maze_index(maze, tile));
}

static Cell tile_along(Cell from, Vec2d way, double distance) {
    return (Cell){from.x + llround(way.x * distance), from.y + llround(way.y * distance)};
}

static bool has_floor_within(const Maze *maze, Cell tile, int64_t reach) {
    for (int64_t y = -reach; y <= reach; y++) {
        for (int64_t x = -reach; x <= reach; x++) {
            if (x * x + y * y <= reach * reach && is_floor(maze, (Cell){tile.x + x, tile.y + y})) {
                return true;
            }
        }
    }
    return false;
}

// How far it is from an end to a place that is `reach` from all floor. HUGE_VAL if the wall is not
// within `reach` of the end, or if there is more of the maze behind it.
static double way_out_length(const Maze *maze, Cell end, Vec2d way, int64_t reach) {
    const Rect around = rect_grown(maze->area, 2 * reach);
    double length = HUGE_VAL;
    bool is_in_wall = false;
    for (int64_t stride = 0;; stride++) {
        const double distance = STRIDE * (double)stride;
        const Cell tile = tile_along(end, way, distance);
        if (!rect_contains(around, tile)) {
            return length;
        }
        if (is_floor(maze, tile) && (is_in_wall || distance > (double)reach)) {
            return HUGE_VAL;
        }
        is_in_wall = !is_floor(maze, tile);
        if (length == HUGE_VAL && distance < 3 * (double)reach &&
            !has_floor_within(maze, tile, reach)) {
            length = distance;
        }
    }
}

static bool is_in_sight(const Maze *maze, Cell from, Cell to) {
    const Vec2d way = {(double)(to.x - from.x), (double)(to.y - from.y)};
    const int64_t strides = 1 + (int64_t)(hypot(way.x, way.y) / STRIDE);
    for (int64_t stride = 1; stride < strides; stride++) {
        if (!is_floor(maze, tile_along(from, way, (double)stride / (double)strides))) {
            return false;
        }
    }
    return true;
}

// Clearing a tile beside floor that is out of the end's sight could open another corridor.
static bool may_clear(const Maze *maze, Cell end, Cell tile) {
    for (int64_t i = 0; i < 9; i++) {
        const Cell beside = {tile.x + i % 3 - 1, tile.y + i / 3 - 1};
        if (is_floor(maze, beside) && !is_in_sight(maze, end, beside)) {
            return false;
        }
    }
    return true;
}

static bool add_door(const MazeModel *model, Cell end, TileList *gaps) {
    if (!model_take_cell(model, &end)) {
        return true;
    }
    const int64_t reach = plan_rim_tiles(model->plan) + THINNING_MARGIN;
    double length = HUGE_VAL;
    Vec2d way = {0, 0};
    for (int32_t heading = 0; heading < HEADINGS; heading++) {
        const Vec2d tried = {cos(FULL_TURN * heading / HEADINGS),
                             sin(FULL_TURN * heading / HEADINGS)};
        const double its_length = way_out_length(&model->maze, end, tried, reach);
        way = its_length < length ? tried : way;
        length = fmin(its_length, length);
    }
    const double half_width = fmax(0.6 * model->plan->cells_a_unit, 1);
    const int64_t far = length < HUGE_VAL ? (int64_t)(length + half_width) : -1;
    for (int64_t y = -far; y <= far; y++) {
        for (int64_t x = -far; x <= far; x++) {
            const double ahead = (double)x * way.x + (double)y * way.y;
            const double aside = (double)x * way.y - (double)y * way.x;
            const Cell tile = {end.x + x, end.y + y};
            if (ahead > 0 && ahead <= length && fabs(aside) <= half_width &&
                may_clear(&model->maze, end, tile) && !LIST_ADD(*gaps, tile)) {
                return false;
            }
        }
    }
    return true;
}

bool tile_doors_find(const MazeModel *model, TileList *gaps) {
    const Ends *ends = &model->export->source->ends;
    bool ok = add_door(model, ends->start, gaps);
    for (size_t i = 0; ok && i < ends->goal_count; i++) {
        ok = add_door(model, ends->goals[i], gaps);
    }
    return ok;
}
