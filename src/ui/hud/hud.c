#include "ui/hud/hud.h"

#include "ui/hud/map_painter.h"
#include "ui/hud/race.h"

#define BACKGROUND ((Colour){16, 19, 26, 208})
#define SOLID_BACKGROUND ((Colour){16, 19, 26, 246})
#define FULL_MAP_MARGIN 12.0f

// A map's size is rounded by itself, so that a square one stays square.
static Box map_in_pixels(Box box, float scale) {
    return (Box){roundf(box.x * scale), roundf(box.y * scale), roundf(box.width * scale),
                 roundf(box.height * scale)};
}

Framing hud_framing(const HudLayout *layout, const UiContext *context, bool panels_shown) {
    Framing framing = {context->screen, .clear = layout->clear};
    if (context->view->map_shown) {
        Box *map = &framing.maps[MAP_FULL];
        *map = box_inset(layout->clear, roundf(FULL_MAP_MARGIN * layout->scale));
        *map = (Box){map->x, map->y, fmaxf(map->width, 1), fmaxf(map->height, 1)};
    }
    if (ui_shows_race(context)) {
        race_divide_map(&framing, animation_lane_count(&context->game->animation),
                        layout->maze_aspect, layout->scale);
    }
    for (size_t i = 0; panels_shown && i < layout->count; i++) {
        const PlacedPanel *placed = &layout->placed[i];
        if (!box_is_empty(placed->map)) {
            framing.maps[placed->panel->map] = map_in_pixels(placed->map, layout->scale);
        }
    }
    return framing;
}

void hud_paint(Canvas *canvas, const HudLayout *layout, const UiContext *context) {
    if (ui_shows_race(context) && !context->hud->hidden) {
        race_paint_captions(canvas, context);
    }
    for (size_t i = 0; i < layout->count; i++) {
        const PlacedPanel *placed = &layout->placed[i];
        const Box box = placed->box;
        canvas->origin = (Point){box.x, box.y};
        if (!(placed->panel->traits & PANEL_BARE)) {
            canvas_box(canvas, (Box){0, 0, box.width, box.height}, 10,
                       placed->panel->traits & PANEL_ALONE ? SOLID_BACKGROUND : BACKGROUND);
        }
        placed->panel->paint(canvas, context, (PanelRoom){box.width, box.height, layout->compact});
        canvas->origin = (Point){0, 0};
        if (!box_is_empty(placed->map)) {
            map_paint(canvas, context->scene, placed->panel->map);
        }
    }
}

void hud_find_tools(const HudLayout *layout, Box tools[TOOLBAR_BUTTONS]) {
    const PlacedPanel *placed = NULL;
    for (size_t i = 0; i < layout->count; i++) {
        placed = layout->placed[i].panel == &tools_panel ? &layout->placed[i] : placed;
    }
    for (size_t i = 0; i < TOOLBAR_BUTTONS; i++) {
        tools[i] = (Box){0};
        if (placed) {
            const Box box = toolbar_box(i, placed->box.width);
            tools[i] = box_scaled(
                (Box){placed->box.x + box.x, placed->box.y + box.y, box.width, box.height},
                layout->scale);
        }
    }
}
