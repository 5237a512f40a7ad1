// Ink is how much darker a pixel is than the paper round it, as a share of the paper's brightness,
// which no shadow changes. The paper is the picture's morphological closing: every dark line that
// is thinner than the window is wiped out, and the edges of shadows stay where they are.
//
// The right window depends on the size of the walls. So a rough pass with a large window finds and
// measures the maze, and a second pass gives the strengths.
#include "formats/picture_reading/photo/wall_image.h"

#include <math.h>

enum {
    NOISE_FLOOR = 24, // added to the paper's brightness, or noise in the dark would count as ink
    LEAST_INK = 20,
    LEAST_BOLD_WALL = 7, // in pixels; beside such walls, far thinner strokes are pencil marks
    LEAST_HALVED_PIXELS = 1200000,
    MOST_CORRIDOR = 400,
};

// What the rough pass finds.
typedef struct {
    MazeScale scale;
    int32_t ink, shade, paper; // in the middle of a usual wall
} Survey;

static int32_t odd_window(double width) {
    return (int32_t)width | 1;
}

static inline int32_t ink_of(int32_t shade, int32_t paper) {
    return shade < paper
               ? (int32_t)((float)(paper - shade) * UINT8_MAX / (float)(paper + NOISE_FLOOR))
               : 0;
}

