// Ink is how much darker a pixel is than the paper round it, as a share of the paper's brightness,
// which no shadow changes. The paper is the picture's morphological closing: every dark line that
// is thinner than the window is wiped out, and the edges of shadows stay where they are.
//
// The right window depends on the size of the walls. So a first pass with a large window finds and
// measures the maze, and a second pass gives the strengths.
#include "formats/picture_reading/photo/wall_image.h"

#include <math.h>

enum {
    NOISE_FLOOR = 24, // added to the paper's brightness, or noise in the dark would count as ink
    LEAST_INK = 20,
    LEAST_BOLD_WALL = 7, // in pixels; beside such walls, far thinner strokes are pencil marks
    LEAST_HALVED_PIXELS = 1200000,
    MOST_CORRIDOR = 400, // in pixels
    WINDOWS_ACROSS = 9,  // the picture, in the first pass
};

// A picture is halved for the second pass as long as its features have this many pixels.
enum { LEAST_HALVED_CORRIDOR = 16, LEAST_HALVED_WALL = 5 };

typedef struct {
    MazeScale scale;
    int32_t ink, shade, paper; // in the middle of a usual wall
} FirstPass;

static int32_t odd_window(double width) {
    return (int32_t)width | 1;
}

static inline int32_t ink_of(int32_t shade, int32_t paper) {
    return shade < paper
               ? (int32_t)((float)(paper - shade) * UINT8_MAX / (float)(paper + NOISE_FLOOR))
               : 0;
}

static Pix *ink_on(const Pix *grey, const Pix *paper) {
    if (!grey || !paper) {
        return NULL;
    }
    Pix *ink = pixCreate(image_width(grey), image_height(grey), 8);
    for (size_t i = 0, count = 4 * (size_t)grey->wpl * grey->h; ink && i < count; i++) {
        ((uint8_t *)ink->data)[i] =
            (uint8_t)ink_of(((const uint8_t *)grey->data)[i], ((const uint8_t *)paper->data)[i]);
    }
    return ink;
}

// Otsu's threshold, which leaves the least variance in the two classes.
static int32_t split_level(const Pix *ink) {
    double counts[UINT8_MAX + 1] = {0};
    double total = 0;
    double total_sum = 0;
    for (int32_t y = 0; y < image_height(ink); y += 3) {
        for (int32_t x = 0; x < image_width(ink); x++) {
            counts[grey_at(ink, x, y)]++;
            total_sum += grey_at(ink, x, y);
            total++;
        }
    }
    double below = 0;
    double sum = 0;
    double best = 0;
    double level = 0;
    for (int32_t i = 0; i < UINT8_MAX && below + counts[i] < total; i++) {
        below += counts[i];
        sum += i * counts[i];
        const double low = below > 0 ? sum / below : 0;
        const double high = (total_sum - sum) / (total - below);
        const double between = below * (total - below) * (high - low) * (high - low);
        level = between > best ? (low + high) / 2 : level;
        best = fmax(best, between);
    }
    return (int32_t)fmax(level, LEAST_INK);
}

// The level that this share of the part's pixels is below.
static int32_t level_in(const Part *part, const Pix *grey, double share) {
    int32_t counts[UINT8_MAX + 1] = {0};
    for (int32_t y = 0; y < part->box.height; y++) {
        for (int32_t x = 0; x < part->box.width; x++) {
            counts[grey_at(grey, x + (int32_t)part->box.x, y + (int32_t)part->box.y)] +=
                mask_at(part->mask, x, y);
        }
    }
    int32_t level = 0;
    for (int32_t sum = counts[0]; sum < share * part->pixel_count;) {
        sum += counts[++level];
    }
    return level;
}

static bool run_first_pass(Pix *grey, FirstPass *first) {
    const int32_t window =
        odd_window(fmin(fmax(grey->w, grey->h) / WINDOWS_ACROSS, fmin(grey->w, grey->h)));
    Pix *paper = pixCloseGray(grey, window, window);
    Pix *ink = ink_on(grey, paper);
    Pix *walls = NULL;
    Parts parts = {0};
    const Part *part = NULL;
    bool ok = ink != NULL;
    // A frame or the edge of the page may be so much darker than the walls that it sets the level.
    // If only a plain part is found, a second round takes paler ink.
    for (int32_t round = 0, level = ok ? split_level(ink) : 0;
         ok && round < 2 && (!part || part_is_plain(part)); round++) {
        parts_destroy(&parts);
        ok = image_replace(&walls, grey_at_least(ink, round ? level * 2 / 5 : level)) &&
             parts_find(walls, &parts);
        part = ok ? parts_likeliest(&parts, NULL) : NULL;
    }
    if (part) {
        *first = (FirstPass){.ink = level_in(part, ink, 0.7),
                             .shade = level_in(part, grey, 0.3),
                             .paper = level_in(part, paper, 0.5)};
        ok = maze_scale_measure(&parts, part, &first->scale);
    }
    parts_destroy(&parts);
    pixDestroy(&walls);
    pixDestroy(&ink);
    pixDestroy(&paper);
    return ok;
}

