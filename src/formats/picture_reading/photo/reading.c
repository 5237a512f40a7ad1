#include "formats/picture_reading/photo/reading.h"

enum { TILES_ACROSS_CORRIDOR = 4 };

static double score_of(const Reading *reading) {
    if (!reading_is_maze(reading)) {
        return reading->survey.flaw != FLAW_NO_WALLS;
    }
    const double area = reading->survey.corridor_area * pow(reading->to_picture.m[0][0], 2);
    // The negative of a maze with thin walls has corridors too, but they are the thinner.
    const MazeScale scale = reading->outline->scale;
    return 4 + 2 * reading->ends.are_joined + reading_is_sure(reading) -
           0.75 * reading->survey.has_wide_door + reading->survey.main_share + 0.8 * log2(area) +
           (scale.corridor.usual > 1.5 * scale.wall) - 2 * (scale.wall > 2 * scale.corridor.usual);
}

// Whether `later` has the same maze with a part that `best` has lost, as when a stretch of the
// outer wall is faint.
static bool completes(const Reading *later, const Reading *best) {
    const FloorSurvey *before = &best->survey;
    const FloorSurvey *after = &later->survey;
    return later->is_darkened && reading_is_sure(later) && after->main_share > 0.9 &&
           after->door_count >= min_i64(before->door_count, 2) &&
           after->door_count <= before->door_count && after->area < 1.3 * before->area &&
           (after->area > 1.02 * before->area + 4 * sqrt(before->area) ||
            after->door_length < 0.6 * before->door_length);
}

void reading_keep_better(Reading *best, Reading *later) {
    if (score_of(later) > score_of(best) + 0.7 || completes(later, best)) {
        const Reading worse = *best;
        *best = *later;
        *later = worse;
    }
}

// The negative of a maze is much like a maze, and a drawn route is much like a wall. So a reading
// with light or coloured walls must be tidier than one with dark walls.
static bool suits_palette(const Reading *reading) {
    const MazeScale scale = reading->outline->scale;
    const FloorSurvey *survey = &reading->survey;
    return !(reading->palette.light_walls || reading->palette.coloured_walls) ||
           (reading->ends.are_joined && survey->main_share > 0.8 &&
            scale.thick_wall < 2 * scale.wall + 1 &&
            (scale.corridor.usual > 1.5 * scale.wall ||
             (survey->door_count == 2 && survey->main_share > 0.95)));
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

static bool read_tiles(const PaletteView *view, const Marks *marks, int32_t side, int32_t threshold,
                       Reading *reading) {
    reading->ends = (TileEnds){0};
    return tile_map_create(&reading->map, reading->outline, side, threshold) &&
           floor_survey(&reading->map, view->given, marks, &reading->survey) &&
           (reading->survey.flaw != FLAW_NONE ||
            tile_ends_choose(&reading->map, &reading->survey, marks, view->given, &reading->ends));
}

// Coarse tiles close the cracks in a drawn wall, but may close a narrow corridor too. Blur closes
// one unless the threshold is raised. So finer tiles, and then a higher threshold, are tried if
// the floor falls into pieces.
static bool read_outline(const PaletteView *view, const Marks *marks, Reading *best) {
    const MazeScale scale = best->outline->scale;
    // Wiping out pencil marks rounds the corners of bold walls, which opens a gap where two touch.
    const double finest =
        view->image.has_bold_walls ? fmin(scale.wall, scale.corridor.narrow) / 3 : 1;
    const int32_t coarse =
        (int32_t)fmax(scale.corridor.narrow / TILES_ACROSS_CORRIDOR, fmax(finest, 1));
    const int32_t fine = (int32_t)fmax((coarse + 1) / 3.0, fmax(finest, 1));
    const int32_t tries[][2] = {
        {fine, STRENGTH_WALL}, {fine, (STRENGTH_WALL + STRENGTH_SURE) / 2}, {fine, STRENGTH_SURE}};
    bool ok = read_tiles(view, marks, coarse, STRENGTH_WALL, best);
    for (size_t i = fine == coarse; ok && i < COUNT_OF(tries); i++) {
        const MazeFlaw flaw = best->survey.flaw;
        const bool is_whole = tries[i][1] > STRENGTH_WALL
                                  ? best->survey.main_share > 0.7 || reading_is_sure(best)
                                  : best->survey.main_share > 0.97 &&
                                        (reading_is_sure(best) || best->survey.door_count > 1);
        if (flaw == FLAW_NONE ? best->ends.are_joined && is_whole
                              : flaw != FLAW_IN_PIECES || best->survey.main_share < 0.02) {
            break;
        }
        Reading other = *best;
        ok = read_tiles(view, marks, tries[i][0], tries[i][1], &other);
        const bool better = ok && score_of(&other) > score_of(best) + 0.2 &&
                            other.survey.door_length <=
                                best->survey.door_length + 4 * tile_map_corridor(&best->map) &&
                            (reading_is_maze(best) || reading_is_sure(&other));
        tile_map_destroy(better ? &best->map : &other.map);
        *best = better ? other : *best;
    }
    return ok;
}

bool reading_create(const PaletteView *view, const Part *seed, JoinRule rule, Reading *reading) {
    MazeOutline *outline = calloc(1, sizeof *outline);
    *reading = (Reading){view->palette, view->is_darkened, view->to_picture, .outline = outline};
    bool ok = outline && maze_outline_find(&view->image, &view->parts, seed, rule, outline);
    if (!ok || !outline->inside || misses_given_ends(outline, view->given)) {
        return ok;
    }
    Marks marks = {0};
    ok = (view->palette.coloured_walls ||
          marks_find(view->photo, view->colours, &view->image, outline, &marks)) &&
         (marks.like_walls || read_outline(view, &marks, reading));
    // With a frame for its outer wall, the paper round any drawing would make a maze.
    if (reading_is_maze(reading) &&
        (!suits_palette(reading) || (rule == JOIN_FRAMES && reading->ends.assumption))) {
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
