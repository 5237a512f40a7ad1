// A picture does not say which colour its walls are, which of its parts is the maze, or how fine
// its details are. So this tries the likeliest answers first, and stops at a reading that leaves no
// doubt.
#include "formats/picture_reading/photo/photo_read.h"

#include "base/memory.h"
#include "formats/picture_reading/photo/reading.h"

enum { MOST_SEEDS = 3 };

// After this much effort, each colour scheme gets only its likeliest tries.
static const double most_effort = 12e6;

typedef struct {
    const Photo *photo;
    MovedEnds moved;
    ColourAxis axis;
    Pix *colours;
    Reading best;
    double effort; // the pixels of all the outlines tried so far
} PhotoSearch;

static bool has_maze_in(const Reading *reading, ColourScheme scheme) {
    return reading_is_maze(reading) && reading->scheme.light_walls == scheme.light_walls &&
           reading->scheme.coloured_walls == scheme.coloured_walls;
}

// Whether its outline has no more gaps than a maze has doors.
static bool is_closed(const Reading *reading) {
    const FloorSurvey *survey = &reading->survey;
    return reading->ends.are_joined ? survey->door_count <= 2
                                    : survey->door_count == 2 && !survey->has_wide_door;
}

// Each `try` function keeps what it finds in `search->best` if that is better, and fails only for
// want of memory. If this one finds a maze, it marks the outline in `tried`.
static bool try_rule(PhotoSearch *search, const SchemeView *view, const Part *seed, JoinRule rule,
                     Pix *tried) {
    search->effort += rect_cell_count(image_area(tried));
    Reading reading;
    const bool ok = reading_create(view, seed, rule, &reading);
    if (ok && reading_is_maze(&reading)) {
        pixOr(tried, tried, reading.outline->inside);
    }
    if (ok) {
        reading_keep_better(&search->best, &reading);
    }
    reading_destroy(&reading);
    return ok;
}

// The likeliest part may be only one stroke of the maze, or have its outer wall apart from it.
static bool try_wider_rules(PhotoSearch *search, const SchemeView *view, const Part *seed,
                            Pix *tried) {
    const Reading *best = &search->best;
    const ColourScheme scheme = view->scheme;
    if ((has_maze_in(best, scheme) && is_closed(best)) ||
        (search->effort > most_effort && !colour_scheme_is_usual(scheme))) {
        return true;
    }
    if (!try_rule(search, view, seed, JOIN_STROKES, tried)) {
        return false;
    }
    const bool needs_frame = !reading_is_maze(best) && search->effort <= most_effort &&
                             parts_have_frame(&view->parts, seed);
    return !needs_frame || try_rule(search, view, seed, JOIN_FRAMES, tried);
}

