#include "formats/tracing/scan.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_CONTRAST = 24, MOST_CRISP_LEVELS = 3, CAPTION_GAP = 3 };

// Colour is as pale as the paper, or on grey paper a route would have edges of its own.
static Tone paper_tone(const Raster *raster) {
    for (int32_t tone = TONE_WHITE; tone < TONE_BLACK / 3; tone++) {
        if (raster->has_tone[tone]) {
            return (Tone)tone;
        }
    }
    return TONE_WHITE;
}

static uint8_t ink_of(Tone tone, Pen pen, Tone paper) {
    if (tone_hue(tone)) {
        const uint8_t floor = pen == PEN_DARK ? paper : 0;
        return pen == PEN_COLOUR ? TONE_BLACK : floor;
    }
    return pen == PEN_LIGHT ? (uint8_t)(TONE_BLACK - tone) : tone;
}

static void weigh_tones(Scan *scan, Pen pen) {
    const Tone paper = paper_tone(scan->raster);
    bool has_level[TONE_COUNT] = {0};
    scan->least_ink = UINT8_MAX;
    for (int32_t tone = 0; tone < TONE_COUNT; tone++) {
        const uint8_t ink = ink_of((Tone)tone, pen, paper);
        const Hue hue = tone_hue((Tone)tone);
        scan->ink[tone] = ink;
        if (scan->raster->has_tone[tone]) {
            scan->level_count += !has_level[ink];
            has_level[ink] = true;
            scan->least_ink = (uint8_t)min_i64(scan->least_ink, ink);
            scan->most_ink = (uint8_t)max_i64(scan->most_ink, ink);
            scan->has_colour |= pen == PEN_DARK && hue != HUE_NONE;
            scan->has_marks |= pen == PEN_DARK && hue != HUE_NONE && hue != HUE_OTHER;
        }
    }
    for (size_t tone = 0; tone < TONE_COUNT; tone++) {
        scan->is_inked[tone] = 3 * scan->ink[tone] > 2 * scan->least_ink + scan->most_ink;
    }
    scan->crisp = scan->level_count <= MOST_CRISP_LEVELS;
}

typedef struct {
    int64_t from, to;
} Stretch;

// The next stretch of inked lines at or after `from`, bridging gaps too narrow to part a caption.
static Stretch next_inked(const uint8_t *inked, int64_t from, int64_t count) {
    while (from < count && !inked[from]) {
        from++;
    }
    int64_t to = from;
    for (int64_t i = from; i < count && i < to + CAPTION_GAP; i++) {
        to = inked[i] ? i + 1 : to;
    }
    return (Stretch){from, to};
}

static void find_drawing(const uint8_t *inked, int64_t count, bool longest_only, Stretch *drawing,
                         Stretch *clearing) {
    Stretch longest = {0};
    Stretch all = next_inked(inked, 0, count);

    for (Stretch next = all; next.from < count; next = next_inked(inked, next.to, count)) {
        longest = next.to - next.from > longest.to - longest.from ? next : longest;

        all.to = next.to;
    }
    *drawing = longest_only ? longest : all;
    *clearing = *drawing;
    while (clearing->from > 0 && !inked[clearing->from - 1]) {
        clearing->from--;
    }
    while (clearing->to < count && !inked[clearing->to]) {
        clearing->to++;
    }
}

// Which pixels of a row of `page` are inked, as 0 or 1.
static const uint8_t *inked_in_row(const Scan *scan, Rect page, int64_t y) {
    raster_read_row(scan->raster, y, scan->is_inked, scan->rows[0]);
    return scan->rows[0] + page.x;
}

static bool row_has_ink(const Scan *scan, Rect page, int64_t y) {
    return memchr(inked_in_row(scan, page, y), 1, (size_t)page.width) != NULL;
}

static void locate_drawing(Scan *scan, Rect page, bool largest_only) {
    const RasterRow *rows = &scan->raster->rows[page.y];
    uint8_t *restrict inked = scan->rows[1];
    for (int64_t y = 0; y < page.height; y++) {
        inked[y] = y > 0 && rows[y].repeats ? inked[y - 1] : row_has_ink(scan, page, page.y + y);
    }
    Stretch down[2];
    find_drawing(inked, page.height, largest_only, &down[0], &down[1]);

    memset(inked, 0, (size_t)page.width);
    for (int64_t y = down[0].from; y < down[0].to; y++) {
        if (y == down[0].from || !rows[y].repeats) {
            const uint8_t *restrict row = inked_in_row(scan, page, page.y + y);
            for (int64_t x = 0; x < page.width; x++) {
                inked[x] |= row[x];
            }
        }
    }
    Stretch across[2];
    find_drawing(inked, page.width, largest_only, &across[0], &across[1]);
    Rect *boxes[] = {&scan->drawing, &scan->clearing};
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        *boxes[i] = (Rect){page.x + across[i].from, page.y + down[i].from,
                           across[i].to - across[i].from, down[i].to - down[i].from};
    }
    scan->lone = !rect_equal(scan->clearing, page);
}

bool scan_create(Scan *scan, const Raster *raster, Pen pen, Error *error) {
    *scan = (Scan){.raster = raster, .whole = {0, 0, raster->width, raster->height}};
    weigh_tones(scan, pen);
    for (size_t i = 0; i < COUNT_OF(scan->rows); i++) {
        scan->rows[i] = raster_row_buffer(max_i64(raster->width, raster->height));
        if (!scan->rows[i]) {
            return FAIL_NO_MEMORY(error);
        }
    }
    if (scan->most_ink - scan->least_ink >= LEAST_CONTRAST) {
        locate_drawing(scan, scan->whole, false);
    }
    return true;
}

static bool row_is_mostly_ink(const Scan *scan, Rect box, int64_t y) {
    const uint8_t *row = inked_in_row(scan, box, y);
    int64_t inked = 0;
    for (int64_t x = 0; x < box.width; x++) {
        inked += row[x];
    }
    return 16 * inked >= 15 * box.width;
}

// What the solid bands round `box` enclose, less a pixel for their blur. Empty unless there are
// four.
static Rect inside_bands(const Scan *scan, Rect box) {
    Stretch down = {box.y, box.y + box.height};
    while (down.from < down.to && row_is_mostly_ink(scan, box, down.from)) {
        down.from++;
    }
    while (down.from < down.to && row_is_mostly_ink(scan, box, down.to - 1)) {
        down.to--;
    }
    if (down.from == box.y || down.to == box.y + box.height || down.to - down.from < 3) {
        return (Rect){0};
    }
    const uint8_t *row = inked_in_row(scan, box, down.from + 1);
    Stretch across = {0, box.width};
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

bool scan_enter_frame(Scan *scan) {
    const Rect page = inside_bands(scan, scan->drawing);
    if (page.width <= 0 || row_has_ink(scan, page, page.y)) {
        return false;
    }
    Scan inner = *scan;
    locate_drawing(&inner, page, false);
    if (!scan_has_margins(&inner, page)) {
        return false;
    }
    *scan = inner;
    return true;
}

bool scan_drop_captions(Scan *scan) {
    if (scan->drawing.width > 0) {
        locate_drawing(scan, scan->clearing, true);
    }
    return scan->lone;
}

bool scan_has_margins(const Scan *scan, Rect page) {
    const Rect surround = rect_grown(scan->drawing, 1);
    return scan->drawing.width > 0 && rect_equal(rect_common(surround, page), surround);
}

void scan_destroy(Scan *scan) {
    for (size_t i = 0; i < COUNT_OF(scan->rows); i++) {
        free(scan->rows[i]);
    }
}
