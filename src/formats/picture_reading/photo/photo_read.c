// A picture does not say which colour its walls are, which of its parts is the maze, or how fine
// its details are. So this tries the likeliest answers first, and stops at a reading that leaves no
// doubt.
#include "formats/picture_reading/photo/photo_read.h"

#include "base/memory.h"
#include "formats/picture_reading/photo/reading.h"

enum { MOST_SEEDS = 3, TILES_ACROSS_CORRIDOR = 4 };

// After this much effort, each palette gets only its likeliest tries.
static const double most_effort = 12e6;

typedef struct {
    const Photo *photo;
    MovedEnds moved;
    ColourAxis axis;
    Pix *colours;
    Reading best;
    double effort; // the pixels of all the outlines tried so far
} PhotoSearch;

// A picture under one palette.
typedef struct {
    Palette palette;
    WallImage image;
    Homography to_picture;
    GivenEnds given;
    Parts parts;
    bool is_darkened; // its faint lines have been made walls
} Drawing;

static bool is_sure(const Reading *reading) {
    return reading->survey.flaw == FLAW_NONE && reading->ends.are_joined &&
           !reading->ends.assumption && reading->survey.main_share > 0.6;
}

static bool is_maze(const Reading *reading) {
    return reading->survey.flaw == FLAW_NONE;
}

static double score_of(const Reading *reading) {
    if (!is_maze(reading)) {
        return reading->survey.flaw != FLAW_NO_WALLS;
    }
    const double area = reading->survey.corridor_area * pow(reading->to_picture.m[0][0], 2);
    // The negative of a maze with thin walls has corridors too, but they are the thinner.
    const MazeScale scale = reading->outline->scale;
    return 4 + 2 * reading->ends.are_joined + is_sure(reading) -
           0.75 * reading->survey.has_wide_door + reading->survey.main_share + 0.8 * log2(area) +
           (scale.corridor.usual > 1.5 * scale.wall) - 2 * (scale.wall > 2 * scale.corridor.usual);
}

// Whether `later` has the same maze with a part that `best` has lost, as when a stretch of the
// outer wall is faint.
static bool completes(const Reading *later, const Reading *best) {
    const FloorSurvey *before = &best->survey;
    const FloorSurvey *after = &later->survey;
    return later->is_darkened && is_sure(later) && after->main_share > 0.9 &&
           after->door_count >= min_i64(before->door_count, 2) &&
           after->door_count <= before->door_count && after->area < 1.3 * before->area &&
           (after->area > 1.02 * before->area + 4 * sqrt(before->area) ||
            after->door_length < 0.6 * before->door_length);
}

// A later reading is a less likely one, so it must be clearly better. Destroys the other.
static void keep_better(Reading *best, Reading *later) {
    if (score_of(later) > score_of(best) + 0.7 || completes(later, best)) {
        const Reading worse = *best;
        *best = *later;
        *later = worse;
    }
    reading_destroy(later);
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
             (is_sure(reading) && survey->main_share > 0.95)));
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

static bool read_tiles(const Drawing *drawing, const Marks *marks, int32_t side, int32_t threshold,
                       Reading *reading) {
    reading->ends = (TileEnds){0};
    return tile_map_create(&reading->map, reading->outline, side, threshold) &&
           floor_survey(&reading->map, drawing->given, marks, &reading->survey) &&
           (reading->survey.flaw != FLAW_NONE ||
            tile_ends_choose(&reading->map, &reading->survey, marks, drawing->given,
                             &reading->ends));
}