// Whether a part lies all round the maze that has been found, and keeps out of its middle. Taken
// for an outer wall, such a frame would open a way round the outside.
static bool frames_best(const Reading *best, const SchemeView *view, const Part *part) {
    if (!reading_is_maze(best)) {
        return false;
    }
    const Homography to_image = homography_inverse(&view->to_picture);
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

static bool try_seeds(PhotoSearch *search, const SchemeView *view) {
    const Reading *best = &search->best;
    Pix *tried = mask_blank_like(view->image.strength);
    bool ok = tried != NULL;
    for (int32_t i = 0; ok && i < MOST_SEEDS; i++) {
        const Part *seed = parts_likeliest(&view->parts, tried);
        if (!seed) {
            break;
        }
        part_draw(seed, tried);
        ok = frames_best(best, view, seed) ||
             (try_rule(search, view, seed, JOIN_WINDING, tried) &&
              (i > 0 || try_wider_rules(search, view, seed, tried)));
        if (view->is_darkened || search->effort > most_effort ||
            (has_maze_in(best, view->scheme) && best->ends.are_joined)) {
            break;
        }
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

static bool try_view(PhotoSearch *search, SchemeView *view) {
    Pix *walls = grey_at_least(view->image.strength, STRENGTH_WALL);
    const bool ok = parts_find(walls, &view->parts) && try_seeds(search, view);
    if (!reading_is_maze(&search->best) && !view->scheme.light_walls &&
        parts_are_letters(&view->parts)) {
        search->best.survey.flaw = FLAW_LETTERS;
    }
    parts_destroy(&view->parts);
    pixDestroy(&walls);
    return ok;
}

// Thin lines may be faint in places, and a gap in the outer wall would pass for a door.
static bool try_darkened(PhotoSearch *search, SchemeView *view) {
    const Reading *best = &search->best;
    const bool has_maze = has_maze_in(best, view->scheme);
    const bool may_lack_walls = has_maze
                                    ? !best->ends.are_joined || best->survey.door_count > 2 ||
                                          best->survey.has_wide_door || view->image.has_faint_lines
                                    : best->survey.flaw == FLAW_NO_OUTER_WALL;
    if (!may_lack_walls) {
        return true;
    }
    // Only the outer wall of a maze that has been found is darkened.
    Pix *core = has_maze ? mask_shrunk(best->outline->inside, tile_map_corridor(&best->map)) : NULL;
    view->is_darkened = true;
    const bool ok =
        (core || !has_maze) && wall_image_darken(&view->image, core) && try_view(search, view);
    pixDestroy(&core);
    return ok;
}

static bool try_scheme(PhotoSearch *search, ColourScheme scheme) {
    SchemeView view = {search->photo, search->colours, .scheme = scheme};
    Shades shades;
    bool ok = shades_create(search->photo, &search->axis, search->colours, scheme, &shades) &&
              wall_image_create(&shades, &view.image);
    shades_destroy(&shades);
    if (ok && view.image.strength) {
        const double reduction = search->photo->reduction;
        const Homography to_photo = wall_image_to_grey(&view.image);
        const Homography enlarging =
            homography_scaling((Vec2d){reduction, reduction}, (Vec2d){0, 0});
        view.to_picture = homography_then(&to_photo, &enlarging);
        view.given = locate_given_ends(search->moved, &view.to_picture);
        ok = try_view(search, &view) && try_darkened(search, &view);
    }
    pixDestroy(&view.image.strength);
    return ok;
}

// Whether the picture has so much colour that it may be more walls, of which the best reading has
// only a part.
static bool may_lack_coloured_walls(const PhotoSearch *search, int32_t coloured_pixels) {
    const Reading *best = &search->best;
    const MazeScale scale = best->outline->scale;
    const double wall_area = best->survey.corridor_area * scale.wall / scale.corridor.usual;
    const double to_wall_image = search->photo->reduction / best->to_picture.m[0][0];
    return coloured_pixels * pow(to_wall_image, 2) > wall_area / 2;
}

// Whether the best reading is so good that the scheme `next`, and those after it, need no try.
static bool is_settled(const PhotoSearch *search, ColourScheme next, int32_t coloured_pixels) {
    const Reading *best = &search->best;
    if (!reading_is_maze(best) || !best->ends.are_joined ||
        (next.coloured_walls && next.light_walls == best->scheme.light_walls &&
         may_lack_coloured_walls(search, coloured_pixels))) {
        return false;
    }
    // A maze with thick walls looks much like its negative, so more is asked of it.
    const MazeScale scale = best->outline->scale;
    return maze_scale_has_thin_walls(scale)
               ? best->survey.main_share > 0.8 && best->survey.door_count <= 2
               : reading_is_sure(best) && scale.wall < 1.5 * scale.corridor.usual;
}

static bool try_schemes(PhotoSearch *search) {
    static const ColourScheme schemes[] = {{.light_walls = false},
                                           {.coloured_walls = true},
                                           {.light_walls = true},
                                           {.light_walls = true, .coloured_walls = true}};
    int32_t coloured = 0;
    pixCountPixels(search->colours, &coloured, NULL);
    const bool has_colour = coloured > search->photo->width + search->photo->height;
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(schemes) && !is_settled(search, schemes[i], coloured);
         i++) {
        ok = (schemes[i].coloured_walls && !has_colour) || try_scheme(search, schemes[i]);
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
        [FLAW_IN_PIECES] = ("its lines enclose many separate spaces; if it is a maze, it is too "
                            "small or blurred to keep its corridors open"),
        [FLAW_IRREGULAR] =
            "its lines, and the gaps between them, are too uneven to be walls and corridors",
        [FLAW_NONE] = NULL,
    };
    if (!has_memory_for(photo)) {
        return FAIL_NO_MEMORY(error);
    }
    PhotoSearch search = {photo, file->options.ends, .axis = colour_axis_of(photo)};
    search.colours = shades_other_colours(photo, &search.axis);
    bool ok = (search.colours && try_schemes(&search)) || FAIL_NO_MEMORY(error);
    const MazeFlaw flaw = search.best.survey.flaw;
    *verdict = (PhotoVerdict){refusals[flaw], flaw != FLAW_IN_PIECES,
                              reading_is_maze(&search.best) && !search.best.ends.assumption};
    ok = ok && (verdict->refusal || reading_to_file(&search.best, file, error));
    reading_destroy(&search.best);
    pixDestroy(&search.colours);
    return ok;
}
