// Writes a maze as a palette PNG. Its pixels are one zlib stream, which libpng could only compress
// on one thread. Here each strip is deflated by itself and ended on a whole byte, so that the
// results can simply be put end to end, as a chunk each.
#include "formats/pixels/strips.h"

#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    LONGEST_SIDE = INT32_MAX,
    COLOUR_TYPE_PALETTE = 3,
    COMPRESSION_LEVEL = 5,
    MEMORY_LEVEL = 8, // zlib's default
    FLUSH_BYTES = 16, // more than a flush adds to deflateBound()
    BYTES_A_REPORT = 1 << 19,
};

typedef struct {
    const Picture *picture;
    Output *output;
    uint32_t adler; // zlib's checksum of all the strips written so far
} Encoder;

typedef struct {
    size_t raw_size;
    uint32_t adler; // of the raw bytes
    uint32_t crc;   // of the chunk
    size_t size;
    uint8_t bytes[];
} DeflatedStrip;

static void store_big_endian(uint8_t bytes[4], uint32_t number) {
    for (size_t i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(number >> (24 - 8 * i));
    }
}

static uint32_t chunk_crc(const char *type, const uint8_t *bytes, size_t size) {
    return (uint32_t)crc32_z(crc32_z(0, (const uint8_t *)type, 4), bytes, size);
}

static void write_chunk_with_crc(Output *output, const char *type, const uint8_t *bytes,
                                 size_t size, uint32_t crc) {
    uint8_t number[4];
    store_big_endian(number, (uint32_t)size);
    output_write(output, number, sizeof number);
    output_write(output, type, 4);
    output_write(output, bytes, size);
    store_big_endian(number, crc);
    output_write(output, number, sizeof number);
}

static void write_chunk(Output *output, const char *type, const uint8_t *bytes, size_t size) {
    write_chunk_with_crc(output, type, bytes, size, chunk_crc(type, bytes, size));
}

static void write_header(const Picture *picture, Output *output) {
    output_write(output, "\x89PNG\r\n\x1A\n", 8);
    uint8_t header[13] = {[8] = (uint8_t)picture->depth, [9] = COLOUR_TYPE_PALETTE};
    store_big_endian(&header[0], (uint32_t)picture->frame.width);
    store_big_endian(&header[4], (uint32_t)picture->frame.height);
    write_chunk(output, "IHDR", header, sizeof header);

    PaletteColour palette[PALETTE_SIZE];
    for (int32_t i = 0; i < PALETTE_SIZE; i++) {
        palette[i] = palette_index_colour(i);
    }
    write_chunk(output, "PLTE", (const uint8_t *)palette, sizeof palette[0] << picture->depth);

    static const uint8_t zlib_header[] = {0x78, 0x5E}; // deflate, with a window of 32 KiB
    write_chunk(output, "IDAT", zlib_header, sizeof zlib_header);
}

static void write_end(const Encoder *encoder) {
    uint8_t zlib_end[6] = {0x03, 0x00}; // an empty last block, then the checksum
    store_big_endian(&zlib_end[2], encoder->adler);
    write_chunk(encoder->output, "IDAT", zlib_end, sizeof zlib_end);
    write_chunk(encoder->output, "IEND", zlib_end, 0);
}

// The stream's output must have room for it all.
static bool deflate_all(z_stream *stream, const uint8_t *bytes, size_t size, Progress progress,
                        Error *error) {
    stream->next_in = bytes;
    for (size_t done = 0; done < size;) {
        stream->avail_in = (uInt)min_i64((int64_t)(size - done), BYTES_A_REPORT);
        done += stream->avail_in;
        if (deflate(stream, done < size ? Z_NO_FLUSH : Z_SYNC_FLUSH) != Z_OK ||
            stream->avail_out == 0) {
            return FAIL(error, "cannot make the PNG: zlib could not compress it");
        }
        if (!progress_report(progress, done, size)) {
            return FAIL_STOPPED(error);
        }
    }
    return true;
}

static void *deflate_strip(const void *context, const Strip *strip, Progress progress,
                           Error *error) {
    const Encoder *encoder = context;
    // At one pixel a block a maze is close to noise, and looking for repeats gains nothing.
    const int strategy = encoder->picture->blocks.scale == 1 ? Z_HUFFMAN_ONLY : Z_DEFAULT_STRATEGY;
    z_stream stream = {0};
    // A negative window size leaves out zlib's header and checksum.
    if (deflateInit2(&stream, COMPRESSION_LEVEL, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL, strategy) !=
        Z_OK) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    const size_t raw_size = (size_t)(strip->row_bytes * strip->pixels.height);
    stream.avail_out = (uInt)deflateBound(&stream, (uLong)raw_size) + FLUSH_BYTES;
    DeflatedStrip *deflated = malloc(sizeof *deflated + stream.avail_out);
    stream.next_out = deflated ? deflated->bytes : NULL;
    const bool ok = (deflated || FAIL_NO_MEMORY(error)) &&
                    deflate_all(&stream, strip->bytes, raw_size, progress, error);
    deflateEnd(&stream);
    if (!ok) {
        free(deflated);
        return NULL;
    }
    deflated->raw_size = raw_size;
    deflated->adler = (uint32_t)adler32_z(1, strip->bytes, raw_size);
    deflated->size = stream.total_out;
    deflated->crc = chunk_crc("IDAT", deflated->bytes, deflated->size);
    return deflated;
}

static bool write_strip(void *context, const void *encoded, Error *error) {
    (void)error;
    Encoder *encoder = context;
    const DeflatedStrip *strip = encoded;
    encoder->adler =
        (uint32_t)adler32_combine(encoder->adler, strip->adler, (z_off_t)strip->raw_size);
    write_chunk_with_crc(encoder->output, "IDAT", strip->bytes, strip->size, strip->crc);
    return !output_failed(encoder->output);
}

bool png_picture_forecast(const Export *export, double *bytes, Error *error) {
    return picture_forecast(export, LONGEST_SIDE, bytes, error);
}

bool png_picture_write(const Export *export, Output *output, Error *error) {
    Picture picture;
    Encoder encoder = {&picture, output, .adler = 1};
    // Each row begins with the number of its filter, which is 0 for none.
    const StripWriter writer = {deflate_strip, write_strip, &encoder, .row_prefix = 1};
    bool ok = picture_create(&picture, export, LONGEST_SIDE, error);
    if (ok) {
        write_header(&picture, output);
        ok = strips_run(&picture, writer, export->progress, error);
    }
    if (ok) {
        write_end(&encoder);
    }
    picture_destroy(&picture);
    return ok;
}
