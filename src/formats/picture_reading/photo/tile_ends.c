#include "formats/picture_reading/photo/tile_ends.h"

#include "formats/picture_reading/photo/door_loops.h"

enum { MOST_PLACES = MOST_DOORS + MOST_MARKS + MOST_ROOMS + MOST_DOOR_LOOPS + MOST_SYMBOLS };

// These are in corridors.
static const double inner_mark_reach = 1.4; // to the door or room that a mark belongs to
static const double outer_mark_reach = 10;
static const double most_off_floor = 0.6; // for a mark that counts as lying on it
static const double loop_reach = 4;       // to a place that a door loop or a symbol belongs to
static const double same_end = 2;         // two ends that are closer than this are one
static const double large_room = 2;
static const double larger_room = 2.2; // which is preferred even to a spare door

typedef enum {
    PLACE_MARK = 1,
    PLACE_DOOR = 2,
    PLACE_ROOM = 4,
    PLACE_LABEL = 8,
    PLACE_DOOR_LOOP = 16,
    PLACE_SYMBOL = 32,
    PLACE_ANY = 63,
} PlaceKinds;

// Somewhere that may be an end. A door or a room may have a mark on it or beside it. A label is a
// mark that is neither on the floor nor near one of those.
typedef struct {
    TileIndex tile;
    PlaceKinds kinds;
    Hue family; // of its mark
} Place;

typedef struct {
    const TileMap *map;
    Place items[MOST_PLACES];
    size_t count;
} Places;

// The nearest place of these kinds that is within `reach` of a point, or whose room holds it.
static Place *place_near(Places *places, PlaceKinds kinds, Vec2d point, double reach) {
    Place *nearest = NULL;
    for (Place *place = places->items; place < places->items + places->count; place++) {
        const double distance = tile_distance(places->map, place->tile, point);
        const double room =
            place->kinds & PLACE_ROOM ? tile_floor_width(places->map, place->tile) : 0;
        if (place->kinds & kinds && distance < fmax(reach, room) &&
            (!nearest || distance < tile_distance(places->map, nearest->tile, point))) {
            nearest = place;
        }
    }
    return nearest;
}

static Places list_places(const TileMap *map, const FloorSurvey *survey, const Marks *marks) {
    const double corridor = tile_map_corridor(map);
    Places places = {.map = map};
    for (int32_t i = 0; i < survey->door_count && i < MOST_DOORS; i++) {
        places.items[places.count++] = (Place){survey->doors[i], PLACE_DOOR, HUE_NONE};
    }
    for (int32_t i = 0; i < survey->room_count; i++) {
        if (!place_near(&places, PLACE_ANY, tile_middle(map, survey->rooms[i]),
                        tile_floor_width(map, survey->rooms[i]))) {
            places.items[places.count++] = (Place){survey->rooms[i], PLACE_ROOM, HUE_NONE};
        }
    }
    for (const Mark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        Place *place =
            place_near(&places, mark->is_inside ? PLACE_ANY : PLACE_DOOR | PLACE_LABEL, mark->at,
                       (mark->is_inside ? inner_mark_reach : outer_mark_reach) * corridor);
        const TileIndex tile = tile_map_nearest_floor(map, mark->at);
        const bool on_floor =
            mark->is_inside && tile_distance(map, tile, mark->at) < most_off_floor * corridor;
        if (!place) {
            places.items[places.count++] =
                (Place){tile, on_floor ? PLACE_MARK : PLACE_LABEL, mark->family};
        } else if (place->kinds != PLACE_LABEL) {
            place->tile = on_floor ? tile : place->tile;
            place->kinds |= PLACE_MARK;
            place->family = place->family == HUE_NONE || mark->family != HUE_OTHER ? mark->family
                                                                                   : place->family;
        }
    }
    return places;
}

