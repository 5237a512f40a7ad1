#include "formats/picture_reading/photo/route_doubts.h"

#include "base/memory.h"

enum { MOST_ROUNDS = 8 }; // of closing short cuts, before all that is doubtful is walled up

typedef struct {
    TileMap *map;
    TileIndex start, goal;
    uint8_t *doubtful;   // for each tile
    int32_t *moves;      // from the start
    int32_t *safe_moves; // from the start, by tiles that are not doubtful
    RouteDoubt *doubt;
} RouteCheck;

static void report(RouteCheck *check, DoubtKind kind, TileIndex tile) {
    if (kind > check->doubt->kind) {
        *check->doubt = (RouteDoubt){kind, tile_middle(check->map, tile)};
    }
}

static void flood_again(const RouteCheck *check, const uint8_t *barred, int32_t *moves) {
    for (TileIndex tile = 0; tile < check->map->count; tile++) {
        moves[tile] = UNREACHED;
    }
    tile_map_flood(check->map, check->start, barred, moves);
}

// An end may lie on something doubtful, such as a letter or the rim of a wall.
static void trust_round(RouteCheck *check, TileIndex end) {
    const Rect near = tile_map_near(check->map, end, 0.5);
    for (int64_t i = 0; i < near.width * near.height; i++) {
        check->doubtful[tile_in(check->map, near, i)] = false;
    }
}

static void wall_up(RouteCheck *check, TileIndex tile) {
    const Rect near = tile_map_near(check->map, tile, 1);
    for (int64_t i = 0; i < near.width * near.height; i++) {
        const TileIndex other = tile_in(check->map, near, i);
        if (check->doubtful[other] && check->map->kinds[other] == TILE_FLOOR) {
            check->map->kinds[other] = TILE_WALL;
        }
    }
}

// Follows the route back from the goal. It has taken a short cut wherever it leaves the safe tiles
// and comes back to them much farther along the safe way.
static bool close_short_cuts(RouteCheck *check, DoubtKind kind) {
    const TileMap *map = check->map;
    const double slack = 3 * tile_map_corridor(map) / map->side + 4;
    bool found = false;
    TileIndex left_at = check->goal;
    TileIndex first_doubtful = NO_TILE;
    for (TileIndex tile = check->goal; tile != NO_TILE;
         tile = tile_map_step_back(map, check->moves, tile)) {
        if (check->safe_moves[tile] == UNREACHED) {
            first_doubtful =
                first_doubtful == NO_TILE && check->doubtful[tile] ? tile : first_doubtful;
            continue;
        }
        const int32_t walked = check->moves[left_at] - check->moves[tile];
        if (first_doubtful != NO_TILE &&
            abs(check->safe_moves[left_at] - check->safe_moves[tile]) > 1.5 * walked + slack) {
            report(check, kind, first_doubtful);
            wall_up(check, first_doubtful);
            found = true;
        }
        left_at = tile;
        first_doubtful = NO_TILE;
    }
    return found;
}

// With no safe route, finds where the route last leaves the tiles that can be reached safely.
static TileIndex first_unavoidable(const RouteCheck *check) {
    TileIndex unavoidable = check->goal;
    for (TileIndex tile = check->goal; check->safe_moves[tile] == UNREACHED;
         tile = tile_map_step_back(check->map, check->moves, tile)) {
        unavoidable = tile;
    }
    return unavoidable;
}

// Returns the first doubtful tile that no route can avoid, or NO_TILE.
static TileIndex avoid_doubtful(RouteCheck *check, DoubtKind kind) {
    trust_round(check, check->start);
    trust_round(check, check->goal);
    flood_again(check, check->doubtful, check->safe_moves);
    if (check->safe_moves[check->goal] == UNREACHED) {
        return first_unavoidable(check);
    }
    for (int32_t round = 0; close_short_cuts(check, kind); round++) {
        for (TileIndex tile = 0; round == MOST_ROUNDS && tile < check->map->count; tile++) {
            check->map->kinds[tile] = check->doubtful[tile] ? TILE_WALL : check->map->kinds[tile];
        }
        flood_again(check, NULL, check->moves);
    }
    return NO_TILE;
}

// Tries the faintest lines first. If they bar every route, they are noise, and stronger ones are
// tried.
static void check_faint_lines(RouteCheck *check) {
    static const int32_t levels[] = {STRENGTH_FAINT, (STRENGTH_FAINT + STRENGTH_WALL) / 2,
                                     STRENGTH_WALL, (STRENGTH_WALL + STRENGTH_SURE) / 2};
    const TileMap *map = check->map;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        for (TileIndex tile = 0; tile < map->count; tile++) {
            check->doubtful[tile] = map->strengths[tile] >= levels[i];
        }
        const TileIndex unavoidable = avoid_doubtful(check, DOUBT_FAINT_WALL);
        if (unavoidable == NO_TILE) {
            return;
        }
        report(check, DOUBT_CROSSING, unavoidable);
    }
}

// The same for gaps: wider ones first, and then only the narrowest.
static void check_gaps(RouteCheck *check) {
    static const double shares[] = {0.55, 0.3}; // of a narrow corridor
    const TileMap *map = check->map;
    TileIndex unavoidable = NO_TILE;
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        const double narrow = shares[i] * map->outline->scale.corridor.narrow;
        for (TileIndex tile = 0; tile < map->count; tile++) {
            check->doubtful[tile] = map->kinds[tile] == TILE_FLOOR &&
                                    tile_floor_width(map, tile) + map->side - 1 < narrow;
        }
        unavoidable = avoid_doubtful(check, DOUBT_CRACK);
        if (unavoidable == NO_TILE) {
            return;
        }
    }
    report(check, DOUBT_SQUEEZE, unavoidable);
}

bool route_doubts_settle(TileMap *map, const TileEnds *ends, RouteDoubt *doubt) {
    *doubt = (RouteDoubt){0};
    RouteCheck check = {map,
                        ends->tiles[END_START],
                        ends->tiles[END_GOAL],
                        memory_zeroed((uint64_t)map->count, 1),
                        tile_map_numbers(map),
                        tile_map_numbers(map),
                        doubt};
    const bool ok = check.doubtful && check.moves && check.safe_moves;
    if (ok) {
        tile_map_flood(map, check.start, NULL, check.moves);
        check_faint_lines(&check);
        check_gaps(&check);
    }
    free(check.doubtful);
    free(check.moves);
    free(check.safe_moves);
    return ok;
}
