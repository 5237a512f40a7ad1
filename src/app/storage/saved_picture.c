#include "app/storage/saved_picture.h"

#include "base/path.h"
#include "game/loading/saved_maze.h"

enum { LONGEST_SIDE = 1 << 24 };

static ShortText entry_key(size_t i) {
    ShortText key;
    snprintf(key.text, sizeof key.text, "to_pixels_%zu", i);
    return key;
}

void saved_picture_write_origin(JsonLine json, const PictureOrigin *origin) {
    if (!picture_origin_exists(origin)) {
        return;
    }
    json_count(json, "picture_width", (uint64_t)origin->width);
    json_count(json, "picture_height", (uint64_t)origin->height);
    for (size_t i = 0; i < 9; i++) {
        json_length(json, entry_key(i).text, origin->to_pixels.m[i / 3][i % 3]);
    }
    if (origin->gridless) {
        json_length(json, "narrowest_corridor", (double)origin->narrowest_corridor);
        json_length(json, "usual_corridor", (double)origin->usual_corridor);
    }
}

PictureOrigin saved_picture_read_origin(yajl_val object) {
    const double width = json_number(object, "picture_width", 1, LONGEST_SIDE);
    const double height = json_number(object, "picture_height", 1, LONGEST_SIDE);
    const double narrowest = json_number(object, "narrowest_corridor", 0, 1 << 12);
    const double usual = json_number(object, "usual_corridor", 1, 1 << 12);
    PictureOrigin origin = {.gridless = !isnan(narrowest + usual)};
    double sum = width + height;
    for (size_t i = 0; i < 9; i++) {
        sum += origin.to_pixels.m[i / 3][i % 3] =
            json_number(object, entry_key(i).text, -1e30, 1e30);
    }
    if (isnan(sum)) {
        return (PictureOrigin){0};
    }
    origin.width = (int64_t)width;
    origin.height = (int64_t)height;
    origin.narrowest_corridor = origin.gridless ? (float)narrowest : 0;
    origin.usual_corridor = origin.gridless ? (float)usual : 0;
    return origin;
}

bool saved_picture_write_file(const Source *source, const char *copy, Error *error) {
    const FilePath path = saved_maze_picture_path(copy);
    if (!source->picture_file || path_exists(path.text)) {
        return true;
    }
    Output *output = output_open(path.text, error);
    if (!output) {
        return false;
    }
    output_write(output, source->picture_file->bytes, source->picture_file->size);
    return output_close(output, true, error);
}
