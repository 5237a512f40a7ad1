#include "scene/maps/map_picture_update.h"

#include "base/memory.h"
#include "base/random.h"
#include "scene/maps/map_rooms.h"
#include "scene/maps/map_samples.h"

#include <stdlib.h>
#include <string.h>

void map_picture_clear(MapPicture *picture) {
    for (int32_t slot = 0; picture->tiles && slot < picture->columns * picture->rows; slot++) {
        free(picture->tiles[slot].rooms);
        free(picture->tiles[slot].samples);
    }
    free(picture->tiles);
    plan_release(picture->view.plan);
    *picture = (MapPicture){.revision = picture->revision};
}

// As many as a box can touch, wherever it lies on the sheet.
static int32_t tiles_along(float pixels, int32_t magnification) {
    return (int32_t)divide_up((int64_t)pixels, (int64_t)MAP_TILE_SIDE * magnification) + 1;
}

static bool has_same_sheet(const MapPicture *a, const MapPicture *b) {
    return a->view.plan == b->view.plan && a->view.pixels_a_unit == b->view.pixels_a_unit &&
           a->view.detail.has_walls == b->view.detail.has_walls &&
           memcmp(&a->view.storeys, &b->view.storeys, sizeof a->view.storeys) == 0 &&
           a->magnification == b->magnification && a->columns == b->columns && a->rows == b->rows;
}

static bool lay_out(MapPicture *picture, const MapView *view, float scale, Error *error) {
    const int32_t magnification = view->detail.has_walls ? 1 : (int32_t)fmaxf(2 * scale, 2);
    const MapPicture wanted = {.columns = tiles_along(view->box.width, magnification),
                               .rows = tiles_along(view->box.height, magnification),
                               .magnification = magnification,
                               .revision = picture->revision,
                               .view = *view};
    if (!has_same_sheet(picture, &wanted)) {
        map_picture_clear(picture);
        *picture = wanted;
        plan_retain(view->plan);
    }
    if (!picture->tiles) {
        picture->tiles =
            memory_zeroed((uint64_t)wanted.columns * (uint64_t)wanted.rows, sizeof(MapTile));
    }
    const Vec2d middle = map_view_middle(view);
    const double margin = map_picture_margin(picture);
    picture->scroll =
        (Cell){llrint((middle.x + margin) * view->column_pixels - (double)view->box.width / 2),
               llrint((middle.y + margin) * view->row_pixels - (double)view->box.height / 2)};
    return picture->tiles || FAIL_NO_MEMORY(error);
}

static uint64_t hash_of(const uint64_t *values, size_t count) {
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++) {
        hash = random_mix(hash + values[i] + 1);
    }
    return hash;
}

// Of the routes and the trail.
static uint64_t hash_of_lines(const Overlay *overlay) {
    const uint64_t values[] = {overlay->route_revision, overlay->trail_revision,
                               overlay->shows_trail, overlay->hides_unexplored};
    return hash_of(values, COUNT_OF(values));
}

static uint64_t hash_of_content(MapContent content) {
    const uint64_t values[] = {hash_of_lines(content.overlay), content.overlay->revision,
                               (uintptr_t)content.walls, content.walls->revision,
                               (uint64_t)content.highlight};
    return hash_of(values, COUNT_OF(values));
}

// Gives each slot the tile that is now in view there.
static bool place_tiles(MapPicture *picture, bool *has_new_tiles, Error *error) {
    const Cell first = map_picture_first_place(picture);
    for (Cell place = first; place.y < first.y + picture->rows; place.y++) {
        for (place.x = first.x; place.x < first.x + picture->columns; place.x++) {
            MapTile *tile = map_picture_slot(picture, place);
            if (tile->revision > 0 && cell_equal(tile->place, place)) {
                continue;
            }
            tile->place = place;
            tile->revision = 0;
            *has_new_tiles = true;
            if (!(picture->view.detail.has_walls ? map_rooms_gather : map_samples_gather)(picture,
                                                                                          tile)) {
                return FAIL_NO_MEMORY(error);
            }
        }
    }
    return true;
}

bool map_picture_update(MapPicture *picture, const MapView *view, MapContent content, float scale,
                        Error *error) {
    if (plan_is_lattice(view->plan)) {
        return true;
    }
    bool has_new_tiles = false;
    if (!lay_out(picture, view, scale, error) || !place_tiles(picture, &has_new_tiles, error)) {
        return false;
    }
    const uint64_t lines_hash = hash_of_lines(content.overlay);
    const uint64_t content_hash = hash_of_content(content);
    const bool has_walls = view->detail.has_walls;
    if (!has_walls && (has_new_tiles || lines_hash != picture->lines_hash)) {
        map_samples_plot_lines(picture, content);
    }
    picture->revision++;
    for (int32_t slot = 0; slot < picture->columns * picture->rows; slot++) {
        MapTile *tile = &picture->tiles[slot];
        if ((tile->revision == 0 || content_hash != picture->content_hash) &&
            (has_walls ? map_rooms_paint : map_samples_paint)(picture, tile, content)) {
            tile->revision = picture->revision;
        }
    }
    picture->lines_hash = lines_hash;
    picture->content_hash = content_hash;
    return true;
}
