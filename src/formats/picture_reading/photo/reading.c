#include "formats/picture_reading/photo/reading.h"

enum { TILES_ACROSS_CORRIDOR = 4 };

// The points by which a later reading must beat the best one.
static const double margin_for_new_outline = 0.7;
static const double margin_for_new_tiles = 0.2;

static double score_of(const Reading *reading) {
    const FloorSurvey *survey = &reading->survey;
    if (!reading_is_maze(reading)) {
        return survey->flaw != FLAW_NO_WALLS; // any other flaw tells the user more
    }
    const MazeScale scale = reading->outline->scale;
    const double picture_pixels = survey->corridor_area * pow(reading->to_picture.m[0][0], 2);
    double score = 4;
    score += 2 * reading->ends.are_joined;
    score += reading_is_sure(reading);
    score -= 0.75 * survey->has_wide_door;
    score += survey->main_share;
    score += 0.8 * log2(picture_pixels);
    // The negative of a maze with thin walls has corridors too, but they are the thinner.
    score += maze_scale_has_thin_walls(scale);
    return score - 2 * (scale.wall > 2 * scale.corridor.usual);
}

// Whether `later` has the same maze with a part that `best` has lost, as when a stretch of the
// outer wall is faint.
static bool completes(const Reading *later, const Reading *best) {
    const FloorSurvey *before = &best->survey;
    const FloorSurvey *after = &later->survey;
    const bool is_same_maze = after->door_count >= min_i64(before->door_count, 2) &&
                              after->door_count <= before->door_count &&
                              after->area < 1.3 * before->area;
    const bool has_more_area = after->area > 1.02 * before->area + 4 * sqrt(before->area);
    const bool has_more_outer_wall = after->door_length < 0.6 * before->door_length;
    return later->is_darkened && reading_is_sure(later) && after->main_share > 0.9 &&
           is_same_maze && (has_more_area || has_more_outer_wall);
}

void reading_keep_better(Reading *best, Reading *later) {
    if (score_of(later) > score_of(best) + margin_for_new_outline || completes(later, best)) {
        const Reading worse = *best;
        *best = *later;
        *later = worse;
    }
}

// The negative of a maze is much like a maze, and a drawn route is much like a wall. So a reading
// with light or coloured walls must be tidier than one with dark walls.
static bool suits_scheme(const Reading *reading) {
    const MazeScale scale = reading->outline->scale;
    const FloorSurvey *survey = &reading->survey;
    const bool has_even_walls = scale.thick_wall < 2 * scale.wall + 1;
    const bool is_flawless = survey->door_count == 2 && survey->main_share > 0.95;
    return colour_scheme_is_usual(reading->scheme) ||
           (reading->ends.are_joined && survey->main_share > 0.8 && has_even_walls &&
            (maze_scale_has_thin_walls(scale) || is_flawless));
}

// Whether an end that the user gave is far from this maze, and so belongs to another.
static bool misses_given_ends(const MazeOutline *outline, GivenEnds given) {
    const Rect near =
        rect_grown(outline->box, max_i64(outline->box.width, outline->box.height) / 3);
    bool misses = false;
    for (size_t end = 0; end < END_COUNT; end++) {
        misses |= given.has[end] &&
                  !rect_contains(near, (Cell){(int64_t)given.at[end].x, (int64_t)given.at[end].y});
    }
    return misses;
}

// One way to cut an outline into tiles.
typedef struct {
    int32_t side;      // in pixels
    int32_t threshold; // the least strength of a wall
} Tiling;

static bool read_tiles(const SchemeView *view, Tiling tiling, Reading *reading) {
    const Marks *marks = &reading->marks;
    reading->ends = (TileEnds){0};
    return tile_map_create(&reading->map, reading->outline, tiling.side, tiling.threshold) &&
           floor_survey(&reading->map, view->given, marks, &reading->survey) &&
           (reading->survey.flaw != FLAW_NONE ||
            tile_ends_choose(&reading->map, &reading->survey, marks, view->given, &reading->ends));
}

