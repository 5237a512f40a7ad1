#include "formats/picture_reading/photo/floor_survey.h"

#include "base/memory.h"

// These are in corridors.
static const double least_room = 1.7;
static const double open_space = 2.5;
static const double widest_plain_door = 2.5;
static const double widest_break_in_door = 0.6;
static const double least_between_doors = 4;

// Floor that has less depth than this behind its doorways, in corridors, is a notch in the outline.
enum { LEAST_DEPTH = 12 };
enum { MOST_WEIGHT_RATIO = 12 }; // of the main piece to any other that is kept

// A connected piece of floor.
typedef struct {
    TileIndex first, last;
    int32_t tile_count;
    int32_t corridor_count; // of its tiles that are not in open space
    int32_t doorway_count;  // of those that border on the outside
    double detour; // how much longer the way to a usual tile is than with no walls, in tiles
    double dirt;   // the mean strength of its tiles
    bool is_kept;
} Piece;

typedef struct {
    TileMap *map;
    FloorSurvey *survey;
    int32_t *moves;
    int32_t *piece_of;
    Piece *pieces;
    size_t piece_count, capacity;
    const Piece *main;
    int32_t closed_count; // of the other pieces that are big enough to stand in
} Surveyor;

static Piece flood_piece(Surveyor *surveyor, TileIndex first) {
    const TileMap *map = surveyor->map;
    const Cell origin = tile_cell(map, first);
    Piece piece = {first, first, .tile_count = tile_map_flood(map, first, NULL, surveyor->moves)};
    for (int32_t i = 0; i < piece.tile_count; i++) {
        const TileIndex tile = map->queue[i];
        const Cell cell = tile_cell(map, tile);
        surveyor->piece_of[tile] = (int32_t)surveyor->piece_count;
        piece.last = (TileIndex)max_i64(piece.last, tile);
        piece.corridor_count += tile_floor_width(map, tile) < open_space * tile_map_corridor(map);
        piece.dirt += map->strengths[tile];
        piece.doorway_count += tile_is_doorway(map, tile);
        piece.detour +=
            (double)(surveyor->moves[tile] - llabs(cell.x - origin.x) - llabs(cell.y - origin.y));
    }
    piece.detour /= piece.tile_count;
    piece.dirt /= piece.tile_count;
    return piece;
}

// Corridors count for more than a blank area of the same size.
static double piece_weight(const Piece *piece) {
    return (double)piece->corridor_count * piece->corridor_count / piece->tile_count;
}

static bool find_pieces(Surveyor *surveyor) {
    for (TileIndex tile = 0; tile < surveyor->map->count; tile++) {
        if (surveyor->map->kinds[tile] == TILE_FLOOR && surveyor->moves[tile] == UNREACHED) {
            if (!RESERVE(surveyor->pieces, surveyor->piece_count, surveyor->capacity)) {
                return false;
            }
            surveyor->pieces[surveyor->piece_count] = flood_piece(surveyor, tile);
            surveyor->piece_count++;
        }
    }
    for (size_t i = 0; i < surveyor->piece_count; i++) {
        const Piece *piece = &surveyor->pieces[i];
        surveyor->main = !surveyor->main || piece_weight(piece) > piece_weight(surveyor->main)
                             ? piece
                             : surveyor->main;
    }
    return true;
}

static void keep_large_pieces(Surveyor *surveyor) {
    const TileMap *map = surveyor->map;
    double total = 0;
    for (Piece *piece = surveyor->pieces; piece < surveyor->pieces + surveyor->piece_count;
         piece++) {
        const bool is_notch =
            piece != surveyor->main && piece->doorway_count * LEAST_DEPTH * tile_map_corridor(map) >
                                           piece->tile_count * map->side;
        piece->is_kept =
            !is_notch && MOST_WEIGHT_RATIO * piece_weight(piece) >= piece_weight(surveyor->main);
        total += is_notch ? 0 : piece_weight(piece);
        surveyor->closed_count +=
            !piece->is_kept && piece->doorway_count == 0 &&
            piece->tile_count > 0.3 * pow(tile_map_corridor(map) / map->side, 2);
    }
    surveyor->survey->main_share = piece_weight(surveyor->main) / fmax(total, 1);
}

