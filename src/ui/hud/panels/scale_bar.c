// From high up, says how far things are in the middle of the picture.
#include "ui/hud/panel.h"

#define LOWEST 90.0f      // the height from which it shows
#define LONGEST_BAR 130.0 // points
#define METRES_A_CELL 2.0
// The sine of the least pitch at which the middle of the picture is ground.
#define STEEP_ENOUGH 0.15f

static const struct {
    double metres;
    const char *unit;
} familiar[] = {
    {1.495978707e11, "times as far as the Sun"},
    {3.844e8, "times as far as the Moon"},
    {4.0075e7, "times round the Earth"},
    {1000, "km"},
    {1, "m"},
};

static bool is_shown(const UiContext *context) {
    const Viewpoint viewpoint = view_viewpoint(context->view, context->game);
    return !context->view->map_shown && viewpoint.stack.rows == 0 && viewpoint.height > LOWEST &&
           -sinf(viewpoint.pose.pitch) > STEEP_ENOUGH;
}

static double cells_a_point(const UiContext *context) {
    const Viewpoint viewpoint = view_viewpoint(context->view, context->game);
    const FloorPlan *plan = game_source(context->game)->plan;
    const Screen screen = context->screen;
    const Camera camera = camera_create(plan, viewpoint, viewpoint.subject,
                                        (float)screen.width / (float)screen.height);
    const float across =
        2 * glms_vec3_norm(camera.right) * viewpoint.height / -sinf(viewpoint.pose.pitch);
    return (double)(across / (float)screen.width * screen.scale /
                    (plan->shape.tessellation->spacing * plan_edge_length(plan)));
}

// The largest of 1, 2, 5, 10, 20 and so on that is no more than `most`.
static double round_number(double most) {
    const double power = pow(10, floor(log10(fmax(most, 1))));
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

static Label distance_label(double metres) {
    size_t i = 0;
    while (i + 1 < COUNT_OF(familiar) && metres < familiar[i].metres) {
        i++;
    }
    const double count = metres / familiar[i].metres;
    return count < 10
               ? label("%.2g %s", count, familiar[i].unit)
               : label("%s %s", text_grouped((uint64_t)llrint(count)).text, familiar[i].unit);
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const double each = cells_a_point(context);
    const double cells = round_number(each * LONGEST_BAR);
    const FloorPlan *plan = game_source(context->game)->plan;
    TextColumn column = column_begin(canvas, room.width, false);
    const Point left = column_line(&column, (float)LONGEST_BAR, 14);
    const float length = (float)(cells / each);
    canvas_box(canvas, (Box){left.x, left.y, length, 2}, 0, TEXT_BRIGHT);
    canvas_box(canvas, (Box){left.x, left.y - 5, 2, 5}, 0, TEXT_BRIGHT);
    canvas_box(canvas, (Box){left.x + length - 2, left.y - 5, 2, 5}, 0, TEXT_BRIGHT);
    column_text(&column, TEXT_SMALL, TEXT_BRIGHT,
                label("%s cells", text_grouped((uint64_t)cells).text).text);
    column_text(&column, TEXT_SMALL, TEXT_DIM,
                distance_label(cells * METRES_A_CELL * (double)plan_edge_length(plan)).text);
    return (PanelSize){.size = column_end(&column)};
}

const Panel scale_bar_panel = {"scale bar", is_shown, paint, .anchor = {1, 1},
                               .traits = PANEL_FLOATS};
