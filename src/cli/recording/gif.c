#include "cli/recording/gif.h"

#include "base/memory.h"
#include "cli/interrupt.h"
#include "cli/recording/quantiser.h"
#include "maze/grid.h"

#include <assert.h>
#include <gif_lib.h>
#include <math.h>
#include <stdlib.h>

// The largest colour errors that go unnoticed, in the units of rgb_distance().
enum { UNSEEN_WHERE_SMOOTH = 14, UNSEEN_WHERE_ROUGH = 150 };

enum { SHORTEST_DELAY = 2 }; // in hundredths of a second; browsers take any less to mean 10

struct Gif {
    Output *output;
    GifFileType *encoder;
    Quantiser *quantiser;
    size_t width, height;
    Rgb *stored; // each pixel's true colour when it was last stored

    // The latest picture is held here, since its duration is known only when a different one
    // arrives.
    uint8_t *indices;
    GifPalette palette;
    Rect changed;
    uint64_t picture_count;
    int64_t hundredths_written;
};

static int write_bytes(GifFileType *encoder, const GifByteType *bytes, int size) {
    output_write(encoder->UserData, bytes, (size_t)size);
    return size; // output_close() names any failure
}

static bool write_header(Gif *gif) {
    static const char looper[] = "NETSCAPE2.0";
    static const uint8_t for_ever[] = {1, 0, 0};
    GifFileType *encoder = gif->encoder = EGifOpen(gif->output, write_bytes, NULL);
    if (!encoder) {
        return false;
    }
    EGifSetGifVersion(encoder, true);
    return EGifPutScreenDesc(encoder, (int)gif->width, (int)gif->height, 8, 0, NULL) &&
           EGifPutExtensionLeader(encoder, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(encoder, sizeof looper - 1, looper) &&
           EGifPutExtensionBlock(encoder, sizeof for_ever, for_ever) &&
           EGifPutExtensionTrailer(encoder);
}

Gif *gif_open(const char *path, int32_t width, int32_t height, Error *error) {
    Gif *gif = calloc(1, sizeof *gif);
    Output *output = gif || FAIL_NO_MEMORY(error) ? interrupt_open_output(path, error) : NULL;
    if (!gif || !output) {
        free(gif);
        return NULL;
    }
    const uint64_t area = (uint64_t)width * (uint64_t)height;
    *gif = (Gif){.output = output,
                 .quantiser = quantiser_create(),
                 .width = (size_t)width,
                 .height = (size_t)height,
                 .stored = memory_zeroed(area, sizeof(Rgb)),
                 .indices = memory_zeroed(area, 1)};
    if (!gif->quantiser || !gif->stored || !gif->indices || !write_header(gif)) {
        gif_close(gif, 0, FAIL_NO_MEMORY(error), error);
        return NULL;
    }
    return gif;
}

// Each delay makes up for the rounding of those before it.
static bool write_delay(Gif *gif, double until_seconds) {
    const int64_t delay = clamp_i64(llround(until_seconds * 100) - gif->hundredths_written,
                                    SHORTEST_DELAY, UINT16_MAX);
    gif->hundredths_written += delay;
    const GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = (int)delay,
        .TransparentColor = gif->picture_count > 1 ? gif->palette.count : NO_TRANSPARENT_COLOR};
    GifByteType bytes[4];
    const size_t size = EGifGCBToExtension(&control, bytes);
    return EGifPutExtension(gif->encoder, GRAPHICS_EXT_FUNC_CODE, (int)size, bytes);
}

static bool write_waiting(Gif *gif, double until_seconds, Error *error) {
    GifColorType colours[MOST_GIF_COLOURS + 1] = {0};
    for (size_t i = 0; i < gif->palette.count; i++) {
        const uint8_t *channels = gif->palette.colours[i].channels;
        colours[i] = (GifColorType){channels[0], channels[1], channels[2]};
    }
    const int bits = GifBitSize(gif->palette.count + 1);
    assert(bits <= 8); // one index is kept for transparency
    const ColorMapObject table = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    const Rect box = gif->changed;
    bool ok = write_delay(gif, until_seconds) &&
              EGifPutImageDesc(gif->encoder, (int)box.x, (int)box.y, (int)box.width,
                               (int)box.height, false, &table);
    for (int64_t y = box.y; ok && y < box.y + box.height; y++) {
        ok = EGifPutLine(gif->encoder, &gif->indices[(size_t)y * gif->width + (size_t)box.x],
                         (int)box.width);
    }
    return ok || FAIL_NO_MEMORY(error);
}