// An end that is given just beside a door or a wall must not keep a scrap of floor there.
static void keep_piece_at(Surveyor *surveyor, Vec2d end) {
    const TileMap *map = surveyor->map;
    const TileIndex tile = tile_map_nearest_floor(map, end);
    Piece *piece = &surveyor->pieces[surveyor->piece_of[tile]];
    const double area = piece->tile_count * pow(map->side / tile_map_corridor(map), 2);
    const double least_area = piece->doorway_count ? 6 : 2; // in square corridors
    piece->is_kept |=
        tile_distance(map, tile, end) < tile_map_corridor(map) / 2 && area > least_area;
}

static void wall_up_stray_pieces(Surveyor *surveyor, GivenEnds given) {
    TileMap *map = surveyor->map;
    keep_large_pieces(surveyor);
    for (size_t end = 0; end < END_COUNT; end++) {
        if (given.has[end]) {
            keep_piece_at(surveyor, given.at[end]);
        }
    }
    for (TileIndex tile = 0; tile < map->count; tile++) {
        if (map->kinds[tile] == TILE_FLOOR && !surveyor->pieces[surveyor->piece_of[tile]].is_kept) {
            map->kinds[tile] = TILE_WALL;
        }
    }
}

// Gathers the doorway tiles that follow each other with no more than a small gap, such as an arrow
// leaves, and marks them UNREACHED in `moves`. Returns the one in the middle, or NO_TILE for a mere
// crack.
static TileIndex gather_door(Surveyor *surveyor, TileIndex first) {
    const TileMap *map = surveyor->map;
    int32_t count = 0;
    Vec2d sum = {0};
    map->queue[count++] = first;
    surveyor->moves[first] = UNREACHED;
    for (int32_t i = 0; i < count; i++) {
        sum = vec2d_add_scaled(sum, tile_middle(map, map->queue[i]), 1);
        const Rect near = tile_map_near(map, map->queue[i], widest_break_in_door);
        for (int64_t j = 0; j < near.width * near.height; j++) {
            const TileIndex tile = tile_in(map, near, j);
            if (surveyor->moves[tile] != UNREACHED && tile_is_doorway(map, tile) &&
                surveyor->piece_of[tile] == surveyor->piece_of[first]) {
                surveyor->moves[tile] = UNREACHED;
                map->queue[count++] = tile;
            }
        }
    }
    const Vec2d middle = {sum.x / count, sum.y / count};
    TileIndex best = first;
    for (int32_t i = 0; i < count; i++) {
        best = tile_distance(map, map->queue[i], middle) < tile_distance(map, best, middle)
                   ? map->queue[i]
                   : best;
    }
    surveyor->survey->door_length += count * map->side;
    surveyor->survey->has_wide_door |=
        count * map->side > widest_plain_door * tile_map_corridor(map);
    const bool is_crack = (count + 1) * map->side < 0.4 * map->outline->scale.corridor.narrow;
    return is_crack ? NO_TILE : best;
}

static void find_doors(Surveyor *surveyor, bool of_main) {
    FloorSurvey *survey = surveyor->survey;
    for (TileIndex tile = 0; tile < surveyor->map->count; tile++) {
        if (surveyor->moves[tile] != UNREACHED && tile_is_doorway(surveyor->map, tile) &&
            (&surveyor->pieces[surveyor->piece_of[tile]] == surveyor->main) == of_main) {
            const TileIndex door = gather_door(surveyor, tile);
            if (door != NO_TILE && survey->door_count++ < MOST_DOORS) {
                survey->doors[survey->door_count - 1] = door;
            }
        }
    }
}

// An arrow or a word that touches the wall by a door splits it into several.
static void merge_doors(const TileMap *map, FloorSurvey *survey) {
    const double reach =
        fmin(least_between_doors * tile_map_corridor(map), (double)map->outline->box.width / 4);
    for (int32_t i = survey->door_count - 1;
         i > 0 && survey->door_count > 2 && survey->door_count <= MOST_DOORS; i--) {
        for (int32_t j = 0; j < i; j++) {
            if (tile_distance(map, survey->doors[i], tile_middle(map, survey->doors[j])) < reach) {
                survey->doors[i] = survey->doors[--survey->door_count];
                break;
            }
        }
    }
}

static bool is_in_a_room(const Surveyor *surveyor, TileIndex tile) {
    const TileMap *map = surveyor->map;
    const FloorSurvey *survey = surveyor->survey;
    bool found = false;
    for (int32_t i = 0; i < survey->room_count; i++) {
        found |= tile_distance(map, tile, tile_middle(map, survey->rooms[i])) <
                 2 * tile_floor_width(map, survey->rooms[i]);
    }
    return found;
}