static void add_place(Places *places, TileIndex tile, PlaceKinds kind) {
    Place *same = place_near(places, PLACE_ANY, tile_middle(places->map, tile),
                             loop_reach * tile_map_corridor(places->map));
    if (same) {
        same->kinds |= kind;
    } else {
        places->items[places->count++] = (Place){tile, kind, HUE_NONE};
    }
}

// These are looked for only if the doors do not settle the matter.
static bool add_loops_and_symbols(Places *places) {
    const TileMap *map = places->map;
    DoorLoops loops;
    const bool ok = door_loops_find(map, &loops);
    for (int32_t i = 0; i < loops.count; i++) {
        add_place(places, loops.tiles[i], PLACE_DOOR_LOOP);
    }
    for (int32_t i = 0;
         map->outline->symbol_count <= MOST_SYMBOLS && i < map->outline->symbol_count; i++) {
        add_place(places, tile_map_nearest_floor(map, map->outline->symbols[i]), PLACE_SYMBOL);
    }
    return ok;
}

// The places that are of any of `kinds` and, unless it is HUE_NONE, of this colour.
static Places places_of(const Places *places, PlaceKinds kinds, Hue family) {
    Places some = {.map = places->map};
    for (const Place *place = places->items; place < places->items + places->count; place++) {
        if (place->kinds & kinds && (family == HUE_NONE || place->family == family)) {
            some.items[some.count++] = *place;
        }
    }
    return some;
}

// The start is the green one, or the one that is not red, or the door, or the top or left one.
static int32_t start_rank(Place place) {
    return 2 * (place.family == HUE_GREEN) - 2 * (place.family == HUE_RED) +
           (place.kinds & PLACE_DOOR ? 1 : 0);
}

static TileEnds pair_of(const TileMap *map, Place a, Place b, const char *assumption) {
    const Point apart = vec2d_offset(tile_middle(map, a.tile), tile_middle(map, b.tile));
    const bool in_order = start_rank(a) != start_rank(b)
                              ? start_rank(a) > start_rank(b)
                              : (2 * fabsf(apart.y) > fabsf(apart.x) ? apart.y : apart.x) > 0;
    return (TileEnds){{in_order ? a.tile : b.tile, in_order ? b.tile : a.tile},
                      .assumption = assumption};
}

static TileEnds farthest_pair(const Places *places, const char *assumption) {
    TileEnds ends = {0};
    double farthest = -1;
    for (size_t i = 0; i < places->count; i++) {
        for (size_t j = 0; j < i; j++) {
            const double distance = tile_distance(places->map, places->items[i].tile,
                                                  tile_middle(places->map, places->items[j].tile));
            if (distance > farthest) {
                farthest = distance;
                ends = pair_of(places->map, places->items[i], places->items[j], assumption);
            }
        }
    }
    return ends;
}

static bool is_central(const TileMap *map, const FloorSurvey *survey, Place room) {
    const double reach =
        fmax(tile_floor_width(map, room.tile), (double)map->outline->box.height / 5);
    return tile_distance(map, survey->middle, tile_middle(map, room.tile)) < reach;
}

static TileEnds pair_with(const Places *places, const FloorSurvey *survey, Place known) {
    const TileMap *map = places->map;
    const Places rooms = places_of(places, PLACE_ROOM, HUE_NONE);
    const Place room = rooms.items[0];
    const bool has_room = rooms.count > 0 && room.tile != known.tile;
    if (has_room && (!survey->is_round ||
                     tile_floor_width(map, room.tile) > large_room * tile_map_corridor(map))) {
        return pair_of(map, known, room,
                       "it shows only one end, so its widest room was taken for the other");
    }
    if (survey->is_round && tile_distance(map, survey->middle, tile_middle(map, known.tile)) >
                                same_end * tile_map_corridor(map)) {
        return pair_of(map, known, (Place){.tile = survey->middle},
                       "it shows only one end, so its centre was taken for the other");
    }
    return (TileEnds){{known.tile, NO_TILE},
                      .assumption = "it shows only one end, so the place that is farthest from "
                                    "that was taken for the other"};
}

