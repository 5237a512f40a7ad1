// There are two readers. The grid tracer takes clean, upright drawings of square mazes, of any size
// and down to one pixel a block. The photo reader takes what the tracer cannot.
#include "formats/picture_reading/picture_read.h"

#include "formats/picture_reading/grid_search.h"
#include "formats/picture_reading/photo/photo_read.h"

#include <stdlib.h>
#include <string.h>

static bool restore_photo(DecodedPicture *picture, Error *error) {
    const Raster *raster = &picture->raster;
    Tone *tones = raster_row_buffer(raster->width);
    uint8_t *pixels = raster_row_buffer(4 * raster->width);
    const bool ok = ((tones && pixels) || FAIL_NO_MEMORY(error)) &&
                    photo_create(&picture->photo, raster->width, raster->height, error);
    for (int64_t y = 0; ok && picture->photo.width > 0 && y < raster->height; y++) {
        raster_read_row(raster, y, NULL, tones);
        for (int64_t x = 0; x < raster->width; x++) {
            memcpy(&pixels[4 * x], picture->tone_colours[tones[x]], 4);
        }
        photo_add_row(&picture->photo, pixels, 4);
    }
    free(tones);
    free(pixels);
    return ok;
}

static double cell_width(const MazeFile *file) {
    const PictureOrigin *origin = &file->picture;
    return (double)point_length(vec2d_offset(picture_origin_to_pixels(origin, (Vec2d){0, 0}),
                                             picture_origin_to_pixels(origin, (Vec2d){1, 0})));
}

// Whether the tracer's blocks reach well beyond the maze that the photo reader has found. Then they
// include a frame or something beside the maze, and the paper round it is floor among them.
static bool reaches_beyond(const MazeFile *traced, const MazeFile *photographed) {
    const double block = cell_width(traced);
    const double cell = cell_width(photographed);
    const Rect blocks = traced->maze.area;
    const Rect cells = photographed->maze.area;
    const PictureOrigin *origin = &photographed->picture;
    return fmax((double)blocks.width * block - (double)cells.width * cell,
                (double)blocks.height * block - (double)cells.height * cell) >
           cell * (origin->gridless ? (double)origin->usual_corridor : 1);
}

static bool is_better(const MazeFile *photographed, PhotoVerdict verdict,
                      const ReadResult *traced) {
    const bool is_coarser = !photographed->picture.gridless &&
                            cell_width(photographed) > 1.9 * cell_width(&traced->file);
    const bool has_better_ends = verdict.has_plain_ends && traced->outcome != READ_MAZE_AND_ENDS;
    return (has_better_ends && traced->breached) ||
           ((is_coarser || has_better_ends) && reaches_beyond(&traced->file, photographed));
}

static bool refuse(const ReadResult *traced, PhotoVerdict verdict, const char *name, Error *error) {
    if (traced->outcome == READ_UNCLEAR && !verdict.is_something_else) {
        return FAIL(error, "%s: it looks like a maze of %s; use a larger or sharper copy", name,
                    traced->doubt);
    }
    return FAIL_AS(error, ERROR_NOT_A_MAZE, "%s: no maze was found in this picture: %s", name,
                   verdict.refusal);
}

bool picture_read(DecodedPicture *picture, const char *name, MazeFile *file, Error *error) {
    ReadResult traced;
    bool ok = grid_search_read(&picture->raster, &traced, error);
    traced.file.options = file->options;
    const bool has_maze = traced.outcome >= READ_MAZE;
    PhotoVerdict verdict = {
        .refusal =
            "no square grid fits it, and it is too large or too small to be read without one"};
    if (ok && (!has_maze || traced.irregular || traced.breached)) {
        file->picture = (PictureOrigin){picture->raster.width, .height = picture->raster.height};
        ok = (!picture->has_tone_colours || restore_photo(picture, error)) &&
             (picture->photo.width == 0 || photo_read(&picture->photo, file, &verdict, error));
    }
    if (has_maze && (verdict.refusal || !ok || !is_better(file, verdict, &traced))) {
        maze_file_destroy(file);
        *file = traced.file;
        return ok;
    }
    maze_file_destroy(&traced.file);
    return ok && (!verdict.refusal || refuse(&traced, verdict, name, error));
}

void decoded_picture_destroy(DecodedPicture *picture) {
    raster_destroy(&picture->raster);
    photo_destroy(&picture->photo);
}