// Halving a large picture saves time, and evens out the grain of printed walls. It serves unless
// the maze turns out to be finely drawn.
static bool run_first_pass_quickly(Pix *grey, FirstPass *first) {
    if (grey->w * grey->h < LEAST_HALVED_PIXELS) {
        return run_first_pass(grey, first);
    }
    Pix *half = pixScaleAreaMap2(grey);
    const bool ok = half && run_first_pass(half, first);
    pixDestroy(&half);
    const MazeScale scale = first->scale;
    first->scale =
        (MazeScale){2 * scale.wall,
                    2 * scale.thick_wall,
                    {2 * scale.corridor.narrow, 2 * scale.corridor.usual, 2 * scale.corridor.wide}};
    const bool is_bold_enough = scale.wall >= 2.2 && scale.corridor.narrow >= 5; // when halved
    return ok && (is_bold_enough || run_first_pass(grey, first));
}

// The greatest value near each square of `side` pixels.
static Pix *most_nearby(Pix *grey, int32_t side) {
    Pix *squares = grey ? pixScaleGrayMinMax(grey, side, side, L_CHOOSE_MAX) : NULL;
    if (squares) {
        image_replace(&squares, pixDilateGray(squares, 5, 5));
    }
    return squares;
}

// The images that the second pass makes the strengths from.
typedef struct {
    Pix *sharp, *smooth;      // the grey picture, and the same blurred
    Pix *paper, *ink;         // of the smooth one
    Pix *most_ink, *lightest; // near each square of pixels
    int32_t side;             // of those squares
    float gain;               // the strength of a full wall
} Layers;

static int32_t strength_at(const Layers *layers, const FirstPass *first, int32_t x, int32_t y,
                           float gain, int32_t lightest) {
    const int32_t paper =
        (int32_t)max_i64(grey_at(layers->paper, x, y), grey_at(layers->smooth, x, y));
    // A black area that is wider than the window, such as a margin, would pass for paper. Its rim
    // may be the outer wall, and the faint grain of the rest is no wall at all.
    const int32_t contrast = first->paper - first->shade;
    const bool paper_is_black = contrast > first->shade && 5 * (paper - first->shade) < contrast;
    if (paper_is_black) {
        const bool is_rim = 4 * (lightest - first->shade) > 3 * contrast;
        const bool is_grain = 8 * (paper - grey_at(layers->smooth, x, y)) < contrast;
        if (is_rim || is_grain) {
            return is_rim ? UINT8_MAX : 0;
        }
    }
    const int32_t strength = (int32_t)((float)grey_at(layers->ink, x, y) * gain);
    // Smoothing wipes out pencil marks, but might wipe out a hairline among thick walls too.
    const bool hairline = strength < STRENGTH_FAINT && layers->sharp != layers->smooth &&
                          (float)ink_of(grey_at(layers->sharp, x, y), paper) * gain > STRENGTH_SURE;
    return hairline ? STRENGTH_FAINT : (int32_t)min_i64(strength, UINT8_MAX);
}

static void fill_strengths(const Layers *layers, const FirstPass *first, const WallImage *image) {
    const int32_t width = image_width(layers->ink);
    for (int32_t y = 0; y < image_height(layers->ink); y++) {
        const int32_t row = (int32_t)min_i64(y / layers->side, layers->lightest->h - 1);
        for (int32_t from = 0; from < width; from += layers->side) {
            const int32_t column = (int32_t)min_i64(from / layers->side, layers->lightest->w - 1);
            // Walls may fade across a photo, but blank paper must not be stretched to look like
            // them.
            const int64_t full =
                clamp_i64(grey_at(layers->most_ink, column, row), first->ink / 2, first->ink);
            const float gain = layers->gain / (float)full;
            const int32_t lightest = grey_at(layers->lightest, column, row);
            for (int32_t x = from; x < from + layers->side && x < width; x++) {
                grey_set(image->strength, x + image->margin, y + image->margin,
                         strength_at(layers, first, x, y, gain, lightest));
            }
        }
    }
}

// Whether over one in 50 of the lines that some rows cross peak below the strength of a wall.
static bool has_faint_lines(const Pix *strength) {
    int64_t counts[2] = {0}; // by whether the line is a wall
    for (int32_t y = 0; y < image_height(strength); y += 5) {
        int32_t peak = 0;
        for (int32_t x = 0; x < image_width(strength); x++) {
            const int32_t here = grey_at(strength, x, y);
            const bool has_ended =
                peak >= STRENGTH_FAINT * 3 / 4 && 2 * here < peak && here < STRENGTH_FAINT / 2;
            counts[peak >= STRENGTH_WALL] += has_ended;
            peak = has_ended ? 0 : (int32_t)max_i64(peak, here);
        }
    }
    return 50 * counts[false] > counts[true];
}