// Whether so much of the floor is cut off that `next` should be tried. A higher threshold may open
// real walls, so it needs more cause than finer tiles do.
static bool is_worth_trying(const Reading *best, Tiling next) {
    const FloorSurvey *survey = &best->survey;
    if (!reading_is_maze(best)) {
        return survey->flaw == FLAW_IN_PIECES && survey->main_share >= 0.02;
    }
    const bool is_whole =
        next.threshold > STRENGTH_WALL
            ? survey->main_share > 0.7 || reading_is_sure(best)
            : survey->main_share > 0.97 && (reading_is_sure(best) || survey->door_count > 1);
    return !best->ends.are_joined || !is_whole;
}

static bool has_better_tiles(const Reading *other, const Reading *best) {
    const bool keeps_outer_wall =
        other->survey.door_length <= best->survey.door_length + 4 * tile_map_corridor(&best->map);
    return score_of(other) > score_of(best) + margin_for_new_tiles && keeps_outer_wall &&
           (reading_is_maze(best) || reading_is_sure(other));
}

// Coarse tiles close the cracks in a drawn wall, but may close a narrow corridor too. Blur closes
// one unless the threshold is raised. So finer tiles, and then a higher threshold, are tried if
// the floor falls into pieces.
static bool try_tilings(const SchemeView *view, Reading *best) {
    const MazeScale scale = best->outline->scale;
    // Wiping out pencil marks rounds the corners of bold walls, which opens a gap where two touch.
    const double finest =
        view->image.has_bold_walls ? fmax(fmin(scale.wall, scale.corridor.narrow) / 3, 1) : 1;
    const int32_t coarse = (int32_t)fmax(scale.corridor.narrow / TILES_ACROSS_CORRIDOR, finest);
    const int32_t fine = (int32_t)fmax((coarse + 1) / 3.0, finest);
    const Tiling later[] = {
        {fine, STRENGTH_WALL}, {fine, (STRENGTH_WALL + STRENGTH_SURE) / 2}, {fine, STRENGTH_SURE}};
    bool ok = read_tiles(view, (Tiling){coarse, STRENGTH_WALL}, best);
    for (size_t i = fine == coarse; ok && i < COUNT_OF(later) && is_worth_trying(best, later[i]);
         i++) {
        Reading other = *best; // they share the outline
        ok = read_tiles(view, later[i], &other);
        const bool better = ok && has_better_tiles(&other, best);
        tile_map_destroy(better ? &best->map : &other.map);
        *best = better ? other : *best;
    }
    return ok;
}

bool reading_create(const SchemeView *view, const Part *seed, JoinRule rule, Reading *reading) {
    MazeOutline *outline = calloc(1, sizeof *outline);
    *reading = (Reading){view->scheme, view->is_darkened, view->to_picture, .outline = outline};
    bool ok = outline && maze_outline_find(&view->image, &view->parts, seed, rule, outline);
    if (!ok || !outline->inside || misses_given_ends(outline, view->given)) {
        return ok;
    }
    ok = (view->scheme.coloured_walls ||
          marks_find(view->photo, view->colours, &view->image, outline, &reading->marks)) &&
         (reading->marks.like_walls || try_tilings(view, reading));
    // With a frame for its outer wall, the paper round any drawing would make a maze.
    if (reading_is_maze(reading) &&
        (!suits_scheme(reading) || (rule == JOIN_FRAMES && reading->ends.assumption))) {
        reading->survey.flaw = FLAW_IRREGULAR;
    }
    return ok;
}

void reading_destroy(Reading *reading) {
    if (reading->outline) {
        maze_outline_destroy(reading->outline);
    }
    free(reading->outline);
    tile_map_destroy(&reading->map);
    *reading = (Reading){0};
}
