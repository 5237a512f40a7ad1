#include "formats/picture_reading/photo/marks.h"

// These are in corridors.
static const double least_mark = 0.12;
static const double longest_mark = 7;
static const double widest_route = 0.2;
static const double farthest_label = 2.5; // from the outline
static const double open_floor = 1.7;     // where it is wider, a wall may be missing

static const double least_hue_share = 0.4;     // of a mark, for it to be called green or red
static const double most_coloured_share = 0.4; // of the maze's box, if colour is only marks

typedef struct {
    const Photo *photo;
    const WallImage *image;
    const MazeOutline *outline;
    Pix *colours; // as large as the wall image
    Pix *near;    // the outline, and the paper just beside it
    Marks *marks;
    size_t found;
    bool floor_is_coloured; // and so only pure colours mark anything
} MarkFinder;

// Sums over some coloured pixels.
typedef struct {
    Vec2d position;
    double count;
} PixelSum;

// One connected patch of colour.
typedef struct {
    PixelSum all, hues[HUE_COUNT];
    double inside, near, in_the_open; // its pixels in the outline, in `near`, and on open floor
} Blob;

static Cell photo_pixel(const WallImage *image, int32_t x, int32_t y) {
    return (Cell){(int64_t)(x - image->margin) * image->reduction,
                  (int64_t)(y - image->margin) * image->reduction};
}

static Pix *colours_in_wall_image(const MarkFinder *finder, const Pix *colours) {
    const WallImage *image = finder->image;
    Pix *mask = mask_blank_like(image->strength);
    const Rect area = rect_common(rect_grown(image_area(image->strength), -image->margin),
                                  rect_grown(finder->outline->box, image->margin));
    for (int32_t y = (int32_t)area.y; mask && y < area.y + area.height; y++) {
        for (int32_t x = (int32_t)area.x; x < area.x + area.width; x++) {
            const Cell pixel = photo_pixel(image, x, y);
            if (mask_at(colours, (int32_t)pixel.x, (int32_t)pixel.y)) {
                mask_set(mask, x, y);
            }
        }
    }
    return mask;
}

static void add_to_sum(PixelSum *sum, int32_t x, int32_t y) {
    sum->position = vec2d_add_scaled(sum->position, (Vec2d){x + 0.5, y + 0.5}, 1);
    sum->count++;
}

static Blob measure_blob(const MarkFinder *finder, const Part *part) {
    const MazeOutline *outline = finder->outline;
    const Rect box = part->box;
    Blob blob = {0};
    for (int32_t y = (int32_t)box.y; y < box.y + box.height; y++) {
        for (int32_t x = (int32_t)box.x; x < box.x + box.width; x++) {
            if (!mask_at(finder->colours, x, y) ||
                !mask_at(part->mask, x - (int32_t)box.x, y - (int32_t)box.y)) {
                continue;
            }
            const Cell pixel = photo_pixel(finder->image, x, y);
            const PhotoPixel colour = photo_at(finder->photo, (int32_t)pixel.x, (int32_t)pixel.y);
            add_to_sum(&blob.all, x, y);
            add_to_sum(&blob.hues[tone_hue(tone_of(colour.channels[0], colour.channels[1],
                                                   colour.channels[2], UINT8_MAX))],
                       x, y);
            const bool inside = mask_at(outline->inside, x, y);
            blob.inside += inside;
            blob.near += mask_at(finder->near, x, y);
            blob.in_the_open += inside && width_map_at(&outline->floor, (Cell){x, y}) >
                                              open_floor * outline->scale.corridor.usual;
        }
    }
    return blob;
}

static void add_mark(MarkFinder *finder, PixelSum sum, Hue family, bool is_inside) {
    if (sum.count > pow(least_mark * finder->outline->scale.corridor.usual, 2) + 2 &&
        finder->found++ < MOST_MARKS) {
        finder->marks->items[finder->found - 1] =
            (Mark){{sum.position.x / sum.count, sum.position.y / sum.count}, family, is_inside};
    }
}

