#include "formats/picture_reading/photo/outline.h"

#include <math.h>

// These are in corridors.
static const double widest_door = 3;
static const double least_wall_piece = 3; // anything shorter may be a letter
static const double largest_speck = 0.9;
static const double least_symbol = 0.3;
static const double least_stroke = 2; // for the rules after JOIN_WINDING
static const double follower_reach = 1.5;

enum { MOST_JOINING_ROUNDS = 3 };

typedef struct {
    const WallImage *image;
    const Parts *parts;
    const Part *seed;
    MazeOutline *outline;
    double corridor;
    Pix *walls; // of the parts that have been joined
} Finder;

// Closes the gaps between the joined walls, and keeps the one area that holds the seed.
static bool enclose(Finder *finder) {
    const double radius = fmin(finder->corridor * widest_door / 2 + 1, finder->image->margin - 2);
    Pix *area = mask_grown(finder->walls, radius);
    bool ok =
        image_replace(&area, mask_filled(area)) && image_replace(&area, mask_shrunk(area, radius));
    Parts areas = {0};
    ok = ok && pixOr(area, area, finder->walls) && parts_find(area, &areas);
    // The seed's first pixel tells which area holds it.
    Cell first = {finder->seed->box.x, finder->seed->box.y};
    while (!mask_at(finder->seed->mask, (int32_t)(first.x - finder->seed->box.x), 0)) {
        first.x++;
    }
    for (const Part *part = areas.items; ok && part < areas.items + areas.count; part++) {
        if (rect_contains(part->box, first) && mask_at(part->mask, (int32_t)(first.x - part->box.x),
                                                       (int32_t)(first.y - part->box.y))) {
            pixClearAll(area);
            part_draw(part, area);
            finder->outline->box = part->box;
        }
    }
    parts_destroy(&areas);
    return image_replace(&finder->outline->inside, area) && ok;
}

// Joins the walls that are too plain or short to be known by their shape, but that keep within
// about a corridor of the others. A closed ring is a frame, since an outer wall would have a door.
static bool join_followers(Finder *finder, bool *joined_any) {
    Pix *near = mask_grown(finder->outline->inside,
                           follower_reach * finder->corridor + finder->outline->scale.wall);
    const bool ok = near != NULL;
    *joined_any = false;
    for (size_t i = 0; ok && i < finder->parts->count; i++) {
        const Part *part = &finder->parts->items[i];
        if (!rect_overlaps(part->box, rect_grown(finder->outline->box, finder->image->margin)) ||
            part_length(part) < finder->corridor) {
            continue;
        }
        const double inside = part_share_within(part, finder->outline->inside);
        const bool is_long = part_length(part) >= least_wall_piece * finder->corridor;
        const bool follows =
            inside < 1 && (inside > 0.5 || (is_long && part_share_within(part, near) > 0.3));
        if (follows && !part_frames(part, finder->seed)) {
            part_draw(part, finder->walls);
            *joined_any = true;
        }
    }
    pixDestroy(&near);
    return ok;
}

static bool find_inside(Finder *finder, JoinRule rule) {
    const int64_t least_winding = finder->seed->winding / 7;
    for (size_t i = 0; i < finder->parts->count; i++) {
        const Part *part = &finder->parts->items[i];
        const double length = part_length(part) / finder->corridor;
        const bool suits = rule == JOIN_WINDING
                               ? length >= least_wall_piece && part->winding >= least_winding &&
                                     !part_is_plain(part)
                               : length >= least_stroke;
        if (part == finder->seed ||
            (suits && (rule == JOIN_FRAMES || !part_frames(part, finder->seed)))) {
            part_draw(part, finder->walls);
        }
    }
    bool joined_any = true;
    bool ok = enclose(finder);
    for (int32_t round = 0; ok && joined_any && round < MOST_JOINING_ROUNDS; round++) {
        ok = join_followers(finder, &joined_any) && (!joined_any || enclose(finder));
    }
    return ok;
}

static void weaken(const Part *part, int32_t level, const Pix *strength) {
    for (int32_t y = 0; y < part->box.height; y++) {
        for (int32_t x = 0; x < part->box.width; x++) {
            if (mask_at(part->mask, x, y)) {
                grey_set(strength, x + (int32_t)part->box.x, y + (int32_t)part->box.y, level);
            }
        }
    }
}

static void add_symbol(MazeOutline *outline, const Part *part) {
    if (part_length(part) > fmax(least_symbol * outline->scale.corridor.usual, 3) &&
        outline->symbol_count++ < MOST_SYMBOLS) {
        outline->symbols[outline->symbol_count - 1] = box_middle(part->box);
    }
}

// An arrow or a word that reaches in through a door is wiped out. A speck or a letter on the floor
// is made faint rather than wiped out, since it may be what is left of a broken wall.
static bool wipe_the_rest(Finder *finder) {
    MazeOutline *outline = finder->outline;
    Pix *near = mask_grown(outline->inside, outline->scale.wall + 0.3 * finder->corridor);
    outline->strength = near ? pixCopy(NULL, finder->image->strength) : NULL;
    double ink = 0;
    for (size_t i = 0; outline->strength && i < finder->parts->count; i++) {
        const Part *part = &finder->parts->items[i];
        if (!rect_overlaps(part->box, outline->box)) {
            continue;
        }
        if (part_share_within(part, near) < 0.9) {
            if (part_share_within(part, finder->walls) == 0 &&
                part_length(part) < 2 * least_wall_piece * finder->corridor) {
                weaken(part, 0, outline->strength);
            }
            continue;
        }
        ink += part->pixel_count;
        if (part_length(part) < largest_speck * finder->corridor &&
            finder->corridor > 2 * outline->scale.wall) {
            weaken(part, STRENGTH_FAINT, outline->strength);
            add_symbol(outline, part);
        } else {
            outline->piece_count++;
        }
        outline->small_share +=
            part_length(part) < least_wall_piece * (finder->corridor + outline->scale.wall)
                ? part->pixel_count
                : 0;
    }
    outline->small_share /= fmax(ink, 1);
    const bool ok = outline->strength && image_replace(&near, mask_grown(outline->inside, 1));
    if (ok) {
        pixSetMasked(outline->strength, pixInvert(near, near), 0);
    }
    pixDestroy(&near);
    return ok;
}

bool maze_outline_find(const WallImage *image, const Parts *parts, const Part *seed, JoinRule rule,
                       MazeOutline *outline) {
    *outline = (MazeOutline){0};
    Finder finder = {image, parts, seed, outline, .walls = mask_blank_like(image->strength)};
    bool ok = finder.walls && maze_scale_measure(parts, seed, &outline->scale);
    finder.corridor = outline->scale.corridor.usual;
    if (ok && finder.corridor > 0) {
        ok = find_inside(&finder, rule) && wipe_the_rest(&finder) &&
             image_replace(&finder.walls, grey_at_least(outline->strength, STRENGTH_WALL)) &&
             width_map_measure(finder.walls, false, outline->box, &outline->floor);
    }
    pixDestroy(&finder.walls);
    return ok;
}

void maze_outline_destroy(MazeOutline *outline) {
    pixDestroy(&outline->inside);
    pixDestroy(&outline->strength);
    free(outline->floor.steps);
    *outline = (MazeOutline){0};
}