// Coarse tiles close the cracks in a drawn wall, but may close a narrow corridor too. Blur closes
// one unless the threshold is raised. So finer tiles, and then a higher threshold, are tried if
// the floor falls into pieces.
static bool read_outline(const Drawing *drawing, const Marks *marks, Reading *best) {
    const MazeScale scale = best->outline->scale;
    // Wiping out pencil marks rounds the corners of bold walls, which opens a gap where two touch.
    const double finest =
        drawing->image.has_bold_walls ? fmin(scale.wall, scale.corridor.narrow) / 3 : 1;
    const int32_t coarse =
        (int32_t)fmax(scale.corridor.narrow / TILES_ACROSS_CORRIDOR, fmax(finest, 1));
    const int32_t fine = (int32_t)fmax((coarse + 1) / 3.0, fmax(finest, 1));
    const int32_t tries[][2] = {
        {fine, STRENGTH_WALL}, {fine, (STRENGTH_WALL + STRENGTH_SURE) / 2}, {fine, STRENGTH_SURE}};
    bool ok = read_tiles(drawing, marks, coarse, STRENGTH_WALL, best);
    for (size_t i = fine == coarse; ok && i < COUNT_OF(tries); i++) {
        const MazeFlaw flaw = best->survey.flaw;
        const bool is_whole =
            tries[i][1] > STRENGTH_WALL
                ? best->survey.main_share > 0.7 || is_sure(best)
                : best->survey.main_share > 0.97 && (is_sure(best) || best->survey.door_count > 1);
        if (flaw == FLAW_NONE ? best->ends.are_joined && is_whole
                              : flaw != FLAW_IN_PIECES || best->survey.main_share < 0.02) {
            break;
        }
        Reading other = *best;
        ok = read_tiles(drawing, marks, tries[i][0], tries[i][1], &other);
        const bool better = ok && score_of(&other) > score_of(best) + 0.2 &&
                            other.survey.door_length <=
                                best->survey.door_length + 4 * tile_map_corridor(&best->map) &&
                            (is_maze(best) || is_sure(&other));
        tile_map_destroy(better ? &best->map : &other.map);
        *best = better ? other : *best;
    }
    return ok;
}

// If it finds a maze, it marks the outline in `tried`.
static bool try_seed(PhotoSearch *search, const Drawing *drawing, const Part *seed, JoinRule rule,
                     bool is_likely, Pix *tried) {
    if (search->effort > most_effort && !is_likely) {
        return true;
    }
    search->effort += rect_cell_count(image_area(tried));
    Reading reading = {drawing->palette, drawing->is_darkened, drawing->to_picture,
                       .outline = calloc(1, sizeof(MazeOutline))};
    bool ok = reading.outline &&
              maze_outline_find(&drawing->image, &drawing->parts, seed, rule, reading.outline);
    if (ok && reading.outline->inside) {

        Marks marks = {0};
        ok = drawing->palette.coloured_walls ||
             marks_find(search->photo, search->colours, &drawing->image, reading.outline, &marks);
        if (ok && !marks.like_walls && !misses_given_ends(reading.outline, drawing->given)) {
            ok = read_outline(drawing, &marks, &reading);
        }
    }
    if (is_maze(&reading) && !suits_palette(&reading)) {
        reading.survey.flaw = FLAW_IRREGULAR;
    }
    if (ok && is_maze(&reading)) {
        pixOr(tried, tried, reading.outline->inside);
    }
    if (ok) {
        keep_better(&search->best, &reading);
    }
    reading_destroy(&reading);
    return ok;
}

static bool has_palette(const Reading *reading, Palette palette) {
    return reading->palette.light_walls == palette.light_walls &&
           reading->palette.coloured_walls == palette.coloured_walls;
}

static bool is_good(const Reading *reading, Palette palette) {
    return is_maze(reading) && reading->ends.are_joined && has_palette(reading, palette);
}

// Whether a part lies all round the maze that has been found, and keeps out of its middle. Taken
// for an outer wall, such a frame would open a way round the outside.
static bool frames_best(const Reading *best, const Drawing *drawing, const Part *part) {
    if (!is_maze(best)) {
        return false;
    }
    const Homography to_image = homography_inverse(&drawing->to_picture);
    const Homography from_best = homography_then(&best->to_picture, &to_image);
    const Rect box = best->outline->box;
    const Vec2d first = homography_apply(&from_best, (Vec2d){(double)box.x, (double)box.y});
    const Vec2d last = homography_apply(
        &from_best, (Vec2d){(double)(box.x + box.width), (double)(box.y + box.height)});
    const Rect maze = {(int64_t)first.x - part->box.x, (int64_t)first.y - part->box.y,
                       (int64_t)(last.x - first.x), (int64_t)(last.y - first.y)};
    const Rect middle = rect_grown(maze, -min_i64(maze.width, maze.height) / 4);
    bool frames = rect_equal(rect_common(maze, image_area(part->mask)), maze);
    for (int64_t i = 0; frames && i < middle.width * middle.height; i++) {
        frames = !mask_at(part->mask, (int32_t)(middle.x + i % middle.width),
                          (int32_t)(middle.y + i / middle.width));
    }
    return frames;
}