static Pix *ink_on(const Pix *grey, const Pix *paper) {
    Pix *ink = paper ? pixCreate(image_width(grey), image_height(grey), 8) : NULL;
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

static bool survey_picture(Pix *grey, Survey *survey) {
    const int32_t window = odd_window(fmin(fmax(grey->w, grey->h) / 9, fmin(grey->w, grey->h)));
    Pix *paper = pixCloseGray(grey, window, window);
    Pix *ink = ink_on(grey, paper);
    Pix *walls = NULL;
    Parts parts = {0};
    const Part *part = NULL;
    bool ok = ink != NULL;
    // A frame or the edge of the page may be so much darker than the walls that it sets the level.
    for (int32_t round = 0, level = ok ? split_level(ink) : 0;
         ok && round < 2 && (!part || part_is_plain(part)); round++) {
        parts_destroy(&parts);
        ok = image_replace(&walls, grey_at_least(ink, round ? level * 2 / 5 : level)) &&
             parts_find(walls, &parts);
        part = ok ? parts_likeliest(&parts, NULL) : NULL;
    }
    if (part) {
        *survey = (Survey){.ink = level_in(part, ink, 0.7),
                           .shade = level_in(part, grey, 0.3),
                           .paper = level_in(part, paper, 0.5)};
        ok = maze_scale_measure(&parts, part, &survey->scale);
    }
    parts_destroy(&parts);
    pixDestroy(&walls);
    pixDestroy(&ink);
    pixDestroy(&paper);
    return ok;
}

// Halving a large picture saves time, and evens out the grain of printed walls. It serves unless
// the maze turns out to be finely drawn.
static bool survey_quickly(Pix *grey, Survey *survey) {
    if (grey->w * grey->h < LEAST_HALVED_PIXELS) {
        return survey_picture(grey, survey);
    }
    Pix *half = pixScaleAreaMap2(grey);
    const bool ok = half && survey_picture(half, survey);
    pixDestroy(&half);
    const MazeScale scale = survey->scale;
    survey->scale =
        (MazeScale){2 * scale.wall,
                    2 * scale.thick_wall,
                    {2 * scale.corridor.narrow, 2 * scale.corridor.usual, 2 * scale.corridor.wide}};
    return ok &&
           ((scale.wall >= 2.2 && scale.corridor.narrow >= 5) || survey_picture(grey, survey));
}

// The greatest value near each square of `side` pixels.
static Pix *most_nearby(Pix *grey, int32_t side) {
    Pix *squares = grey ? pixScaleGrayMinMax(grey, side, side, L_CHOOSE_MAX) : NULL;
    if (squares) {
        image_replace(&squares, pixDilateGray(squares, 5, 5));
    }
    return squares;
}

typedef struct {
    Pix *sharp, *smooth, *paper, *ink;
    Pix *most_ink, *lightest; // by squares
    int32_t side;
    float gain; // the strength of a full wall
} Layers;

static int32_t strength_at(const Layers *layers, const Survey *survey, int32_t x, int32_t y,
                           float gain, int32_t lightest) {
    const int32_t paper =
        (int32_t)max_i64(grey_at(layers->paper, x, y), grey_at(layers->smooth, x, y));
    // A black area that is wider than the window, such as a margin, would pass for paper. Its rim
    // may be the outer wall, and the faint grain of the rest is no wall at all.
    const int32_t contrast = survey->paper - survey->shade;
    if (contrast > survey->shade && 5 * (paper - survey->shade) < contrast) {
        if (4 * (lightest - survey->shade) > 3 * contrast) {
            return UINT8_MAX;
        }
        if (8 * (paper - grey_at(layers->smooth, x, y)) < contrast) {
            return 0;
        }
    }
    const int32_t strength = (int32_t)((float)grey_at(layers->ink, x, y) * gain);
    // Smoothing wipes out pencil marks, but might wipe out a hairline among thick walls too.
    const bool hairline = strength < STRENGTH_FAINT && layers->sharp != layers->smooth &&
                          (float)ink_of(grey_at(layers->sharp, x, y), paper) * gain > STRENGTH_SURE;
    return hairline ? STRENGTH_FAINT : (int32_t)min_i64(strength, UINT8_MAX);
}

static void fill_strengths(const Layers *layers, const Survey *survey, const WallImage *image) {
    const int32_t width = image_width(layers->ink);
    for (int32_t y = 0; y < image_height(layers->ink); y++) {
        const int32_t row = (int32_t)min_i64(y / layers->side, layers->lightest->h - 1);
        for (int32_t from = 0; from < width; from += layers->side) {
            const int32_t column = (int32_t)min_i64(from / layers->side, layers->lightest->w - 1);
            // Walls may fade across a photo, but blank paper must not be stretched to look like
            // them.
            const int64_t full =
                clamp_i64(grey_at(layers->most_ink, column, row), survey->ink / 2, survey->ink);
            const float gain = layers->gain / (float)full;
            const int32_t lightest = grey_at(layers->lightest, column, row);
            for (int32_t x = from; x < from + layers->side && x < width; x++) {
                grey_set(image->strength, x + image->margin, y + image->margin,
                         strength_at(layers, survey, x, y, gain, lightest));
            }
        }
    }
}

// Looks along some rows for lines that peak below the strength of a wall, and for those that do
// not.
static bool has_faint_lines(const Pix *strength) {
    int64_t counts[2] = {0};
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

static bool measure_strengths(const Shades *shades, const Survey *survey, WallImage *image) {
    Pix *grey = shades->grey;
    const double wall = survey->scale.wall / image->reduction;
    const double corridor = survey->scale.corridor.usual / image->reduction;
    const int32_t window = odd_window(2 * (wall + corridor) + 4);
    const int32_t blur = (int32_t)fmin(fmin(wall / 4, 1 + wall / 16), corridor / 6);
    Layers layers = {grey, grey_blurred(grey, blur),
                     .side = (int32_t)min_i64(window / 4, min_i64(grey->w, grey->h))};
    // Blur makes thin lines paler, and some more than others. With wide corridors, there is room to
    // count more of their rims as wall.
    layers.gain =
        corridor >= fmax(2.5 * wall, 8) && wall < LEAST_BOLD_WALL ? 1.35f * UINT8_MAX : UINT8_MAX;
    // A mark that has been made lighter than the paper would make the paper beside it look inked.
    layers.paper = layers.smooth ? grey_blurred(shades->unlifted, blur) : NULL;
    image_replace(&layers.paper, layers.paper ? pixCloseGray(layers.paper, window, window) : NULL);
    layers.ink = layers.paper ? ink_on(layers.smooth, layers.paper) : NULL;
    if (layers.ink && wall >= LEAST_BOLD_WALL) {
        image_replace(&layers.ink,
                      pixOpenGray(layers.ink, odd_window(wall / 2), odd_window(wall / 2)));
    }
    layers.most_ink = most_nearby(layers.ink, layers.side);
    layers.lightest = most_nearby(layers.smooth, layers.side);
    image->wall = wall;
    image->has_bold_walls = wall >= LEAST_BOLD_WALL;
    image->margin = (int32_t)(3 * corridor) + 4;
    const bool measured = layers.ink && layers.most_ink && layers.lightest;
    if (measured) {
        image->strength = pixCreate(image_width(grey) + 2 * image->margin,
                                    image_height(grey) + 2 * image->margin, 8);
    }
    if (measured && image->strength) {
        fill_strengths(&layers, survey, image);
        image->has_faint_lines = wall < LEAST_BOLD_WALL && has_faint_lines(image->strength);
    }
    pixDestroy(&layers.smooth);
    pixDestroy(&layers.paper);
    pixDestroy(&layers.ink);
    pixDestroy(&layers.most_ink);
    pixDestroy(&layers.lightest);
    return image->strength != NULL;
}

bool wall_image_create(Shades *shades, WallImage *image) {
    *image = (WallImage){.reduction = 1};
    Survey survey = {0};
    if (!survey_quickly(shades->grey, &survey)) {
        return false;
    }
    const MazeScale scale = survey.scale;
    if (scale.wall == 0 || scale.corridor.usual == 0 || scale.corridor.usual > MOST_CORRIDOR) {
        return true;
    }
    bool ok = true;
    while (ok && scale.corridor.narrow >= 16 * image->reduction &&
           scale.wall >= 5 * image->reduction) {
        ok = image_replace(&shades->grey, pixScaleAreaMap2(shades->grey)) &&
             image_replace(&shades->unlifted, pixScaleAreaMap2(shades->unlifted));
        image->reduction *= 2;
    }
    return ok && measure_strengths(shades, &survey, image);
}

bool wall_image_darken(const WallImage *image, const Pix *spared) {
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
