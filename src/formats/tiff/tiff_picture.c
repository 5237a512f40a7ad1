// Writes a maze as a BigTIFF made of TIFF tiles: a page at full size, then a page for each smaller
// level of the pyramid.
#include "formats/tiff/pyramid.h"

#include <fcntl.h>
#include <stdio.h>
#include <tiffio.h>

#define LONGEST_SIDE INT32_MAX // the format has 32 bits, but readers keep them signed
#define MOST_TIFF_TILES 0x1p28
#define GROWTH_BY_REDUCED_LEVELS 1.05

static tmsize_t on_read(thandle_t output, void *bytes, tmsize_t size) {
    return (tmsize_t)output_read_back(output, bytes, (size_t)size);
}

static tmsize_t on_write(thandle_t output, void *bytes, tmsize_t size) {
    output_write(output, bytes, (size_t)size);
    return output_failed(output) ? -1 : size;
}

static toff_t on_seek(thandle_t output, toff_t offset, int whence) {
    return (toff_t)output_seek(output, (int64_t)offset, whence);
}

static int on_close(thandle_t output) {
    (void)output;
    return 0;
}

static toff_t on_size(thandle_t output) {
    return on_seek(output, 0, SEEK_END);
}

__attribute__((format(PRINTF_DIALECT, 4, 0))) static int
on_error(TIFF *tiff, void *error, const char *module, const char *format, va_list arguments) {
    (void)tiff;
    (void)module;
    char message[256];
    vsnprintf(message, sizeof message, format, arguments);
    FAIL(error, "cannot make the TIFF: %s", message);
    return 1;
}

static int on_warning(TIFF *tiff, void *context, const char *module, const char *format,
                      va_list arguments) {
    (void)tiff;
    (void)context;
    (void)module;
    (void)format;
    (void)arguments;
    return 1; // or libtiff would print it
}

static TIFF *open_tiff(Output *output, Error *error) {
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    if (!options) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    TIFFOpenOptionsSetErrorHandlerExtR(options, on_error, error);
    TIFFOpenOptionsSetWarningHandlerExtR(options, on_warning, NULL);
    TIFF *tiff = TIFFClientOpenExt("maze", "w8", output, on_read, on_write, on_seek, on_close,
                                   on_size, NULL, NULL, options);
    TIFFOpenOptionsFree(options);
    return tiff;
}

static bool describe_page(TIFF *tiff, const Pyramid *pyramid) {
    uint16_t channels[3][PALETTE_SIZE];
    for (int32_t i = 0; i < PALETTE_SIZE; i++) {
        const PaletteColour colour = palette_index_colour(i);
        channels[0][i] = (uint16_t)(colour.red * 257);
        channels[1][i] = (uint16_t)(colour.green * 257);
        channels[2][i] = (uint16_t)(colour.blue * 257);
    }
    const Partition tiles = pyramid->tiff_tiles;
    return TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, pyramid->reduced ? FILETYPE_REDUCEDIMAGE : 0) &&
           TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, (uint32_t)tiles.area.width) &&
           TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, (uint32_t)tiles.area.height) &&
           TIFFSetField(tiff, TIFFTAG_TILEWIDTH, (uint32_t)tiles.piece.x) &&
           TIFFSetField(tiff, TIFFTAG_TILELENGTH, (uint32_t)tiles.piece.y) &&
           TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, pyramid->depth) &&
           TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 1) &&
           TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) &&
           TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_PALETTE) &&
           TIFFSetField(tiff, TIFFTAG_COLORMAP, channels[0], channels[1], channels[2]) &&
           TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
}

static bool write_tile(void *tiff, uint64_t index, Deflated tile, Error *error) {
    (void)error;
    return TIFFWriteRawTile(tiff, (uint32_t)index, tile.bytes, (tmsize_t)tile.size) >= 0;
}

static bool write_pages(Pyramid *pyramid, Output *output, Error *error) {
    TIFF *tiff = open_tiff(output, error);
    if (!tiff) {
        return false;
    }
    bool ok = true;
    do {
        ok = describe_page(tiff, pyramid) &&
             pyramid_make_level(pyramid, (TiffTileSink){write_tile, tiff}, error) &&
             TIFFWriteDirectory(tiff);
    } while (ok && pyramid_next_level(pyramid));
    if (!ok) {
        TIFFSetMode(tiff, O_RDONLY); // or closing would write an index of all the missing tiles
    }
    TIFFClose(tiff);
    return ok;
}

bool tiff_picture_forecast(const Export *export, double *bytes, Error *error) {
    Picture picture;
    bool ok = picture_create(&picture, export, LONGEST_SIDE, error);
    ok = ok &&
         ((double)partition_count(pyramid_base(&picture)) < MOST_TIFF_TILES ||
          FAIL(error, "the picture would have over 2^28 tiles, which is more than a TIFF holds; "
                      "write a part of it with --window or --shard"));
    picture_destroy(&picture);
    ok = ok && picture_forecast(export, LONGEST_SIDE, bytes, error);
    *bytes *= GROWTH_BY_REDUCED_LEVELS;
    return ok;
}

bool tiff_picture_write(const Export *export, Output *output, Error *error) {
    if (!output_file_path(output)) {
        return FAIL(error, "a TIFF cannot be written to a stream; name a file with -o, or use PNG");
    }
    Picture picture;
    Pyramid pyramid = {0};
    const bool ok = picture_create(&picture, export, LONGEST_SIDE, error) &&
                    pyramid_create(&pyramid, &picture, output_file_path(output), error) &&
                    write_pages(&pyramid, output, error);
    pyramid_destroy(&pyramid);
    picture_destroy(&picture);
    return ok;
}
