#include "formats/picture_reading/photo/drawing_parts.h"

enum { LEAST_PART_SIDE = 12 };

bool part_is_plain(const Part *part) {
    return 6 * part->winding < part->box.width + part->box.height;
}

bool part_frames(const Part *ring, const Part *part) {
    if (ring == part || !rect_equal(rect_common(ring->box, part->box), part->box)) {
        return false;
    }
    // With no memory to find out, it is safer to call it a frame.
    Pix *filled = mask_filled(ring->mask);
    Part moved = *part;
    moved.box.x -= ring->box.x;
    moved.box.y -= ring->box.y;
    const bool frames = !filled || part_share_within(&moved, filled) > 0.5;
    pixDestroy(&filled);
    return frames;
}

bool parts_have_frame(const Parts *parts, const Part *part) {
    bool found = false;
    for (size_t i = 0; !found && i < parts->count; i++) {
        found = part_frames(&parts->items[i], part);
    }
    return found;
}

bool parts_are_letters(const Parts *parts) {
    enum { LEAST_LETTERS = 20, LEAST_LETTERS_ACROSS = 6 };
    const double least_share_of_ink = 0.7;
    Rect all = parts->count ? parts->items[0].box : (Rect){0};
    double ink = 0;
    for (const Part *part = parts->items; part < parts->items + parts->count; part++) {
        all = rect_including(rect_including(all, (Cell){part->box.x, part->box.y}),
                             (Cell){part->box.x + part->box.width, part->box.y + part->box.height});
        ink += part->pixel_count;
    }
    double small_ink = 0;
    for (const Part *part = parts->items; part < parts->items + parts->count; part++) {
        if (LEAST_LETTERS_ACROSS * part_length(part) < (double)max_i64(all.width, all.height)) {
            small_ink += part->pixel_count;
        }
    }
    return parts->count >= LEAST_LETTERS && small_ink > least_share_of_ink * ink;
}

const Part *parts_likeliest(const Parts *parts, const Pix *excluded) {
    const Part *best = NULL;
    int64_t best_score = 0;
    for (const Part *part = parts->items; part < parts->items + parts->count; part++) {
        const int64_t side = min_i64(part->box.width, part->box.height);
        // Size counts a little, to choose among parts that hardly wind.
        const int64_t score = side < LEAST_PART_SIDE ? 0 : part->winding + side / 8;
        if (score > best_score && !(excluded && part_share_within(part, excluded) > 0.5)) {
            best = part;
            best_score = score;
        }
    }
    return best;
}

bool maze_scale_measure(const Parts *parts, const Part *part, MazeScale *scale) {
    const Rect box = part->box;
    WidthMap inside = {0};
    WidthMap between = {0};
    Pix *walls = pixCreate((int32_t)(box.x + box.width), (int32_t)(box.y + box.height), 1);
    bool ok = walls && width_map_measure(part->mask, true, image_area(part->mask), &inside);
    const StrokeWidths strokes = ok ? width_map_strokes(&inside, false) : (StrokeWidths){0};
    *scale = (MazeScale){strokes.usual, .thick_wall = strokes.wide};
    for (const Part *other = parts->items; ok && other < parts->items + parts->count; other++) {
        // Specks would make the corridors seem narrower.
        if (part_length(other) > 2 * scale->wall + 1) {
            part_draw(other, walls);
        }
    }
    ok = ok && width_map_measure(walls, false, box, &between);
    scale->corridor = ok ? width_map_strokes(&between, true) : (StrokeWidths){0};
    free(inside.steps);
    free(between.steps);
    pixDestroy(&walls);
    return ok;
}