static Rgb pixel_at(const Gif *gif, const uint8_t *pixels, size_t x, size_t y) {
    const uint8_t *pixel = &pixels[4 * ((gif->height - 1 - y) * gif->width + x)];
    return (Rgb){{pixel[0], pixel[1], pixel[2]}};
}

// How large a colour error would go unnoticed at a pixel. A rough texture such as stone hides an
// error that would show as a streak in the sky.
static int32_t unseen_error(const Gif *gif, const uint8_t *pixels, size_t x, size_t y) {
    const int32_t contrast = rgb_distance(pixel_at(gif, pixels, x, y),
                                          pixel_at(gif, pixels, x ? x - 1 : 0, y ? y - 1 : 0));
    return (int32_t)min_i64(UNSEEN_WHERE_SMOOTH + 2 * contrast, UNSEEN_WHERE_ROUGH);
}

static bool has_changed(const Gif *gif, const uint8_t *pixels, size_t x, size_t y) {
    const int32_t change =
        rgb_distance(gif->stored[y * gif->width + x], pixel_at(gif, pixels, x, y));
    return gif->picture_count == 0 ||
           (change > UNSEEN_WHERE_SMOOTH && change > unseen_error(gif, pixels, x, y));
}

// Ordered dithering, fixed to the screen. Error diffusion would shimmer from frame to frame.
static Rgb dithered(Rgb colour, size_t x, size_t y) {
    static const int8_t offsets[2][2] = {{-3, 1}, {3, -1}};
    for (size_t i = 0; i < 3; i++) {
        colour.channels[i] = (uint8_t)clamp_i64(colour.channels[i] + offsets[y % 2][x % 2], 0, 255);
    }
    return colour;
}

// Runs of one index compress well, so a pixel takes its neighbour's where that would not show.
static void store_changes(Gif *gif, const uint8_t *pixels) {
    uint8_t index = 0;
    for (size_t y = 0, at = 0; y < gif->height; y++) {
        for (size_t x = 0; x < gif->width; x++, at++) {
            const Rgb colour = pixel_at(gif, pixels, x, y);
            if (!has_changed(gif, pixels, x, y)) {
                gif->indices[at] = (uint8_t)gif->palette.count;
                continue;
            }
            const Rgb wanted = dithered(colour, x, y);
            if (rgb_distance(gif->palette.colours[index], wanted) >
                unseen_error(gif, pixels, x, y)) {
                index = quantiser_nearest(gif->quantiser, wanted);
            }
            gif->stored[at] = colour;
            gif->indices[at] = index;
        }
    }
}

// Counts the colours of the pixels that have changed, and returns their bounding box.
static Rect count_changes(const Gif *gif, const uint8_t *pixels) {
    Cell first = {INT64_MAX, INT64_MAX};
    Cell last = {0, 0};
    for (size_t y = 0; y < gif->height; y++) {
        for (size_t x = 0; x < gif->width; x++) {
            if (has_changed(gif, pixels, x, y)) {
                quantiser_count(gif->quantiser, pixel_at(gif, pixels, x, y));
                first = (Cell){min_i64(first.x, (int64_t)x), min_i64(first.y, (int64_t)y)};
                last = (Cell){max_i64(last.x, (int64_t)x), (int64_t)y};
            }
        }
    }
    return (Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

bool gif_add(Gif *gif, const uint8_t *pixels, double seconds, Error *error) {
    const Rect changed = count_changes(gif, pixels);
    const GifPalette *palette = quantiser_choose(gif->quantiser);
    if (palette->count == 0) {
        return true;
    }
    if (gif->picture_count > 0 && !write_waiting(gif, seconds, error)) {
        return false;
    }
    gif->palette = *palette;
    gif->changed = changed;
    store_changes(gif, pixels);
    gif->picture_count++;
    return true;
}

bool gif_has_failed(const Gif *gif) {
    return output_failed(gif->output);
}

bool gif_close(Gif *gif, double seconds, bool complete, Error *error) {
    complete = complete && write_waiting(gif, seconds, error);
    EGifCloseFile(gif->encoder, NULL);
    complete = output_close(gif->output, complete, error);
    free(gif->quantiser);
    free(gif->stored);
    free(gif->indices);
    free(gif);
    return complete;
}