static Hue family_of(const Blob *blob) {
    double shares[HUE_COUNT] = {0};
    for (Hue hue = 0; hue < HUE_COUNT; hue++) {
        shares[hue_family(hue)] += blob->hues[hue].count / blob->all.count;
    }
    if (shares[HUE_GREEN] > least_hue_share) {
        return HUE_GREEN;
    }
    return shares[HUE_RED] > least_hue_share ? HUE_RED : HUE_OTHER;
}

// A coloured line that lies on open floor, or mostly beyond the outline, is where a wall would be.
static bool is_like_wall(const Blob *blob, const Part *part, double corridor) {
    const bool is_line = blob->all.count < 0.35 * rect_cell_count(part->box) &&
                         part_length(part) > 3 * corridor + 12;
    return is_line &&
           (blob->in_the_open > 0.2 * blob->inside || 2 * blob->inside < blob->all.count);
}

static void add_marks_of(MarkFinder *finder, const Blob *blob, const Part *part) {
    const double corridor = finder->outline->scale.corridor.usual;
    const double length = part_length(part);
    // mazewalk's own pictures have ends of pure green and pure red, which may touch a route.
    const bool has_pure_green = blob->hues[HUE_PURE_GREEN].count > 0;
    const PixelSum start =
        blob->hues[finder->floor_is_coloured && !has_pure_green ? HUE_GREEN : HUE_PURE_GREEN];
    const PixelSum goal = blob->hues[HUE_PURE_RED];
    const bool ends_are_small = fmax(start.count, goal.count) < 4 * corridor * corridor;
    const bool is_large = finder->floor_is_coloured || length > longest_mark * corridor + 12;
    const bool is_thin =
        length > 1.2 * corridor && blob->all.count < widest_route * corridor * length;
    if ((is_large || (start.count > 0 && goal.count > 0)) && ends_are_small) {
        add_mark(finder, start, HUE_GREEN, true);
        add_mark(finder, goal, HUE_RED, true);
    } else if (!is_large && !is_thin) {
        // A word beside a door may be of any colour, whichever end it names.
        const bool is_inside = 2 * blob->inside > blob->all.count;
        const bool is_word = !is_inside && part->box.width > 3 * part->box.height / 2;
        add_mark(finder, blob->all, is_word ? HUE_OTHER : family_of(blob), is_inside);
    }
}

bool marks_find(const Photo *photo, const Pix *colours, const WallImage *image,
                const MazeOutline *outline, Marks *marks) {
    *marks = (Marks){0};
    const double corridor = outline->scale.corridor.usual;
    MarkFinder finder = {photo, image, outline, .marks = marks};
    finder.colours = colours_in_wall_image(&finder, colours);
    finder.near = mask_grown(outline->inside, farthest_label * corridor);
    // The letters of a word make one mark.
    Pix *joined = mask_grown(finder.colours, fmin(corridor / 2, 4));
    Parts parts = {0};
    const bool ok = finder.near && parts_find(joined, &parts);
    double coloured = 0;
    for (size_t i = 0; ok && i < parts.count; i++) {
        coloured +=
            parts.items[i].pixel_count * part_share_within(&parts.items[i], outline->inside);
    }
    finder.floor_is_coloured = coloured > most_coloured_share * rect_cell_count(outline->box);
    double wall_like = 0; // in pixels
    for (size_t i = 0; ok && i < parts.count; i++) {
        const Blob blob = measure_blob(&finder, &parts.items[i]);
        if (blob.near > 0) {
            add_marks_of(&finder, &blob, &parts.items[i]);
            wall_like += is_like_wall(&blob, &parts.items[i], corridor) ? blob.inside : 0;
        }
    }
    const double wall_area = rect_cell_count(outline->box) * outline->scale.wall / corridor;
    marks->like_walls = wall_like > fmax(4 * corridor * outline->scale.wall, wall_area / 200);
    marks->count = finder.found > MOST_MARKS ? 0 : finder.found;
    parts_destroy(&parts);
    pixDestroy(&joined);
    pixDestroy(&finder.near);
    pixDestroy(&finder.colours);
    return ok;
}
