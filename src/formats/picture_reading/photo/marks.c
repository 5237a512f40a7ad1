#include "formats/picture_reading/photo/marks.h"

// These are in corridors.
static const double least_mark = 0.12;
static const double longest_mark = 7;

typedef struct {
    const Photo *photo;
    const WallImage *image;
    const MazeOutline *outline;
    Pix *colours; // as large as the wall image
    Pix *near;    // the outline, and the paper just beside it
    Marks *marks;
    size_t found;
    double wall_like; // pixels of colour that run where walls would be
    bool is_flooded;  // so much of the floor is coloured that only pure colours mark anything
} MarkFinder;

// Sums over some coloured pixels.
typedef struct {
    Vec2d position;
    double count;
} PixelSum;

typedef struct {
    PixelSum all, hues[HUE_COUNT];
    double inside, near, in_the_open;
} Blob;

static Cell photo_pixel(const WallImage *image, int32_t x, int32_t y) {
    return (Cell){(int64_t)(x - image->margin) * image->reduction,
                  (int64_t)(y - image->margin) * image->reduction};
}

static Pix *colours_in_wall_image(const MarkFinder *finder, const Pix *colours) {
    const WallImage *image = finder->image;
    Pix *mask = pixCreate(image_width(image->strength), image_height(image->strength), 1);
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
                                              1.7 * outline->scale.corridor.usual;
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
    if (shares[HUE_GREEN] > 0.4) {
        return HUE_GREEN;
    }
    return shares[HUE_RED] > 0.4 ? HUE_RED : HUE_OTHER;
}

static void classify(MarkFinder *finder, const Part *part) {
    const double corridor = finder->outline->scale.corridor.usual;
    const Blob blob = measure_blob(finder, part);
    if (blob.near == 0) {
        return;
    }
    // mazewalk's own pictures have ends of pure green and pure red, which may touch a route.
    const bool has_pure_green = blob.hues[HUE_PURE_GREEN].count > 0;
    const PixelSum start =
        blob.hues[finder->is_flooded && !has_pure_green ? HUE_GREEN : HUE_PURE_GREEN];
    const PixelSum goal = blob.hues[HUE_PURE_RED];
    const bool is_long = part_length(part) > longest_mark * corridor + 12;
    const bool is_thin =
        part_length(part) > 1.2 * corridor && blob.all.count < 0.2 * corridor * part_length(part);
    if ((is_long || finder->is_flooded || (start.count > 0 && goal.count > 0)) &&
        fmax(start.count, goal.count) < 4 * corridor * corridor) {
        add_mark(finder, start, HUE_GREEN, true);
        add_mark(finder, goal, HUE_RED, true);
    } else if (!is_long && !is_thin && !finder->is_flooded) {
        // A word beside a door may be of any colour, whichever end it names.
        const bool is_inside = 2 * blob.inside > blob.all.count;
        const bool is_word = !is_inside && part->box.width > 3 * part->box.height / 2;
        add_mark(finder, blob.all, is_word ? HUE_OTHER : family_of(&blob), is_inside);
    }
    const bool is_line =
        blob.all.count < 0.35 * rect_cell_count(part->box) && part_length(part) > 3 * corridor + 12;
    finder->wall_like +=
        is_line && (blob.in_the_open > 0.2 * blob.inside || 2 * blob.inside < blob.all.count)
            ? blob.inside
            : 0;
}

bool marks_find(const Photo *photo, const Pix *colours, const WallImage *image,
                const MazeOutline *outline, Marks *marks) {
    *marks = (Marks){0};
    const double corridor = outline->scale.corridor.usual;
    MarkFinder finder = {photo, image, outline, .marks = marks};
    finder.colours = colours_in_wall_image(&finder, colours);
    finder.near = mask_grown(outline->inside, 2.5 * corridor);
    // The letters of a word make one mark.
    Pix *joined = mask_grown(finder.colours, fmin(corridor / 2, 4));
    Parts parts = {0};
    const bool ok = finder.near && parts_find(joined, &parts);
    double coloured = 0;
    for (size_t i = 0; ok && i < parts.count; i++) {
        coloured +=
            parts.items[i].pixel_count * part_share_within(&parts.items[i], outline->inside);
    }
    finder.is_flooded = coloured > 0.4 * rect_cell_count(outline->box);
    for (size_t i = 0; ok && i < parts.count; i++) {
        classify(&finder, &parts.items[i]);
    }
    const double wall_area = rect_cell_count(outline->box) * outline->scale.wall / corridor;
    marks->like_walls =
        finder.wall_like > fmax(4 * corridor * outline->scale.wall, wall_area / 200);
    marks->count = finder.found > MOST_MARKS ? 0 : finder.found;
    parts_destroy(&parts);
    pixDestroy(&joined);
    pixDestroy(&finder.near);
    pixDestroy(&finder.colours);
    return ok;
}
