// A picture does not say how it was drawn, so this tries each kind of grid in turn, starting with
// the one that needs the least guessing. It stops at a grid that fits every block and gives
// something like a maze.
#include "formats/picture_reading/grid_search.h"

#include "base/random.h"
#include "formats/picture_reading/style_hints.h"
#include "maze/stats.h"

enum { NEAR_BLACK = TONE_BLACK * 3 / 4 };

typedef struct {
    InkImage image;
    EdgeProfile profiles[AXIS_COUNT];
    EdgeDirections directions;
    ReadResult best;
    Error *error;
    bool failed;
} GridSearch;

static void keep_better(ReadResult *best, ReadResult *other) {
    if (other->outcome > best->outcome) {
        const ReadResult worse = *best;
        *best = *other;
        *other = worse;
    }
    maze_file_destroy(&other->file);
}

// Each `try` function returns true when the search is over: it has found a maze, or failed.
static bool try_grid(GridSearch *search, bool fitted, SampleGrid *grid, Evidence evidence) {
    ReadResult result = {0};
    search->failed =
        !fitted || !candidate_read(&search->image, grid, evidence, &result, search->error);
    sample_grid_destroy(grid);
    if (search->image.cropped) {
        notes_add(&result.file.notes, "what is drawn beside the maze was passed over");
    }
    keep_better(&search->best, &result);
    return search->failed || search->best.outcome >= READ_MAZE;
}

static bool try_squares(GridSearch *search, Rect box, int64_t side, Evidence evidence) {
    SampleGrid grid;
    return try_grid(search, sample_grid_of_squares(box, side, &grid, search->error), &grid,
                    evidence);
}

// Faint wall faces may be short walls or may be noise. The first fit includes them, and each later
// one ignores more.
static bool try_fitting(GridSearch *search, SampleGridKind kind, Evidence evidence) {
    static const float least_shares[] = {1.0f / 256, 1.0f / 48, 1.0f / 14, 1.0f / 5};
    for (size_t i = 0; i < COUNT_OF(least_shares); i++) {
        const SampleGridFit fit = {kind, least_shares[i],
                                   .fills_picture = evidence == EVIDENCE_PATCHES};
        SampleGrid grid;
        if (try_grid(search,
                     sample_grid_fit(&search->image, search->profiles, fit, &grid, search->error),
                     &grid, evidence)) {
            return true;
        }
    }
    return false;
}

// mazewalk's own pictures of block mazes are recognised by their coloured ends, since they may have
// any walls or none, and floor up to the picture's edge. Blank space counts as a margin only if it
// goes all round an outer wall.
static bool try_blocks_with_ends(GridSearch *search, int64_t drawing_side) {
    const InkImage *image = &search->image;
    if (ink_image_has_margins(image, image->whole) &&
        hint_has_end_blocks(image, image->drawing, drawing_side) &&
        try_squares(search, image->drawing, drawing_side, EVIDENCE_OUTER_WALL)) {
        return true;
    }
    const int64_t side = image->has_marks ? hint_block_side(image, image->whole) : 1;
    return hint_has_end_blocks(image, image->whole, side) &&
           try_squares(search, image->whole, side, EVIDENCE_PATCHES);
}

// Looks for the same kind of picture after JPEG compression or resizing, which spoil the exact
// colours and sizes of its ends.
static bool try_blurred_blocks_with_ends(GridSearch *search) {
    const InkImage *image = &search->image;
    return image->has_marks && !image->cropped &&
           (try_fitting(search, SAMPLE_BLOCKS, EVIDENCE_PATCHES) ||
            (!image->crisp && try_squares(search, image->whole, 1, EVIDENCE_PATCHES)));
}

// Tries blocks that have no regular pattern of posts. Blank space all round the drawing is likelier
// to be a margin than floor, which decides the order of the attempts.
static bool try_blocks_without_posts(GridSearch *search, int64_t side) {
    const InkImage *image = &search->image;
    const bool has_margins = ink_image_has_margins(image, image->whole);
    return (!has_margins && try_blurred_blocks_with_ends(search)) ||
           (side > 1 && try_squares(search, image->drawing, side, EVIDENCE_WALLS)) ||
           try_fitting(search, SAMPLE_BLOCKS, EVIDENCE_WALLS) ||
           (side == 1 && try_squares(search, image->drawing, 1, EVIDENCE_WALLS)) ||
           (has_margins && try_blurred_blocks_with_ends(search));
}

static bool try_every_grid(GridSearch *search) {
    const InkImage *image = &search->image;
    const int64_t side = hint_block_side(image, image->drawing);
    if (try_blocks_with_ends(search, side) || image->drawing.width == 0 ||
        try_squares(search, image->drawing, side, EVIDENCE_POSTS)) {
        return true;
    }
    // The vertical sides of hexagons line up well enough to pass for a square grid, so no grid is
    // fitted to them. A maze of exact blocks may have sloping walls too, and is accepted if it has
    // a square outer wall and coloured ends.
    search->directions = hint_edge_directions(image);
    if (search->directions == EDGES_HEX) {
        search->best.outcome = READ_HEX;
        return try_squares(search, image->drawing, side, EVIDENCE_OUTER_WALL);
    }
    search->failed = !edge_profiles_measure(image, search->profiles, search->error);
    return search->failed || try_fitting(search, SAMPLE_LINES, EVIDENCE_WALLS) ||
           try_fitting(search, SAMPLE_BLOCKS, EVIDENCE_POSTS) ||
           try_fitting(search, SAMPLE_BARS, EVIDENCE_POSTS) ||
           try_blocks_without_posts(search, side);
}

