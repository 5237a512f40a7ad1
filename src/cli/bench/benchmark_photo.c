// Times reading a photo of a maze and solving it. The photo is made first, from a drawing that is
// seen in perspective, with a shadow and noise, and saved as a JPEG.
#include "base/memory.h"
#include "base/random.h"
#include "cli/bench/benchmarks.h"
#include "cli/bench/scratch_path.h"
#include "formats/decoding/pixmap.h"

#include <stb_image_write.h>
#include <stdlib.h>

enum { CHANNELS = 3, JPEG_QUALITY = 85 };

static bool draw_page(const Recipe *recipe, const char *path, Pixmap *page, Error *error) {
    Input input;
    if (!benchmark_write_picture(recipe, STYLE_LINES, 24, path, error) ||
        !input_open(&input, path, error)) {
        return false;
    }
    const PixmapOptions options = {
        .most_bytes = 1 << 28, .most_pixels_log2 = 26, .limit_advice = ""};
    const bool ok = pixmap_read(&input, options, page, error);
    input_close(&input);
    return ok;
}

static void expose(Pixmap page, Pixmap photo) {
    const double side = photo.height;
    const Vec2d corners[] = {{0.3 * side, 0.12 * side},
                             {1.02 * side, 0.06 * side},
                             {1.16 * side, 0.86 * side},
                             {0.24 * side, 0.95 * side}};
    const Homography to_photo = homography_of_square(corners);
    const Homography to_page = homography_inverse(&to_photo);
    static const uint8_t paper[CHANNELS] = {UINT8_MAX, UINT8_MAX, UINT8_MAX};
    for (int64_t i = 0; i < (int64_t)photo.width * photo.height; i++) {
        const Cell at = {i % photo.width, i / photo.width};
        const Vec2d seen = homography_apply(&to_page, (Vec2d){(double)at.x, (double)at.y});
        const bool on_page = fmin(seen.x, seen.y) >= 0 && fmax(seen.x, seen.y) < 1;
        const uint8_t *ink = on_page
                                 ? &page.pixels[4 * ((int64_t)(seen.y * page.height) * page.width +
                                                     (int64_t)(seen.x * page.width))]
                                 : paper;
        const double light =
            0.85 - 0.4 * fmin(fmax(8 * ((double)(at.x + at.y) / side - 1.2), 0), 1);
        for (int64_t channel = 0; channel < CHANNELS; channel++) {
            photo.pixels[CHANNELS * i + channel] =
                (uint8_t)(light * ink[channel] + (double)(random_mix((uint64_t)i) % 16));
        }
    }
}

static void on_bytes(void *output, void *bytes, int size) {
    output_write(output, bytes, (size_t)size);
}

static bool write_photo(const Recipe *recipe, int32_t width, const char *path, Error *error) {
    Pixmap page = {0};
    const Pixmap photo = {memory_zeroed((uint64_t)width * (uint64_t)width * 3 / 4, CHANNELS), width,
                          width * 3 / 4};
    const bool drawn =
        (photo.pixels || FAIL_NO_MEMORY(error)) && draw_page(recipe, path, &page, error);
    Output *output = drawn ? output_open(path, error) : NULL;
    bool ok = output != NULL;
    if (ok) {
        expose(page, photo);
        ok = stbi_write_jpg_to_func(on_bytes, output, photo.width, photo.height, CHANNELS,
                                    photo.pixels, JPEG_QUALITY) ||
             FAIL(error, "cannot make the JPEG");
        ok = output_close(output, ok, error);
    }
    free(page.pixels);
    free(photo.pixels);
    return ok;
}

static bool measure_photo_of_width(int32_t width, const Recipe *recipe, Sample *sample,
                                   Error *error) {
    const ScratchPath scratch = benchmark_scratch_path("jpg");
    const bool ok = write_photo(recipe, width, scratch.text, error) &&
                    benchmark_read_and_solve(scratch.text, sample, error);
    remove(scratch.text);
    return ok;
}

bool measure_photo(const Benchmark *benchmark, const Recipe *recipe, Sample *sample, Error *error) {
    (void)benchmark;
    return measure_photo_of_width(4032, recipe, sample, error);
}

bool measure_small_photo(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                         Error *error) {
    (void)benchmark;
    return measure_photo_of_width(2016, recipe, sample, error);
}
