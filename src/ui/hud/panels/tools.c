// The drawing mode's buttons, for a mouse.
#include "ui/hud/panel.h"
#include "ui/toolbar.h"

#define PLAIN ((Colour){255, 255, 255, 26})
#define CHOSEN ((Colour){63, 224, 197, 255})
#define TEXT_DISABLED ((Colour){186, 190, 198, 90})

static bool is_shown(const UiContext *context) {
    return ui_is_drawing(context) && ui_has_keys(context);
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    for (size_t i = 0; i < TOOLBAR_BUTTONS; i++) {
        const Box box = toolbar_box(i, room.width);
        const bool chosen = toolbar_is_chosen(context->game, toolbar[i].action);
        const Colour plain_text =
            toolbar_is_enabled(context->game, toolbar[i].action) ? TEXT_BRIGHT : TEXT_DISABLED;
        canvas_box(canvas, box, 7, chosen ? CHOSEN : PLAIN);
        canvas_text_centred(canvas, point_add(box_middle(box), (Point){0, 5}), TEXT_SMALL,
                            chosen ? TEXT_DARK : plain_text, toolbar[i].title);
    }
    return (PanelSize){.size = toolbar_size(room.width)};
}

const Panel tools_panel = {"tools", is_shown, paint, .anchor = {1, 0}};
