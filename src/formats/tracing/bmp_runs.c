#include "formats/tracing/bmp_runs.h"

#include <string.h>

// Where the header's fields lie.
enum { PIXELS_AT = 10, INFO_SIZE = 14, WIDTH = 18, HEIGHT = 22, DEPTH = 28, METHOD = 30, END = 54 };

// What a run of no length means. Any other code counts the pixels that follow one by one.
enum { END_ROW, END_PICTURE, JUMP };

typedef struct {
    Tone *tones;
    int64_t width, height;
    int64_t x, y; // from the bottom left
    bool nibbles;
    Tone palette[256];
} Canvas;

static int64_t field(const uint8_t *bytes, size_t at) {
    return bytes[at] | bytes[at + 1] << 8 | bytes[at + 2] << 16 | (int64_t)bytes[at + 3] << 24;
}

bool bmp_runs_size(const uint8_t *bytes, size_t size, int *width, int *height) {
    if (size < END || bytes[0] != 'B' || field(bytes, INFO_SIZE) < END - INFO_SIZE ||
        field(bytes, WIDTH) > INT32_MAX || field(bytes, HEIGHT) > INT32_MAX) {
        return false;
    }
    *width = (int)field(bytes, WIDTH);
    *height = (int)field(bytes, HEIGHT);
    return (field(bytes, METHOD) == 1 && bytes[DEPTH] == 8) ||
           (field(bytes, METHOD) == 2 && bytes[DEPTH] == 4);
}

// The indices advance by `step`: 0 for a run. Rows are padded, so some fall off the canvas.
static void paint(Canvas *canvas, const uint8_t *indices, int64_t step, int64_t count) {
    for (int64_t i = 0; i < count; i++, canvas->x++) {
        const uint8_t byte = indices[step * (i >> canvas->nibbles)];
        const int32_t index = canvas->nibbles ? byte >> (1 - i % 2) * 4 & 15 : byte;
        if (canvas->x < canvas->width) {
            canvas->tones[(canvas->height - 1 - canvas->y) * canvas->width + canvas->x] =
                canvas->palette[index];
        }
    }
}

bool bmp_runs_decode(const uint8_t *bytes, size_t size, Tone *tones) {
    Canvas canvas = {tones, field(bytes, WIDTH), field(bytes, HEIGHT),
                     .nibbles = bytes[DEPTH] == 4};
    const int64_t end = (int64_t)size;
    int64_t at = INFO_SIZE + field(bytes, INFO_SIZE);
    for (size_t i = 0; i < COUNT_OF(canvas.palette) && at + 4 <= end; i++, at += 4) {
        canvas.palette[i] = tone_of(bytes[at + 2], bytes[at + 1], bytes[at], UINT8_MAX);
    }
    memset(tones, canvas.palette[0], (size_t)(canvas.width * canvas.height));
    for (at = field(bytes, PIXELS_AT); canvas.y < canvas.height && at + 2 <= end;) {
        const uint8_t count = bytes[at];
        const uint8_t code = bytes[at + 1];
        const int64_t listed = canvas.nibbles ? (code + 1) / 2 : code; // in bytes
        at += 2;
        if (count > 0) {
            paint(&canvas, &code, 0, count);
        } else if (code == END_ROW || code == END_PICTURE) {
            canvas.x = 0;
            canvas.y = code == END_ROW ? canvas.y + 1 : canvas.height;
        } else if (code == JUMP && at + 2 <= end) {
            canvas.x += bytes[at++];
            canvas.y += bytes[at++];
        } else if (code > JUMP && at + listed <= end) {
            paint(&canvas, &bytes[at], 1, code);
            at += listed + listed % 2;
        } else {
            return false;
        }
    }
    return canvas.y >= canvas.height;
}
