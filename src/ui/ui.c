#include "ui/ui.h"

#include "ui/hud/hud.h"
#include "ui/hud/map_painter.h"
#include "ui/hud/pen_painter.h"
#include "ui/menu/menu_painter.h"
#include "ui/menu/pages.h"
#include "ui/player_message.h"

#include <string.h>

#define CAUGHT_FLASH_SECONDS 0.8f

void ui_create(Ui *ui, UiContext context) {
    memset(ui, 0, sizeof *ui);
    ui->context = context;
    ui->context.hud = &ui->hud;
    ui->menu.context = &ui->context;
    ui->menu.commands = &ui->commands;
    ui->canvas.font = font_create();
}

void ui_begin_frame(Ui *ui, Screen screen, const KeyLayout *layout) {
    UiContext *context = &ui->context;
    const float scale_before = context->screen.scale;
    context->screen = screen_with_text_size(screen, context->settings->text_size);
    context->layout = *layout;
    // The text size holds still under a hand that is dragging its slider.
    if (ui->menu.sliding) {
        context->screen.scale = scale_before;
    }
    // The page hides its buttons behind the menu, and the maze must not jump into their place.
    const Screen before = ui->hud_screen;
    ui->hud_screen = context->screen;
    if (menu_is_open(&ui->menu)) {
        ui->hud_screen.covered = before.covered;
        memcpy(ui->hud_screen.reserved, before.reserved, sizeof before.reserved);
    }
}

// Panels change size as the maze is drawn on. The map must not move during a stroke, and between
// two it moves only if a panel would cover it, or if it could be a quarter larger.
static bool maps_stay(const Ui *ui, const Framing *wanted) {
    const Framing *before = &ui->context.view->framing;
    bool stay = true;
    for (MapKind kind = 0; kind < MAP_COUNT; kind++) {
        const Box from = before->maps[kind];
        const Box to = wanted->maps[kind];
        const bool still_serves =
            box_encloses(to, from) && from.width * from.height >= 0.8f * to.width * to.height;
        stay &= box_is_empty(from) == box_is_empty(to) && (still_serves || ui->router.drawing);
    }
    return stay;
}

Framing ui_lay_out(Ui *ui) {
    UiContext *context = &ui->context;
    if (ui_has_keys(context)) {
        context->keys =
            bindings_names(&context->settings->bindings, &context->layout, ui->router.on_gamepad);
    }
    ui->layout = hud_layout(&ui->canvas, context, ui->hud_screen);
    hud_find_tools(&ui->layout, context->tools);
    Framing framing = hud_framing(&ui->layout, context, !menu_is_open(&ui->menu));
    if (ui_is_drawing(context) && maps_stay(ui, &framing)) {
        memcpy(framing.maps, context->view->framing.maps, sizeof framing.maps);
    }
    return framing;
}

void ui_refresh(Ui *ui) {
    pages_run(&ui->menu);
    ui->context.has_highlight =
        input_router_highlight(&ui->router, &ui->menu, &ui->context.highlight);
    ui->context.has_pen = input_router_pen(&ui->router, &ui->menu, &ui->context.pen);
}

void ui_notify(Ui *ui, const char *message) {
    hud_state_notify(&ui->hud, player_message(message).text, false);
    if (menu_is_open(&ui->menu)) {
        menu_say(&ui->menu, message);
    }
}

// Being caught moves the player elsewhere, and the pursuer's colour covers the jump.
static void paint_caught_flash(Canvas *canvas, const Scene *scene) {
    const float left = 1 - scene->things.since_caught / CAUGHT_FLASH_SECONDS;
    if (left > 0) {
        const Box screen = {0, 0, (float)scene->screen.width, (float)scene->screen.height};
        Colour colour = COLOUR_PURSUER;
        colour.alpha = (uint8_t)(200 * left * left);
        canvas_box(canvas, box_scaled(screen, 1 / canvas->scale), 0, colour);
    }
}

// The menu stands alone, with no panel beside it.
void ui_paint(Ui *ui) {
    const UiContext *context = &ui->context;
    const bool in_menu = menu_is_open(&ui->menu);
    canvas_clear(&ui->canvas, in_menu ? context->screen.scale : ui->layout.scale);
    for (MapKind map = MAP_FULL; map < MAP_COUNT; map++) {
        if (!box_is_empty(context->scene->maps[map].box)) {
            map_paint(&ui->canvas, context->scene, map);
        }
    }
    if (context->view->map_shown) {
        pen_paint(&ui->canvas, context);
    }
    paint_caught_flash(&ui->canvas, context->scene);
    if (in_menu) {
        menu_paint(&ui->canvas, &ui->menu);
    } else {
        hud_paint(&ui->canvas, &ui->layout, context);
    }
}
