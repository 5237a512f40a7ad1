#include "formats/picture_reading/photo/route_doubts.h"

#include "base/memory.h"

enum { MOST_ROUNDS = 8 };

typedef struct {
    TileMap *map;
    TileIndex start, goal;
    uint8_t *doubtful;   // for each tile
    int32_t *moves;      // from the start
    int32_t *safe_moves; // from the start, by tiles that are not doubtful
    RouteDoubt *doubt;
} Judge;

static void report(Judge *judge, DoubtKind kind, TileIndex tile) {
    if (kind > judge->doubt->kind) {
        *judge->doubt = (RouteDoubt){kind, tile_middle(judge->map, tile)};
    }
}

static void flood_again(const Judge *judge, const uint8_t *barred, int32_t *moves) {
    for (TileIndex tile = 0; tile < judge->map->count; tile++) {
        moves[tile] = UNREACHED;
    }
    tile_map_flood(judge->map, judge->start, barred, moves);
}

static Rect tiles_near(const TileMap *map, TileIndex tile, double corridors) {
    const int64_t reach = (int64_t)(corridors * tile_map_corridor(map) / map->side) + 1;
    return rect_common((Rect){0, 0, map->width, map->height},
                       rect_grown(rect_of_cell(tile_cell(map, tile)), reach));
}

static TileIndex tile_in(const TileMap *map, Rect rect, int64_t i) {
    return (TileIndex)((rect.y + i / rect.width) * map->width + rect.x + i % rect.width);
}

// An end may lie on something doubtful, such as a letter or the rim of a wall.
static void trust_round(Judge *judge, TileIndex end) {
    const Rect near = tiles_near(judge->map, end, 0.5);
    for (int64_t i = 0; i < near.width * near.height; i++) {
        judge->doubtful[tile_in(judge->map, near, i)] = false;
    }
}

static void wall_up(Judge *judge, TileIndex tile) {
    const Rect near = tiles_near(judge->map, tile, 1);
    for (int64_t i = 0; i < near.width * near.height; i++) {
        const TileIndex other = tile_in(judge->map, near, i);
        if (judge->doubtful[other] && judge->map->kinds[other] == TILE_FLOOR) {
            judge->map->kinds[other] = TILE_WALL;
        }
    }
}

// Follows the route back from the goal. It has taken a short cut wherever it leaves the safe tiles
// and comes back to them much farther along the safe way.
static bool close_short_cuts(Judge *judge, DoubtKind kind) {
    const TileMap *map = judge->map;
    const double slack = 3 * tile_map_corridor(map) / map->side + 4;
    bool found = false;
    TileIndex left_at = judge->goal;
    TileIndex first_doubtful = NO_TILE;
    for (TileIndex tile = judge->goal; tile != NO_TILE;
         tile = tile_map_step_back(map, judge->moves, tile)) {
        if (judge->safe_moves[tile] == UNREACHED) {
            first_doubtful =
                first_doubtful == NO_TILE && judge->doubtful[tile] ? tile : first_doubtful;
            continue;
        }
        const int32_t walked = judge->moves[left_at] - judge->moves[tile];
        if (first_doubtful != NO_TILE &&
            abs(judge->safe_moves[left_at] - judge->safe_moves[tile]) > 1.5 * walked + slack) {
            report(judge, kind, first_doubtful);
            wall_up(judge, first_doubtful);
            found = true;
        }
        left_at = tile;
        first_doubtful = NO_TILE;
    }
    return found;
}

// With no safe route, finds where the route last leaves the tiles that can be reached safely.
static TileIndex first_unavoidable(const Judge *judge) {
    TileIndex unavoidable = judge->goal;
    for (TileIndex tile = judge->goal; judge->safe_moves[tile] == UNREACHED;
         tile = tile_map_step_back(judge->map, judge->moves, tile)) {
        unavoidable = tile;
    }
    return unavoidable;
}

// Returns the first doubtful tile that no route can avoid, or NO_TILE.
static TileIndex avoid_doubtful(Judge *judge, DoubtKind kind) {
    trust_round(judge, judge->start);
    trust_round(judge, judge->goal);
    flood_again(judge, judge->doubtful, judge->safe_moves);
    if (judge->safe_moves[judge->goal] == UNREACHED) {
        return first_unavoidable(judge);
    }
    for (int32_t round = 0; close_short_cuts(judge, kind); round++) {
        for (TileIndex tile = 0; round == MOST_ROUNDS && tile < judge->map->count; tile++) {
            judge->map->kinds[tile] = judge->doubtful[tile] ? TILE_WALL : judge->map->kinds[tile];
        }
        flood_again(judge, NULL, judge->moves);
    }
    return NO_TILE;
}

// Tries the faintest lines first. If they bar every route, they are noise, and stronger ones are
// tried.
static void judge_faint_lines(Judge *judge) {
    static const int32_t levels[] = {STRENGTH_FAINT, (STRENGTH_FAINT + STRENGTH_WALL) / 2,
                                     STRENGTH_WALL, (STRENGTH_WALL + STRENGTH_SURE) / 2};
    const TileMap *map = judge->map;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        for (TileIndex tile = 0; tile < map->count; tile++) {
            judge->doubtful[tile] = map->strengths[tile] >= levels[i];
        }
        const TileIndex unavoidable = avoid_doubtful(judge, DOUBT_FAINT_WALL);
        if (unavoidable == NO_TILE) {
            return;
        }
        report(judge, DOUBT_CROSSING, unavoidable);
    }
}

static void judge_gaps(Judge *judge) {
    static const double shares[] = {0.55, 0.3}; // of a narrow corridor
    const TileMap *map = judge->map;
    TileIndex unavoidable = NO_TILE;
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        const double narrow = shares[i] * map->outline->scale.corridor.narrow;
        for (TileIndex tile = 0; tile < map->count; tile++) {
            judge->doubtful[tile] = map->kinds[tile] == TILE_FLOOR &&
                                    tile_floor_width(map, tile) + map->side - 1 < narrow;
        }
        unavoidable = avoid_doubtful(judge, DOUBT_CRACK);
        if (unavoidable == NO_TILE) {
            return;
        }
    }
    report(judge, DOUBT_SQUEEZE, unavoidable);
}

bool route_doubts_settle(TileMap *map, const TileEnds *ends, RouteDoubt *doubt) {
    *doubt = (RouteDoubt){0};
    Judge judge = {map,
                   ends->tiles[END_START],
                   ends->tiles[END_GOAL],
                   memory_zeroed((uint64_t)map->count, 1),
                   tile_map_numbers(map),
                   tile_map_numbers(map),
                   doubt};
    const bool ok = judge.doubtful && judge.moves && judge.safe_moves;
    if (ok) {
        tile_map_flood(map, judge.start, NULL, judge.moves);
        judge_faint_lines(&judge);
        judge_gaps(&judge);
    }
    free(judge.doubtful);
    free(judge.moves);
    free(judge.safe_moves);
    return ok;
}
