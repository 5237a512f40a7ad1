#include "scene/maps/map_samples.h"

#include "base/memory.h"
#include "scene/palette.h"

#include <string.h>

typedef enum { LINE_NONE, LINE_EXPLORED, LINE_ROUTE, LINE_FOUND, LINE_TRAIL } Line;

struct MapSample {
    uint32_t index; // 0 outside the maze
    uint8_t line;   // the Line that is on top
};

static CellIndex index_near(const MapView *view, Vec2d point) {
    const int32_t storey = map_view_storey_at(view, point);
    Cell cell;
    return plan_cell_near(view->plan,
                          vec2d_add_scaled(point, map_view_storey_corner(view, storey), -1), storey,
                          &cell)
               ? plan_index(view->plan, cell)
               : 0;
}

bool map_samples_gather(const MapPicture *picture, MapTile *tile) {
    const Vec2d corner = map_picture_tile_corner(picture, tile->place);
    const double units = 1 / (double)map_picture_pixels_a_unit(picture);
    tile->samples =
        tile->samples ? tile->samples : memory_zeroed(MAP_TILE_PIXELS, sizeof(MapSample));
    for (int32_t y = 0; tile->samples && y < MAP_TILE_SIDE; y++) {
        for (int32_t x = 0; x < MAP_TILE_SIDE; x++) {
            const Vec2d point = vec2d_add_scaled(corner, (Vec2d){x + 0.5, y + 0.5}, units);
            tile->samples[y * MAP_TILE_SIDE + x].index =
                (uint32_t)index_near(&picture->view, point);
        }
    }
    return tile->samples != NULL;
}

// Plots a run of neighbouring cells, and passes over those that would add nothing.
typedef struct {
    const MapPicture *picture;
    Line line;
    Vec2d corner; // of the first tile in view
    int64_t cells_to_skip;
    bool has_last;
    Vec2d last;
} Plotter;

// Returns how many pixels outside the picture the point is.
static double plot_pixel(const Plotter *plotter, Vec2d pixel) {
    const MapPicture *picture = plotter->picture;
    const double outside = fmax(fmax(-pixel.x, pixel.x + 1 - picture->columns * MAP_TILE_SIDE),
                                fmax(-pixel.y, pixel.y + 1 - picture->rows * MAP_TILE_SIDE));
    if (outside <= 0) {
        const Cell first = map_picture_first_place(picture);
        const Cell at = {(int64_t)pixel.x, (int64_t)pixel.y};
        const MapTile *tile = map_picture_slot(
            picture, (Cell){first.x + at.x / MAP_TILE_SIDE, first.y + at.y / MAP_TILE_SIDE});
        tile->samples[at.y % MAP_TILE_SIDE * MAP_TILE_SIDE + at.x % MAP_TILE_SIDE].line =
            (uint8_t)plotter->line;
    }
    return outside;
}

static void plot_cell(Plotter *plotter, CellIndex index) {
    const MapView *view = &plotter->picture->view;
    if (plotter->cells_to_skip-- > 0) {
        return;
    }
    const Cell cell = plan_cell(view->plan, index);
    if (!map_view_shows_storey(view, plan_storey(view->plan, cell))) {
        plotter->has_last = false;
        return;
    }
    const double scale = (double)map_picture_pixels_a_unit(plotter->picture);
    const Vec2d point = map_view_point(view, (Position){.cell = cell});
    const Vec2d pixel = {(point.x - plotter->corner.x) * scale,
                         (point.y - plotter->corner.y) * scale};
    const double outside = plot_pixel(plotter, pixel);
    const double longest_move = 2 * ROOM_REACH * scale;
    if (plotter->has_last &&
        fabs(pixel.x - plotter->last.x) + fabs(pixel.y - plotter->last.y) < longest_move + 2) {
        plot_pixel(plotter,
                   (Vec2d){(pixel.x + plotter->last.x) / 2, (pixel.y + plotter->last.y) / 2});
    }
    const double cells_a_pixel = 1 / (scale * (double)view->plan->shape.tessellation->spacing);
    plotter->cells_to_skip = (int64_t)fmax(cells_a_pixel, outside / longest_move) - 1;
    plotter->has_last = true;
    plotter->last = pixel;
}

static Plotter plotter_of(const MapPicture *picture, Line line) {
    return (Plotter){picture, line,
                     .corner = map_picture_tile_corner(picture, map_picture_first_place(picture))};
}

static void plot_route(const MapPicture *picture, const Maze *maze, RoomLine route, Line line) {
    Plotter plotter = plotter_of(picture, line);
    for (CellIndex index = route.signs ? route.first : 0; index != 0;
         index = room_line_next(route, maze, index)) {
        plot_cell(&plotter, index);
    }
}

// No cell of it is skipped, since the player may have jumped.
static void plot_trail(const MapPicture *picture, const Trail *trail, Line line) {
    Plotter plotter = plotter_of(picture, line);
    for (size_t i = 0; i < trail->count; i++) {
        plotter.cells_to_skip = 0;
        plot_cell(&plotter, plan_index(picture->view.plan, trail->cells[i]));
    }
}

void map_samples_plot_lines(const MapPicture *picture, MapContent content) {
    const Overlay *overlay = content.overlay;
    const Maze *maze = source_cells(overlay->source);
    for (int32_t slot = 0; slot < picture->columns * picture->rows; slot++) {
        for (int32_t i = 0; i < MAP_TILE_PIXELS; i++) {
            picture->tiles[slot].samples[i].line = LINE_NONE;
        }
    }
    if (overlay->hides_unexplored && !overlay->shows_trail) {
        plot_trail(picture, content.trail, LINE_EXPLORED);
    }
    plot_route(picture, maze, overlay->rooms.route, LINE_ROUTE);
    plot_route(picture, maze, overlay->rooms.found, LINE_FOUND);
    if (overlay->shows_trail) {
        plot_trail(picture, content.trail, LINE_TRAIL);
    }
}

static Colour colour_of(MapSample sample, MapContent content) {
    const Maze *maze = source_cells(content.walls);
    if (sample.line >= LINE_ROUTE) {
        return sample.line == LINE_ROUTE   ? COLOUR_ROUTE
               : sample.line == LINE_FOUND ? COLOUR_FOUND
                                           : COLOUR_TRAIL;
    }
    if (sample.index == 0 || maze_is_solid(maze, sample.index)) {
        return MAP_BACKDROP;
    }
    if (content.overlay->hides_unexplored && sample.line != LINE_EXPLORED) {
        return MAP_UNKNOWN;
    }
    const Colour ground =
        maze_is_rough(maze, sample.index) ? MAP_ROUGH : colour_mix(MAP_GROUND, MAP_STONE, 64);
    const Colour tint = overlay_index_marks(content.overlay, sample.index).tint;
    return sample.index == content.highlight ? COLOUR_CURRENT
                                             : colour_mix(ground, tint, tint.alpha);
}

bool map_samples_paint(const MapPicture *picture, MapTile *tile, MapContent content) {
    (void)picture;
    Colour pixels[MAP_TILE_PIXELS];
    for (int32_t i = 0; i < MAP_TILE_PIXELS; i++) {
        pixels[i] = colour_of(tile->samples[i], content);
    }
    const bool changed = tile->revision == 0 || memcmp(tile->pixels, pixels, sizeof pixels) != 0;
    memcpy(tile->pixels, pixels, sizeof pixels);
    return changed;
}