static bool try_seeds(PhotoSearch *search, const Drawing *drawing) {
    Pix *tried =
        pixCreate(image_width(drawing->image.strength), image_height(drawing->image.strength), 1);
    bool ok = tried != NULL;
    for (int32_t i = 0; ok && i < (drawing->is_darkened ? 1 : MOST_SEEDS) &&
                        !(i > 0 && is_good(&search->best, drawing->palette));
         i++) {
        const Part *seed = parts_likeliest(&drawing->parts, tried);
        if (!seed) {
            break;
        }
        part_draw(seed, tried);
        if (frames_best(&search->best, drawing, seed)) {
            continue;
        }
        ok = try_seed(search, drawing, seed, JOIN_WINDING, i == 0, tried);
        const Reading *best = &search->best;
        const bool is_closed =
            is_maze(best) && has_palette(best, drawing->palette) &&
            (best->ends.are_joined ? best->survey.door_count <= 2
                                   : best->survey.door_count == 2 && !best->survey.has_wide_door);
        ok = ok &&
             (i > 0 || is_closed ||
              try_seed(search, drawing, seed, JOIN_STROKES,
                       !drawing->palette.light_walls && !drawing->palette.coloured_walls, tried));
        ok = ok && (i > 0 || is_maze(&search->best) || !parts_have_frame(&drawing->parts, seed) ||
                    try_seed(search, drawing, seed, JOIN_FRAMES, false, tried));
    }
    pixDestroy(&tried);
    return ok;
}

static GivenEnds locate_given_ends(MovedEnds moved, const Homography *to_picture) {
    const Homography to_image = homography_inverse(to_picture);
    return (GivenEnds){
        {moved.has_from && moved.from_in_pixels, moved.has_to && moved.to_in_pixels},
        {homography_apply(&to_image,
                          (Vec2d){(double)moved.from.x + 0.5, (double)moved.from.y + 0.5}),
         homography_apply(&to_image, (Vec2d){(double)moved.to.x + 0.5, (double)moved.to.y + 0.5})}};
}

static bool try_drawing(PhotoSearch *search, Drawing *drawing) {
    Pix *walls = grey_at_least(drawing->image.strength, STRENGTH_WALL);
    const bool ok = parts_find(walls, &drawing->parts) && try_seeds(search, drawing);
    if (!is_maze(&search->best) && !drawing->palette.light_walls &&
        parts_are_letters(&drawing->parts)) {
        search->best.survey.flaw = FLAW_LETTERS;
    }
    parts_destroy(&drawing->parts);
    pixDestroy(&walls);
    return ok;
}

// Thin lines may be faint in places, and a gap in the outer wall would pass for a door.
static bool try_darkened(PhotoSearch *search, Drawing *drawing) {
    const Reading *best = &search->best;
    const bool has_maze = is_maze(best) && has_palette(best, drawing->palette);
    if (has_maze ? best->ends.are_joined && best->survey.door_count <= 2 &&
                       !best->survey.has_wide_door && !drawing->image.has_faint_lines
                 : best->survey.flaw != FLAW_NO_OUTER_WALL) {
        return true;
    }
    Pix *core = has_maze ? mask_shrunk(best->outline->inside, tile_map_corridor(&best->map)) : NULL;
    drawing->is_darkened = true;
    const bool ok = (core || !has_maze) && wall_image_darken(&drawing->image, core) &&
                    try_drawing(search, drawing);
    pixDestroy(&core);
    return ok;
}