static double distance_between(const TileMap *map, TileEnds ends) {
    return tile_distance(map, ends.tiles[END_START], tile_middle(map, ends.tiles[END_GOAL]));
}

// For a maze with fewer than two doors, whose marks do not settle the matter.
static TileEnds guess_ends(const Places *places, const FloorSurvey *survey) {
    static const struct {
        PlaceKinds kinds;
        const char *assumption;
    } guesses[] = {
        {PLACE_DOOR_LOOP, "a door with a loop drawn round it was taken for an end"},
        {PLACE_LABEL, "the floor beside a coloured label was taken for an end"},
        {PLACE_DOOR_LOOP | PLACE_LABEL, "a door with a loop drawn round it was taken for an end"},
        {PLACE_SYMBOL, "a letter or a dot on its floor was taken for an end"},
    };
    // A later guess is less likely, so its ends must be much farther apart.
    TileEnds best = {0};
    for (size_t i = 0; i < COUNT_OF(guesses); i++) {
        const Places pair = places_of(places, PLACE_DOOR | PLACE_MARK | guesses[i].kinds, HUE_NONE);
        const TileEnds ends = pair.count == 2 ? farthest_pair(&pair, guesses[i].assumption) : best;
        best = distance_between(places->map, ends) > 1.5 * distance_between(places->map, best)
                   ? ends
                   : best;
    }
    if (best.assumption) {
        return best;
    }
    const Places doors = places_of(places, PLACE_DOOR, HUE_NONE);
    const Places known = doors.count ? doors : places_of(places, PLACE_MARK, HUE_NONE);
    if (known.count == 1) {
        return pair_with(places, survey, known.items[0]);
    }
    const Places rooms = places_of(places, PLACE_ROOM, HUE_NONE);
    if (rooms.count == 2 && tile_floor_width(places->map, rooms.items[1].tile) >
                                large_room * tile_map_corridor(places->map)) {
        return farthest_pair(&rooms,
                             "it marks no ends, so its two widest rooms were taken for them");
    }
    const Places loops = places_of(places, PLACE_DOOR_LOOP, HUE_NONE);
    if (loops.count == 1) {
        return pair_with(places, survey, loops.items[0]);
    }
    if (survey->is_round) {
        return (TileEnds){{survey->first, survey->middle},
                          .assumption =
                              "it marks no ends, so its top and its centre were taken for them"};
    }
    return (TileEnds){{survey->first, survey->last},
                      .assumption = "it marks no ends, so its top and bottom were taken for them"};
}

// Leaves the goal as NO_TILE if that is to be the place farthest from the start.
static TileEnds find_ends(const Places *places, const FloorSurvey *survey) {
    const TileMap *map = places->map;
    const Places greens = places_of(places, PLACE_MARK, HUE_GREEN);
    const Places reds = places_of(places, PLACE_MARK, HUE_RED);
    const Places marks = places_of(places, PLACE_MARK, HUE_NONE);
    const Places doors = places_of(places, PLACE_DOOR, HUE_NONE);
    const Places shown = places_of(places, PLACE_DOOR | PLACE_MARK, HUE_NONE);
    const Places rooms = places_of(places, PLACE_ROOM, HUE_NONE);
    const Place room = rooms.items[0];
    const bool has_central_room =
        rooms.count > 0 && !(room.kinds & PLACE_DOOR_LOOP) && is_central(map, survey, room);
    if (greens.count == 1 && reds.count == 1) {
        return pair_of(map, greens.items[0], reds.items[0], NULL);
    }
    const Places *lone = greens.count + reds.count == 1 ? (greens.count ? &greens : &reds) : NULL;
    if (doors.count == 2 && lone && lone->items[0].kinds == PLACE_MARK) {
        const Vec2d mark = tile_middle(map, lone->items[0].tile);
        const bool second = tile_distance(map, doors.items[1].tile, mark) >
                            tile_distance(map, doors.items[0].tile, mark);
        return pair_of(map, lone->items[0], doors.items[second],
                       "one end is in colour, and the gap farther from it was taken for the other");
    }
    if (shown.count == 2 || doors.count == 2) {
        return farthest_pair(shown.count == 2 ? &shown : &doors, NULL);
    }
    if (marks.count == 2) {
        return farthest_pair(&marks, "its two coloured marks were taken for its ends");
    }
    if (doors.count > 2) {
        return has_central_room &&
                       tile_floor_width(map, room.tile) > larger_room * tile_map_corridor(map)
                   ? pair_of(map, doors.items[0], room,
                             "its outer wall has more than two gaps, so the first of them and its "
                             "central room were taken for its ends")
                   : farthest_pair(&doors, "its outer wall has more than two gaps, and the two "
                                           "farthest apart were taken for its ends");
    }
    const Places *known = doors.count == 1 ? &doors : &shown;
    if (known->count == 1 && has_central_room && room.tile != known->items[0].tile &&
        places_of(places, PLACE_DOOR_LOOP, HUE_NONE).count == 0) {
        return pair_of(map, known->items[0], room, NULL);
    }
    return guess_ends(places, survey);
}

