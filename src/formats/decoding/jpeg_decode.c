// Decodes a JPEG with libjpeg-turbo, whose own handlers would print, and exit on an error.
#include "formats/decoding/decoder.h"

#include <setjmp.h>
#include <string.h>

#include <jpeglib.h> // after stdio.h, which it needs

#include <jerror.h>

enum { EXIF_MARKER = JPEG_APP0 + 1, LONGEST_MARKER = 0xFFFF };

typedef struct {
    Decoder *decoder;
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr handlers;
    jmp_buf failure;
} JpegReader;

static void on_error(j_common_ptr jpeg) {
    JpegReader *reader = jpeg->client_data;
    const int code = jpeg->err->msg_code;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (code == JERR_OUT_OF_MEMORY) {
        FAIL_NO_MEMORY(reader->decoder->error);
    } else if (code == JERR_BAD_PRECISION || code == JERR_SOF_UNSUPPORTED) {
        FAIL(reader->decoder->error, "%s: this JPEG is of a rare kind (%s); save it as a PNG",
             reader->decoder->name, message);
    } else {
        decoder_fail(reader->decoder, code == JWRN_JPEG_EOF ? DECODER_ENDS_EARLY : message);
    }
    longjmp(reader->failure, 1);
}

// After most warnings libjpeg goes on with made-up pixels, so those count as errors. The ones
// listed here are about padding, or header fields that some cameras fill in wrongly.
static void on_message(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    const bool is_warning = level < 0;
    if (is_warning && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL) {
        on_error(jpeg);
    }
}

static Orientation find_orientation(const struct jpeg_decompress_struct *jpeg) {
    static const char prefix[6] = "Exif\0"; // XMP uses the same marker
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
        if (marker->data_length >= sizeof prefix &&
            memcmp(marker->data, prefix, sizeof prefix) == 0) {
            return orientation_from_exif(marker->data + sizeof prefix,
                                         marker->data_length - sizeof prefix);
        }
    }
    return (Orientation){0};
}

// JPEG files hold CMYK inverted, as Photoshop wrote it: 255 is no ink.
static void cmyk_to_rgba(uint8_t *pixels, size_t count) {
    for (uint8_t *pixel = pixels; pixel < pixels + 4 * count; pixel += 4) {
        for (size_t channel = 0; channel < 3; channel++) {
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
        }
        pixel[3] = UINT8_MAX;
    }
}

static bool read_pixels(JpegReader *reader) {
    Decoder *decoder = reader->decoder;
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, decoder->bytes, (unsigned long)decoder->size);
    jpeg_save_markers(jpeg, EXIF_MARKER, LONGEST_MARKER);
    jpeg_read_header(jpeg, TRUE);
    if (!decoder_allocate(decoder, jpeg->image_width, jpeg->image_height)) {
        return false;
    }
    decoder->orientation = find_orientation(jpeg);
    const bool cmyk = jpeg->out_color_space == JCS_CMYK;
    jpeg->out_color_space = cmyk ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row =
            &decoder->pixmap.pixels[(size_t)jpeg->output_scanline * jpeg->output_width * 4];
        jpeg_read_scanlines(jpeg, &row, 1);
        if (cmyk) {
            cmyk_to_rgba(row, jpeg->output_width);
        }
    }
    jpeg_finish_decompress(jpeg);
    return true;
}

static bool try_read_pixels(JpegReader *reader) {
    if (setjmp(reader->failure)) {
        return false;
    }
    return read_pixels(reader);
}

// stb_image must see only a JPEG that libjpeg has read to its end: version 2.27 writes past its
// arrays on a bad Huffman table, and later ones accept a file that is cut short. Where it refuses a
// sound file, libjpeg's pixels stay.
static bool prefer_stb_pixels(Decoder *decoder) {
    error_watch_memory();
    const bool decoded = error_blame_memory(stb_decode(decoder), decoder->error);
    return decoded || decoder->error->kind != ERROR_NO_MEMORY;
}

bool jpeg_decode(Decoder *decoder) {
    JpegReader reader = {.decoder = decoder};
    reader.jpeg.client_data = &reader;
    reader.jpeg.err = jpeg_std_error(&reader.handlers);
    reader.handlers.error_exit = on_error;
    reader.handlers.emit_message = on_message;
    const bool ok = try_read_pixels(&reader);
    jpeg_destroy_decompress(&reader.jpeg);
    return ok && (!decoder->options.stb_jpeg_pixels || prefer_stb_pixels(decoder));
}