static bool try_palette(PhotoSearch *search, Palette palette) {
    Drawing drawing = {.palette = palette};
    Shades shades;
    bool ok = shades_create(search->photo, &search->axis, search->colours, palette, &shades) &&
              wall_image_create(&shades, &drawing.image);
    shades_destroy(&shades);
    if (ok && drawing.image.strength) {
        const double reduction = search->photo->reduction;
        const Homography to_photo = wall_image_to_grey(&drawing.image);
        const Homography enlarging =
            homography_scaling((Vec2d){reduction, reduction}, (Vec2d){0, 0});
        drawing.to_picture = homography_then(&to_photo, &enlarging);
        drawing.given = locate_given_ends(search->moved, &drawing.to_picture);
        ok = try_drawing(search, &drawing);
    }
    ok = ok && (!drawing.image.strength || try_darkened(search, &drawing));

    pixDestroy(&drawing.image.strength);
    return ok;
}

// Much colour may be more walls, of which the reading has only a part.
static bool is_settled(const Reading *best, Palette next, int32_t coloured, int32_t reduction) {
    if (is_maze(best) && next.coloured_walls && next.light_walls == best->palette.light_walls) {
        const MazeScale scale = best->outline->scale;
        const double wall_area = best->survey.corridor_area * scale.wall / scale.corridor.usual;
        if (coloured * pow(reduction / best->to_picture.m[0][0], 2) > wall_area / 2) {
            return false;
        }
    }
    return best->survey.flaw == FLAW_NONE && best->ends.are_joined &&
           (best->outline->scale.corridor.usual > 1.5 * best->outline->scale.wall
                ? best->survey.main_share > 0.8 && best->survey.door_count <= 2
                : is_sure(best) &&
                      best->outline->scale.wall < 1.5 * best->outline->scale.corridor.usual);
}

static bool try_palettes(PhotoSearch *search) {
    static const Palette palettes[] = {{false, false}, {false, true}, {true, false}, {true, true}};
    int32_t coloured = 0;
    pixCountPixels(search->colours, &coloured, NULL);
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(palettes) &&
                       !is_settled(&search->best, palettes[i], coloured, search->photo->reduction);
         i++) {
        if (!palettes[i].coloured_walls ||
            coloured > search->photo->width + search->photo->height) {
            ok = try_palette(search, palettes[i]);
        }
    }
    return ok;
}

// Leptonica prints a message when it runs out of memory, unless a global setting says otherwise. So
// this makes sure beforehand that there is as much as a reading usually takes.
static bool has_memory_for(const Photo *photo) {
    enum { BYTES_A_PIXEL = 12 };
    void *block = memory_zeroed((uint64_t)photo->width * (uint64_t)photo->height, BYTES_A_PIXEL);
    const bool found = block != NULL;
    free(block);
    return found;
}

bool photo_read(const Photo *photo, MazeFile *file, PhotoVerdict *verdict, Error *error) {
    static const char *const refusals[] = {
        [FLAW_NO_WALLS] = "nothing in it stands out as walls",
        [FLAW_NO_CORRIDORS] = "its lines form no winding corridors",
        [FLAW_LETTERS] = "it is made of small separate shapes, as text is",
        [FLAW_NO_OUTER_WALL] = "its lines have no outer wall round them",
        [FLAW_IN_PIECES] = "its lines enclose many separate spaces; if it is a maze, it is too "
                           "small or blurred to keep its corridors open",
        [FLAW_IRREGULAR] =
            "its lines, and the gaps between them, are too uneven to be walls and corridors",
        [FLAW_NONE] = NULL,
    };
    if (!has_memory_for(photo)) {
        return FAIL_NO_MEMORY(error);
    }
    PhotoSearch search = {photo, file->options.ends, .axis = colour_axis_of(photo)};
    search.colours = shades_other_colours(photo, &search.axis);
    bool ok = (search.colours && try_palettes(&search)) || FAIL_NO_MEMORY(error);
    const MazeFlaw flaw = search.best.survey.flaw;
    *verdict = (PhotoVerdict){refusals[flaw], flaw != FLAW_IN_PIECES,
                              is_maze(&search.best) && !search.best.ends.assumption};
    ok = ok && (verdict->refusal || reading_to_file(&search.best, file, error));
    reading_destroy(&search.best);
    pixDestroy(&search.colours);
    return ok;
}