// If only one end is given, the other is whichever of those found is farther from it.
static void apply_given(const TileMap *map, GivenEnds given, TileEnds *ends) {
    const TileEnds found = *ends;
    for (size_t end = 0; end < END_COUNT; end++) {
        const size_t other = END_COUNT - 1 - end;
        if (given.has[end]) {
            ends->tiles[end] = tile_map_nearest_floor(map, given.at[end]);
        } else if (given.has[other] && found.tiles[END_GOAL] == NO_TILE) {
            ends->tiles[end] = tile_distance(map, found.tiles[END_START], given.at[other]) >
                                       same_end * tile_map_corridor(map)
                                   ? found.tiles[END_START]
                                   : NO_TILE;
        } else if (given.has[other] && tile_distance(map, found.tiles[end], given.at[other]) <
                                           same_end * tile_map_corridor(map)) {
            ends->tiles[end] = found.tiles[other];
        }
    }
    ends->assumption = given.has[END_START] && given.has[END_GOAL] ? NULL : ends->assumption;
}

bool tile_ends_choose(const TileMap *map, const FloorSurvey *survey, const Marks *marks,
                      GivenEnds given, TileEnds *ends) {
    Places places = list_places(map, survey, marks);
    if (survey->door_count < 2 && !add_loops_and_symbols(&places)) {
        return false;
    }
    *ends = find_ends(&places, survey);
    apply_given(map, given, ends);
    int32_t *moves = tile_map_numbers(map);
    if (!moves) {
        return false;
    }
    const size_t known = ends->tiles[END_START] == NO_TILE ? END_GOAL : END_START;
    TileIndex *other = &ends->tiles[END_COUNT - 1 - known];
    const int32_t reached = tile_map_flood(map, ends->tiles[known], NULL, moves);
    *other = *other == NO_TILE ? map->queue[reached - 1] : *other;
    ends->are_joined = moves[*other] != UNREACHED;
    free(moves);
    return true;
}

bool mark_is_walled_in(const TileMap *map, const Mark *mark) {
    const TileIndex tile = tile_map_at(map, (Cell){(int64_t)mark->at.x, (int64_t)mark->at.y});
    return map->kinds[tile] == TILE_WALL && map->strengths[tile] < STRENGTH_WALL &&
           tile_floor_width(map, tile) > tile_map_corridor(map) / 2;
}

const Mark *tile_ends_unused_mark(const TileMap *map, const TileEnds *ends, const Marks *marks) {
    for (const Mark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        const double to_end = fmin(tile_distance(map, ends->tiles[END_START], mark->at),
                                   tile_distance(map, ends->tiles[END_GOAL], mark->at));
        if (mark->is_inside && mark->family != HUE_OTHER &&
            (to_end > same_end * tile_map_corridor(map) || mark_is_walled_in(map, mark))) {
            return mark;
        }
    }
    return NULL;
}
