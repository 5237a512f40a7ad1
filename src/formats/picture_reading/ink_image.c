#include "formats/picture_reading/ink_image.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_CONTRAST = 24, MOST_CRISP_LEVELS = 3, CAPTION_GAP = 3 };

// The tone of the background. Coloured pixels are given this much ink, or else a route on grey
// paper would have edges like a wall's.
static Tone paper_tone(const Raster *raster) {
    for (int32_t tone = TONE_WHITE; tone < TONE_BLACK / 3; tone++) {
        if (raster->has_tone[tone]) {
            return (Tone)tone;
        }
    }
    return TONE_WHITE;
}

static uint8_t ink_of(Tone tone, WallColour wall_colour, Tone paper) {
    if (wall_colour == WALLS_ONLY_COLOURED) {
        return tone_hue(tone) ? TONE_BLACK : TONE_WHITE;
    }
    if (tone_hue(tone)) {
        const uint8_t floor = wall_colour == WALLS_DARK ? paper : 0;
        return wall_colour == WALLS_COLOURED ? TONE_BLACK : floor;
    }
    return wall_colour == WALLS_LIGHT ? (uint8_t)(TONE_BLACK - tone) : tone;
}

static void map_tones_to_ink(InkImage *image, WallColour wall_colour) {
    const Tone paper = paper_tone(image->raster);
    bool has_level[TONE_COUNT] = {0};
    image->least_ink = UINT8_MAX;
    for (int32_t tone = 0; tone < TONE_COUNT; tone++) {
        const uint8_t ink = ink_of((Tone)tone, wall_colour, paper);
        const Hue hue = tone_hue((Tone)tone);
        image->ink[tone] = ink;
        if (image->raster->has_tone[tone]) {
            image->level_count += !has_level[ink];
            has_level[ink] = true;
            image->least_ink = (uint8_t)min_i64(image->least_ink, ink);
            image->most_ink = (uint8_t)max_i64(image->most_ink, ink);
            image->has_colour |= wall_colour == WALLS_DARK && hue != HUE_NONE;
            image->has_marks |= wall_colour == WALLS_DARK && hue != HUE_NONE && hue != HUE_OTHER;
        }
    }
    for (size_t tone = 0; tone < TONE_COUNT; tone++) {
        image->is_inked[tone] = 3 * image->ink[tone] > 2 * image->least_ink + image->most_ink;
    }
    image->crisp = image->level_count <= MOST_CRISP_LEVELS;
}

typedef struct {
    int64_t from, to;
} Interval;

// The next run of inked rows or columns at or after `from`. It bridges gaps that are too narrow to
// separate a caption from the maze.
static Interval next_inked(const uint8_t *inked, int64_t from, int64_t count) {
    while (from < count && !inked[from]) {
        from++;
    }
    int64_t to = from;
    for (int64_t i = from; i < count && i < to + CAPTION_GAP; i++) {
        to = inked[i] ? i + 1 : to;
    }
    return (Interval){from, to};
}

static void find_drawing(const uint8_t *inked, int64_t count, bool longest_only, Interval *drawing,
                         Interval *padded) {
    Interval longest = {0};
    Interval all = next_inked(inked, 0, count);
    for (Interval next = all; next.from < count; next = next_inked(inked, next.to, count)) {
        longest = next.to - next.from > longest.to - longest.from ? next : longest;
        all.to = next.to;
    }
    *drawing = longest_only ? longest : all;
    *padded = *drawing;
    while (padded->from > 0 && !inked[padded->from - 1]) {
        padded->from--;
    }
    while (padded->to < count && !inked[padded->to]) {
        padded->to++;
    }
}

// Which pixels of a row of `page` are inked, as 0 or 1.
static const uint8_t *inked_in_row(const InkImage *image, Rect page, int64_t y) {
    raster_read_row(image->raster, y, image->is_inked, image->rows[0]);
    return image->rows[0] + page.x;
}

static bool row_has_ink(const InkImage *image, Rect page, int64_t y) {
    return memchr(inked_in_row(image, page, y), 1, (size_t)page.width) != NULL;
}