static void find_rooms(Surveyor *surveyor) {
    const TileMap *map = surveyor->map;
    FloorSurvey *survey = surveyor->survey;
    while (survey->room_count < MOST_ROOMS) {
        TileIndex widest = NO_TILE;
        double width = least_room * tile_map_corridor(map);
        for (TileIndex tile = 0; tile < map->count; tile++) {
            if (map->kinds[tile] == TILE_FLOOR && tile_floor_width(map, tile) > width &&
                !is_in_a_room(surveyor, tile)) {
                widest = tile;
                width = tile_floor_width(map, tile);
            }
        }
        if (widest == NO_TILE) {
            return;
        }
        survey->rooms[survey->room_count++] = widest;
    }
}

// Whether it covers as much of its box as an ellipse does, and holds a slightly smaller one.
static bool is_round(const MazeOutline *outline, double area) {
    enum { DIRECTIONS = 16 };
    const Rect box = outline->box;
    bool fits = fabs(area / rect_cell_count(box) - FULL_TURN / 8) < 0.04;
    for (int32_t i = 0; fits && i < DIRECTIONS; i++) {
        const double x = 0.5 + 0.45 * cos(FULL_TURN * i / DIRECTIONS);
        const double y = 0.5 + 0.45 * sin(FULL_TURN * i / DIRECTIONS);
        fits = mask_at(outline->inside, (int32_t)((double)box.x + x * (double)box.width),
                       (int32_t)((double)box.y + y * (double)box.height));
    }
    return fits;
}

static bool shows_two_ends(const FloorSurvey *survey, GivenEnds given, const Marks *marks) {
    int32_t marked = 0;
    for (size_t i = 0; i < marks->count; i++) {
        marked += marks->items[i].is_inside && marks->items[i].family != HUE_OTHER;
    }
    return survey->door_count == 2 ||
           (survey->door_count < 2 &&
            (survey->door_count + marked >= 2 || (given.has[END_START] && given.has[END_GOAL])));
}

static DrawingTraits traits_of(const Surveyor *surveyor, int32_t inside_count) {
    const TileMap *map = surveyor->map;
    const Piece *main = surveyor->main;
    const double corridor = tile_map_corridor(map) / map->side; // in tiles
    return (DrawingTraits){
        .scale = map->outline->scale,
        .length = main->corridor_count / (corridor * fmax(corridor - 1, 1)),
        .detour = main->detour / corridor,
        .dirt = main->dirt,
        .open_share = 1 - (double)main->corridor_count / main->tile_count,
        .main_share = surveyor->survey->main_share,
        .cover = (double)main->tile_count / inside_count,
        .gap_share = main->doorway_count / (4 * sqrt(inside_count)), // as if it were square
        .small_share = map->outline->small_share,
        .wall_pieces = (double)map->outline->piece_count,
        .closed_pieces = surveyor->closed_count,
        .door_count = surveyor->survey->door_count,
    };
}

bool floor_survey(TileMap *map, GivenEnds given, const Marks *marks, FloorSurvey *survey) {
    *survey = (FloorSurvey){.flaw = FLAW_NO_CORRIDORS};
    Surveyor surveyor = {map, survey, tile_map_numbers(map), .piece_of = tile_map_numbers(map)};
    const bool ok = surveyor.moves && surveyor.piece_of && find_pieces(&surveyor);
    if (ok && surveyor.main) {
        int32_t inside_count = 0;
        for (TileIndex tile = 0; tile < map->count; tile++) {
            inside_count += map->kinds[tile] != TILE_OUTSIDE;
        }
        wall_up_stray_pieces(&surveyor, given);
        find_doors(&surveyor, true);
        if (survey->door_count < 2) {
            find_doors(&surveyor, false);
        }
        merge_doors(map, survey);
        find_rooms(&surveyor);
        survey->area = (double)inside_count * map->side * map->side;
        survey->is_round = is_round(map->outline, survey->area);
        survey->middle = tile_map_nearest_floor(map, box_middle(map->outline->box));
        survey->corridor_area = (double)surveyor.main->corridor_count * map->side * map->side;
        survey->first = surveyor.main->first;
        survey->last = surveyor.main->last;
        const DrawingTraits traits = traits_of(&surveyor, inside_count);
        survey->flaw = maze_flaw_of(&traits, shows_two_ends(survey, given, marks));
    }
    free(surveyor.moves);
    free(surveyor.piece_of);
    free(surveyor.pieces);
    return ok;
}
