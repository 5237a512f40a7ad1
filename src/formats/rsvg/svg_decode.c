// Draws an SVG with librsvg. That brings some forty other libraries with it, so it is loaded only
// here, and no other command waits for them.
//
// librsvg is given the file's bytes and no address for them. Without one, it loads nothing that the
// drawing refers to, except the `data:` addresses that hold their own content.
#include "formats/decoding/decoder.h"

#include <cairo.h>
#include <dlfcn.h>
#include <string.h>

// A small drawing may count in cells and not in pixels, so it is enlarged by a whole number.
enum { LEAST_LONG_SIDE = 512, ENLARGED_SIDE = 1024 };

// These mirror GError, RsvgDimensionData and RsvgRectangle, which are part of a stable ABI.
typedef struct {
    uint32_t domain;
    int code;
    char *message;
} Fault;

typedef struct {
    int width, height;
    double exact_width, exact_height;
} Dimensions;

typedef struct {
    double x, y, width, height;
} Viewport;

typedef struct {
    void *(*parse)(const uint8_t *bytes, size_t size, Fault **fault);
    void (*set_dpi)(void *drawing, double dpi);
    void (*measure)(void *drawing, Dimensions *dimensions);
    int (*render)(void *drawing, cairo_t *cairo, const Viewport *viewport, Fault **fault);
    void (*release)(void *drawing);
    void (*release_fault)(Fault *fault);
} Rsvg;

static bool find(void *library, const char *name, void *function) {
    void *address = dlsym(library, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

// The library is never closed, since GLib cannot be unloaded.
static bool load(Rsvg *rsvg) {
    void *library = dlopen("librsvg-2.so.2", RTLD_LAZY);
    return library && find(library, "rsvg_handle_new_from_data", &rsvg->parse) &&
           find(library, "rsvg_handle_set_dpi", &rsvg->set_dpi) &&
           find(library, "rsvg_handle_get_dimensions", &rsvg->measure) &&
           find(library, "rsvg_handle_render_document", &rsvg->render) &&
           find(library, "g_object_unref", &rsvg->release) &&
           find(library, "g_error_free", &rsvg->release_fault);
}

static bool report(const Decoder *decoder, const Rsvg *rsvg, Fault *fault) {
    char reason[160];
    snprintf(reason, sizeof reason, "%.*s", fault ? (int)strcspn(fault->message, "\n") : 0,
             fault ? fault->message : "");
    if (fault) {
        rsvg->release_fault(fault);
    }
    return decoder_fail(decoder, reason);
}

// cairo keeps each pixel as one number, with blue in its low byte.
static void reorder_channels(Pixmap pixmap) {
    for (int64_t i = 0; i < (int64_t)pixmap.width * pixmap.height; i++) {
        uint32_t pixel = 0;
        memcpy(&pixel, &pixmap.pixels[i * 4], sizeof pixel);
        memcpy(&pixmap.pixels[i * 4],
               (uint8_t[]){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel, 255}, 4);
    }
}

static bool draw(Decoder *decoder, const Rsvg *rsvg, void *drawing) {
    enum { CSS_PIXELS_AN_INCH = 96 };
    Dimensions size = {0};
    rsvg->set_dpi(drawing, CSS_PIXELS_AN_INCH);
    rsvg->measure(drawing, &size);
    const int64_t side = max_i64(1, max_i64(size.width, size.height));
    const int64_t zoom = side < LEAST_LONG_SIDE ? divide_up(ENLARGED_SIDE, side) : 1;
    if (!decoder_allocate(decoder, size.width * zoom, size.height * zoom)) {
        return false;
    }
    const Pixmap pixmap = decoder->pixmap;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        pixmap.pixels, CAIRO_FORMAT_ARGB32, pixmap.width, pixmap.height, pixmap.width * 4);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    cairo_scale(cairo, (double)zoom, (double)zoom);
    Fault *fault = NULL;
    const bool ok =
        cairo_status(cairo) != CAIRO_STATUS_SUCCESS
            ? decoder_fail(decoder, cairo_status_to_string(cairo_status(cairo)))
            : rsvg->render(drawing, cairo, &(Viewport){0, 0, size.width, size.height}, &fault) ||
                  report(decoder, rsvg, fault);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    reorder_channels(pixmap);
    return ok;
}

bool svg_decode(Decoder *decoder) {
    Rsvg rsvg;
    if (!load(&rsvg)) {
        return FAIL_AS(decoder->error, ERROR_NOT_A_MAZE,
                       "%s: opening an SVG drawing needs librsvg 2.46 or later; install that "
                       "(librsvg2-2), or save the drawing as a PNG",
                       decoder->name);
    }
    Fault *fault = NULL;
    void *drawing = rsvg.parse(decoder->bytes, decoder->size, &fault);
    if (!drawing) {
        return report(decoder, &rsvg, fault);
    }
    const bool ok = draw(decoder, &rsvg, drawing);
    rsvg.release(drawing);
    return ok;
}