static bool is_settled(const ReadResult *result) {
    return result->outcome == READ_MAZE_AND_ENDS || result->outcome == READ_HEX;
}

// Searches one crop of the picture. The result replaces `best` if it is better, and its outcome is
// at least `least`.
static bool search_image(const InkImage *image, ReadOutcome least, ReadResult *best, Error *error) {
    if (is_settled(best)) {
        return true;
    }
    GridSearch search = {.image = *image, .error = error};
    try_every_grid(&search);
    edge_profiles_destroy(search.profiles);
    // The grain of a photograph can look regular too, but it has no straight edges.
    const bool grain = search.best.outcome == READ_UNCLEAR && search.directions != EDGES_SQUARE;
    if (grain || search.best.outcome < least) {
        search.best.outcome = READ_NOTHING;
    }
    keep_better(best, &search.best);
    return !search.failed;
}

// Tries the inside of any frame, then the whole picture, then the largest part alone. What looks
// like a frame may be an outer wall with a corridor inside it, and what looks like a caption may be
// a part of the maze. So the first crop that clearly shows both ends wins.
static bool search_each_crop(const InkImage *image, ReadResult *best, Error *error) {
    InkImage inner = *image;
    const bool framed = ink_image_enter_frame(&inner);
    if ((framed && !search_image(&inner, READ_MAZE_AND_ENDS, best, error)) ||
        !search_image(image, READ_NOTHING, best, error)) {
        return false;
    }
    return is_settled(best) || !ink_image_drop_captions(&inner) ||
           search_image(&inner, READ_NOTHING, best, error);
}

// The negative of nearly any maze is another maze, and a drawn route looks like a coloured wall. So
// light or coloured walls are believed only if both ends are clear, and either the maze is perfect
// or the picture is crisp and not tiny. To pass over what is black, it must be perfect and not
// tiny.
static bool confirm_wall_colour(const InkImage *image, WallColour wall_colour, ReadResult *result,
                                Error *error) {
    const Maze *maze = &result->file.maze;
    const bool sure = result->outcome == READ_MAZE_AND_ENDS;
    MazeStats stats = {0};
    if (sure && !maze_count_stats(maze, NO_PROGRESS, &stats, error)) {
        return false;
    }
    const bool perfect = stats.components == 1 && stats.loops == 0 && stats.dead_ends > 2;
    const bool believed = wall_colour == WALLS_ONLY_COLOURED
                              ? perfect && !result->small
                              : perfect || (image->crisp && !result->small);
    if (!sure || !believed) {
        result->outcome = READ_NOTHING;
    }
    notes_add(&result->file.notes, "its %s lines were taken for the walls%s",
              wall_colour == WALLS_LIGHT ? "light" : "coloured",
              wall_colour == WALLS_ONLY_COLOURED ? ", and what is black was passed over" : "");
    return true;
}

static bool read_with(const Raster *raster, WallColour wall_colour, ReadResult *best,
                      Error *error) {
    InkImage image;
    ReadResult result = {0};
    bool ok = ink_image_create(&image, raster, wall_colour, error) &&
              search_each_crop(&image, &result, error);
    const bool is_hex = result.outcome == READ_HEX && wall_colour != WALLS_ONLY_COLOURED;
    ok = ok && (wall_colour == WALLS_DARK || is_hex ||
                confirm_wall_colour(&image, wall_colour, &result, error));
    keep_better(best, &result);
    ink_image_destroy(&image);
    return ok;
}

static bool has_tone_in(const Raster *raster, int32_t first, int32_t last) {
    bool found = false;
    for (int32_t tone = first; tone <= last; tone++) {
        found |= raster->has_tone[tone];
    }
    return found;
}

// Whether a sample of the pixels has at least a quarter as much colour as black.
static bool has_much_colour(const Raster *raster) {
    enum { SAMPLES = 1 << 14 };
    int64_t coloured = 0;
    int64_t black = 0;
    for (uint64_t i = 0; i < SAMPLES; i++) {
        const Cell pixel = {(int64_t)(random_mix(2 * i) % (uint64_t)raster->width),
                            (int64_t)(random_mix(2 * i + 1) % (uint64_t)raster->height)};
        const Tone tone = raster_tone_at(raster, pixel);
        coloured += tone > TONE_BLACK;
        black += tone >= NEAR_BLACK && tone <= TONE_BLACK;
    }
    return 4 * coloured >= black;
}

// In a picture with both black and colour, one of them is the walls, and the other is a route or a
// flood.
static bool is_possible(const Raster *raster, WallColour wall_colour) {
    if (wall_colour == WALLS_DARK || wall_colour == WALLS_LIGHT) {
        return true;
    }
    const bool has_black = has_tone_in(raster, NEAR_BLACK, TONE_BLACK);
    return has_tone_in(raster, TONE_BLACK + 1, TONE_COUNT - 1) &&
           (wall_colour == WALLS_COLOURED ? !has_black : has_black && has_much_colour(raster));
}

bool grid_search_read(const Raster *raster, ReadResult *best, Error *error) {
    *best = (ReadResult){0};
    bool ok = true;
    for (WallColour wall_colour = 0; ok && wall_colour < WALL_COLOUR_COUNT && !is_settled(best);
         wall_colour++) {
        ok = !is_possible(raster, wall_colour) || read_with(raster, wall_colour, best, error);
    }
    return ok;
}