static void locate_drawing(InkImage *image, Rect page, bool largest_only) {
    const RasterRow *rows = &image->raster->rows[page.y];
    uint8_t *restrict inked = image->rows[1];
    for (int64_t y = 0; y < page.height; y++) {
        inked[y] = y > 0 && rows[y].repeats ? inked[y - 1] : row_has_ink(image, page, page.y + y);
    }
    Interval down[2];
    find_drawing(inked, page.height, largest_only, &down[0], &down[1]);

    memset(inked, 0, (size_t)page.width);
    for (int64_t y = down[0].from; y < down[0].to; y++) {
        if (y == down[0].from || !rows[y].repeats) {
            const uint8_t *restrict row = inked_in_row(image, page, page.y + y);
            for (int64_t x = 0; x < page.width; x++) {
                inked[x] |= row[x];
            }
        }
    }
    Interval across[2];
    find_drawing(inked, page.width, largest_only, &across[0], &across[1]);
    Rect *boxes[] = {&image->drawing, &image->padded};
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        *boxes[i] = (Rect){page.x + across[i].from, page.y + down[i].from,
                           across[i].to - across[i].from, down[i].to - down[i].from};
    }
    image->cropped = !rect_equal(image->padded, page);
}

bool ink_image_create(InkImage *image, const Raster *raster, WallColour wall_colour, Error *error) {
    *image = (InkImage){.raster = raster, .whole = {0, 0, raster->width, raster->height}};
    map_tones_to_ink(image, wall_colour);
    for (size_t i = 0; i < COUNT_OF(image->rows); i++) {
        image->rows[i] = raster_row_buffer(max_i64(raster->width, raster->height));
        if (!image->rows[i]) {
            return FAIL_NO_MEMORY(error);
        }
    }
    if (image->most_ink - image->least_ink >= LEAST_CONTRAST) {
        locate_drawing(image, image->whole, false);
    }
    return true;
}

static bool row_is_mostly_ink(const InkImage *image, Rect box, int64_t y) {
    const uint8_t *row = inked_in_row(image, box, y);
    int64_t inked = 0;
    for (int64_t x = 0; x < box.width; x++) {
        inked += row[x];
    }
    return 16 * inked >= 15 * box.width;
}

// The area inside the solid bands round `box`, less a pixel for their blur. Empty unless all four
// sides have a band.
static Rect inside_bands(const InkImage *image, Rect box) {
    Interval down = {box.y, box.y + box.height};
    while (down.from < down.to && row_is_mostly_ink(image, box, down.from)) {
        down.from++;
    }
    while (down.from < down.to && row_is_mostly_ink(image, box, down.to - 1)) {
        down.to--;
    }
    if (down.from == box.y || down.to == box.y + box.height || down.to - down.from < 3) {
        return (Rect){0};
    }
    const uint8_t *row = inked_in_row(image, box, down.from + 1);
    Interval across = {0, box.width};
    while (across.from < across.to && row[across.from]) {
        across.from++;
    }
    while (across.from < across.to && row[across.to - 1]) {
        across.to--;
    }
    const Rect inside = {box.x + across.from, down.from, across.to - across.from,
                         down.to - down.from};
    return across.from > 0 && across.to < box.width ? rect_grown(inside, -1) : (Rect){0};
}

bool ink_image_enter_frame(InkImage *image) {
    const Rect page = inside_bands(image, image->drawing);
    if (page.width <= 0 || row_has_ink(image, page, page.y)) {
        return false;
    }
    InkImage inner = *image;
    locate_drawing(&inner, page, false);
    if (!ink_image_has_margins(&inner, page)) {
        return false;
    }
    *image = inner;
    return true;
}

bool ink_image_drop_captions(InkImage *image) {
    if (image->drawing.width > 0) {
        locate_drawing(image, image->padded, true);
    }
    return image->cropped;
}

bool ink_image_has_margins(const InkImage *image, Rect page) {
    const Rect surround = rect_grown(image->drawing, 1);
    return image->drawing.width > 0 && rect_equal(rect_common(surround, page), surround);
}

void ink_image_destroy(InkImage *image) {
    for (size_t i = 0; i < COUNT_OF(image->rows); i++) {
        free(image->rows[i]);
    }
}
