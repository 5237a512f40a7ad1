#include "formats/scan.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_CONTRAST = 24, MOST_CRISP_LEVELS = 3, CAPTION_GAP = 3, SLANT_ROWS = 512 };

static uint8_t ink_of(Tone tone, Pen pen) {
    if (tone_hue(tone)) {
        return pen == PEN_COLOUR ? TONE_BLACK : 0;
    }
    return pen == PEN_LIGHT ? (uint8_t)(TONE_BLACK - tone) : tone;
}

static void weigh_tones(Scan *scan, Pen pen) {
    bool has_level[TONE_COUNT] = {0};
    scan->least_ink = UINT8_MAX;
    for (int32_t tone = 0; tone < TONE_COUNT; tone++) {
        const uint8_t ink = ink_of((Tone)tone, pen);
        const Hue hue = tone_hue((Tone)tone);
        scan->ink[tone] = ink;
        if (scan->raster->has_tone[tone]) {
            scan->level_count += !has_level[ink];
            has_level[ink] = true;
            scan->least_ink = (uint8_t)min_i64(scan->least_ink, ink);
            scan->most_ink = (uint8_t)max_i64(scan->most_ink, ink);
            scan->has_marks |= pen != PEN_COLOUR && hue != HUE_NONE && hue != HUE_OTHER;
        }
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

// Picks the longest stretch if it outweighs the rest together, and else keeps them all.
static void find_drawing(const uint8_t *inked, int64_t count, Stretch *drawing, Stretch *clearing) {
    Stretch longest = {0};
    Stretch all = next_inked(inked, 0, count);
    int64_t total = 0;
    for (Stretch next = all; next.from < count; next = next_inked(inked, next.to, count)) {
        longest = next.to - next.from > longest.to - longest.from ? next : longest;
        total += next.to - next.from;
        all.to = next.to;
    }
    *drawing = 3 * (longest.to - longest.from) >= 2 * total ? longest : all;
    *clearing = *drawing;
    while (clearing->from > 0 && !inked[clearing->from - 1]) {
        clearing->from--;
    }
    while (clearing->to < count && !inked[clearing->to]) {
        clearing->to++;
    }
}

static void locate_drawing(Scan *scan, uint8_t *inked_rows) {
    const Raster *raster = scan->raster;
    const int64_t width = raster->width;
    uint8_t is_ink[TONE_COUNT];
    for (size_t tone = 0; tone < TONE_COUNT; tone++) {
        is_ink[tone] = 3 * scan->ink[tone] > 2 * scan->least_ink + scan->most_ink;
    }
    uint8_t *restrict row = scan->rows[0];
    for (int64_t y = 0; y < raster->height; y++) {
        if (!raster->rows[y].repeats) {
            raster_read_row(raster, y, is_ink, row);
        }
        inked_rows[y] = memchr(row, 1, (size_t)width) != NULL;
    }
    Stretch down[2];
    find_drawing(inked_rows, raster->height, &down[0], &down[1]);

    uint8_t *restrict inked_columns = scan->rows[1];
    for (int64_t y = down[0].from; y < down[0].to; y++) {
        if (!raster->rows[y].repeats) {
            raster_read_row(raster, y, is_ink, row);
            for (int64_t x = 0; x < width; x++) {
                inked_columns[x] |= row[x];
            }
        }
    }
    Stretch across[2];
    find_drawing(inked_columns, width, &across[0], &across[1]);
    Rect *boxes[] = {&scan->drawing, &scan->clearing};
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        *boxes[i] = (Rect){across[i].from, down[i].from, across[i].to - across[i].from,
                           down[i].to - down[i].from};
    }
    scan->has_caption = !rect_equal(scan->clearing, scan->whole);
}

bool scan_create(Scan *scan, const Raster *raster, Pen pen, Error *error) {
    *scan = (Scan){.raster = raster, .whole = {0, 0, raster->width, raster->height}};
    weigh_tones(scan, pen);
    uint8_t *inked_rows = raster_row_buffer(raster->height);
    bool ok = inked_rows != NULL;
    for (size_t i = 0; i < COUNT_OF(scan->rows); i++) {
        scan->rows[i] = raster_row_buffer(raster->width);
        ok = ok && scan->rows[i];
    }
    if (ok && scan->most_ink - scan->least_ink >= LEAST_CONTRAST) {
        locate_drawing(scan, inked_rows);
    }
    free(inked_rows);
    return ok || FAIL_NO_MEMORY(error);
}

void scan_destroy(Scan *scan) {
    for (size_t i = 0; i < COUNT_OF(scan->rows); i++) {
        free(scan->rows[i]);
    }
}

static int64_t common_divisor(int64_t a, int64_t b) {
    while (b != 0) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

int64_t scan_block_side(const Scan *scan, Rect box) {
    const Tone *row = scan->rows[0] + box.x;
    Tone *above = scan->rows[1];
    int64_t side = common_divisor(box.width, box.height);
    for (int64_t y = 0; side > 1 && y < box.height; y++) {
        if (y > 0 && scan->raster->rows[box.y + y].repeats) {
            continue;
        }
        raster_read_row(scan->raster, box.y + y, NULL, scan->rows[0]);
        if (y > 0 && memcmp(row, above, (size_t)box.width) != 0) {
            side = common_divisor(side, y);
        }
        for (int64_t x = 1; x < box.width; x++) {
            side = row[x] != row[x - 1] ? common_divisor(side, x) : side;
        }
        memcpy(above, row, (size_t)box.width);
    }
    return side;
}

bool scan_has_block_patches(const Scan *scan, Rect box, int64_t side) {
    const bool *has_tone = scan->raster->has_tone;
    const Tone start = hue_tone(HUE_PURE_GREEN);
    if (!scan->crisp || !scan->has_marks || !has_tone[start] || !has_tone[hue_tone(HUE_PURE_RED)] ||
        has_tone[hue_tone(HUE_PALE_GREEN)]) {
        return false;
    }
    int64_t starts = 0;
    for (int64_t y = box.y; y < box.y + box.height; y += side) {
        raster_read_row(scan->raster, y, NULL, scan->rows[0]);
        for (int64_t x = box.x; x < box.x + box.width; x += side) {
            starts += scan->rows[0][x] == start;
        }
    }
    return starts == 1;
}

// Scharr's operator, which favours no direction, as a complex number.
static double complex gradient_at(uint8_t *const rows[3], int64_t x) {
    const int32_t falling = rows[2][x + 1] - rows[0][x - 1];
    const int32_t rising = rows[0][x + 1] - rows[2][x - 1];
    return CMPLX(3 * (falling + rising) + 10 * (rows[1][x + 1] - rows[1][x - 1]),
                 3 * (falling - rising) + 10 * (rows[2][x] - rows[0][x]));
}

// Directions that are multiples of 60 degrees agree once their angles are multiplied by six, and
// multiples of 90 degrees once multiplied by four.
bool scan_looks_hexagonal(const Scan *scan) {
    const Rect box = scan->drawing;
    double complex fourfold = 0;
    double complex sixfold = 0;
    double total = 0;
    double squares = 0;
    for (int64_t y = box.y + 1; y < box.y + box.height - 1; y += box.height / SLANT_ROWS + 1) {
        for (int64_t i = 0; i < 3; i++) {
            raster_read_row(scan->raster, y - 1 + i, scan->ink, scan->rows[i]);
        }
        for (int64_t x = box.x + 1; x < box.x + box.width - 1; x++) {
            const double complex gradient = gradient_at(scan->rows, x);
            const double weight = creal(gradient * conj(gradient));
            if (weight > 0) {
                const double complex twice = gradient * gradient / weight;
                fourfold += weight * twice * twice;
                sixfold += weight * twice * twice * twice;
                total += weight;
                squares += weight * weight;
            }
        }
    }
    const double chance = 2 * sqrt(squares); // what a few pixels may show by luck
    return cabs(sixfold) > 0.25 * total + chance && cabs(sixfold) > 1.25 * cabs(fourfold);
}