// `wall` and `corridor` are in the shades' pixels. Destroy the layers whether or not this succeeds.
static bool layers_create(const Shades *shades, double wall, double corridor, Layers *layers) {
    Pix *grey = shades->grey;
    const int32_t window = odd_window(2 * (wall + corridor) + 4);
    const int32_t blur = (int32_t)fmin(fmin(wall / 4, 1 + wall / 16), corridor / 6);
    // Blur makes thin lines paler, and some more than others. With wide corridors, there is room to
    // count more of their rims as wall.
    const bool has_thin_lines = corridor >= fmax(2.5 * wall, 8) && wall < LEAST_BOLD_WALL;
    *layers = (Layers){grey, grey_blurred(grey, blur),
                       .side = (int32_t)min_i64(window / 4, min_i64(grey->w, grey->h)),
                       .gain = has_thin_lines ? 1.35f * UINT8_MAX : UINT8_MAX};
    // A mark that has been made lighter than the paper would make the paper beside it look inked.
    Pix *unlightened = layers->smooth ? grey_blurred(shades->unlightened, blur) : NULL;
    layers->paper = unlightened ? pixCloseGray(unlightened, window, window) : NULL;
    pixDestroy(&unlightened);
    layers->ink = ink_on(layers->smooth, layers->paper);
    if (layers->ink && wall >= LEAST_BOLD_WALL) {
        // An opening wipes out pencil marks, which are under half as thick as the walls.
        image_replace(&layers->ink,
                      pixOpenGray(layers->ink, odd_window(wall / 2), odd_window(wall / 2)));
    }
    layers->most_ink = most_nearby(layers->ink, layers->side);
    layers->lightest = most_nearby(layers->smooth, layers->side);
    return layers->ink && layers->most_ink && layers->lightest;
}

static void layers_destroy(Layers *layers) {
    pixDestroy(&layers->smooth);
    pixDestroy(&layers->paper);
    pixDestroy(&layers->ink);
    pixDestroy(&layers->most_ink);
    pixDestroy(&layers->lightest);
}

static bool run_second_pass(const Shades *shades, const FirstPass *first, WallImage *image) {
    const double corridor = first->scale.corridor.usual / image->reduction;
    image->wall = first->scale.wall / image->reduction;
    image->has_bold_walls = image->wall >= LEAST_BOLD_WALL;
    image->margin = (int32_t)(3 * corridor) + 4; // for the outline to grow into
    Layers layers;
    if (layers_create(shades, image->wall, corridor, &layers)) {
        image->strength = pixCreate(image_width(shades->grey) + 2 * image->margin,
                                    image_height(shades->grey) + 2 * image->margin, 8);
        if (image->strength) {
            fill_strengths(&layers, first, image);
            image->has_faint_lines = !image->has_bold_walls && has_faint_lines(image->strength);
        }
    }
    layers_destroy(&layers);
    return image->strength != NULL;
}

bool wall_image_create(Shades *shades, WallImage *image) {
    *image = (WallImage){.reduction = 1};
    FirstPass first = {0};
    if (!run_first_pass_quickly(shades->grey, &first)) {
        return false;
    }
    const MazeScale scale = first.scale;
    if (scale.wall == 0 || scale.corridor.usual == 0 || scale.corridor.usual > MOST_CORRIDOR) {
        return true;
    }
    bool ok = true;
    while (ok && scale.corridor.narrow >= LEAST_HALVED_CORRIDOR * image->reduction &&
           scale.wall >= LEAST_HALVED_WALL * image->reduction) {
        ok = image_replace(&shades->grey, pixScaleAreaMap2(shades->grey)) &&
             image_replace(&shades->unlightened, pixScaleAreaMap2(shades->unlightened));
        image->reduction *= 2;
    }
    return ok && run_second_pass(shades, &first, image);
}

bool wall_image_darken(const WallImage *image, const Pix *spared) {
    // Each line is stretched until its own peak is black, within these limits.
    enum { LEAST_PEAK = 64, MOST_PEAK = 190 };
    const int32_t window = odd_window(image->wall + 1);
    // Grain raises the strength of a whole area, so lines are measured from the level round them.
    Pix *lines = pixOpenGray(image->strength, window + 2, window + 2);
    image_replace(&lines, lines ? pixSubtractGray(NULL, image->strength, lines) : NULL);
    Pix *peaks = lines ? pixDilateGray(lines, window, window) : NULL;
    for (int32_t y = 0; peaks && y < image_height(peaks); y++) {
        for (int32_t x = 0; x < image_width(peaks); x++) {
            const int64_t line = grey_at(lines, x, y);
            if (line > STRENGTH_FAINT / 3 && !(spared && mask_at(spared, x, y))) {
                const int64_t darkened =
                    line * UINT8_MAX / clamp_i64(grey_at(peaks, x, y), LEAST_PEAK, MOST_PEAK);
                grey_set(image->strength, x, y,
                         (int32_t)clamp_i64(darkened, grey_at(image->strength, x, y), UINT8_MAX));
            }
        }
    }
    const bool ok = peaks != NULL;
    pixDestroy(&lines);
    pixDestroy(&peaks);
    return ok;
}

Homography wall_image_to_grey(const WallImage *image) {
    const double origin = -image->margin * image->reduction;
    return homography_scaling((Vec2d){image->reduction, image->reduction}, (Vec2d){origin, origin});
}
