#include "render/context.h"

#include "base/memory.h"
#include "base/output.h"

#include <glad/gl.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

bool context_is_software(void) {
    static const char *const signs[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                        "Basic Render"};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (strstr(context_renderer_name(), signs[i])) {
            return true;
        }
    }
    return false;
}

void context_finish(void) {
    glFinish();
}

uint8_t *context_read_pixels(int32_t width, int32_t height, Error *error) {
    uint8_t *pixels = memory_zeroed((uint64_t)width * (uint64_t)height, 4);
    if (!pixels) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return pixels;
}

static bool write_png(const uint8_t *rgb, int32_t width, int32_t height, Output *output,
                      Error *error) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *encoded = malloc(size);
    // A negative stride means that the bottom row comes first.
    const bool ok =
        encoded && png_image_write_to_memory(&image, encoded, &size, 0, rgb, -3 * width, NULL);
    if (ok) {
        output_write(output, encoded, size);
    }
    free(encoded);
    return ok || FAIL_NO_MEMORY(error);
}

bool context_write_picture(int32_t width, int32_t height, Output *output, Error *error) {
    uint8_t *pixels = context_read_pixels(width, height, error);
    if (!pixels) {
        return false;
    }
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
        memmove(&pixels[3 * i], &pixels[4 * i], 3);
    }
    const bool ok = write_png(pixels, width, height, output, error);
    free(pixels);
    return ok;
}

bool context_save_picture(int32_t width, int32_t height, const char *path, Error *error) {
    Output *output = output_open(path, error);
    return output &&
           output_close(output, context_write_picture(width, height, output, error), error);
}
