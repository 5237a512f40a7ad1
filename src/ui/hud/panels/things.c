// The keys, and where the pursuer is: all that its sound tells, for those who cannot hear it.
#include "ui/hud/panel.h"
#include "ui/hud/thing_icons.h"

#define KEY_RADIUS 7.0f
#define KEY_WIDTH 36.0f
#define DIAL_RADIUS 21.0f
#define WORDS_WIDTH 104.0f // set aside, so that the panel keeps its size
#define CLOSE 0.7f         // as a Bearing's nearness
#define UNFOUND ((Colour){96, 102, 116, 255})

static bool is_shown(const UiContext *context) {
    const Things *things = context->game->run.encounters.things;
    return things && (things->gates.count > 0 || things->has_pursuer) &&
           !game_shows_result(context->game);
}

// A key that is yet to be found is only its shape, and one that has been used is ticked.
static void paint_keys(TextColumn *column, const Run *run) {
    const ThingsRecord *record = &run->record.things;
    const size_t count = run->encounters.things->gates.count;
    const float width = fminf(KEY_WIDTH, column->width / (float)count);
    const float radius = KEY_RADIUS * width / KEY_WIDTH;
    const Point left = column_line(column, width * (float)count, 22);
    for (size_t number = 0; number < count; number++) {
        const Emblem *emblem = &emblems[number];
        const Point at = {left.x + width * ((float)number + 0.5f), left.y - 5};
        if (number >= record->gates_opened) {
            icon_key(column->canvas, at, radius, emblem,
                     number < record->keys_found ? emblem->colour : UNFOUND);
            continue;
        }
        const Point foot = point_along(at, (Point){0.9f, 0.6f}, radius);
        icon_emblem(column->canvas, (Point){at.x - radius, at.y}, radius, emblem, emblem->colour);
        canvas_line(column->canvas, point_along(foot, (Point){-0.45f, -0.5f}, radius), foot, 2, TEXT_DIM);
        canvas_line(column->canvas, foot, point_along(foot, (Point){0.8f, -1.2f}, radius), 2, TEXT_DIM);
    }
}

static const char *words_for(const Pursuer *pursuer, Bearing bearing) {
    if (pursuer->state == PURSUER_ASLEEP) {
        return "Asleep";
    }
    if (!pursuer->hunting) {
        return "Going home";
    }
    return bearing.nearness > CLOSE                ? "Very near!"
           : pursuer->state == PURSUER_SEARCHING ? "Looking for you"
                                                 : "On its way";
}

// The arrow points at it as the player faces or, on the full map, as that lies. It grows as it nears.
static void paint_pursuer(TextColumn *column, const UiContext *context, bool compact) {
    const Run *run = &context->game->run;
    const Pursuer *pursuer = &run->encounters.pursuer;
    const Pose listener = {run->walker.pose.position,
                           context->view->map_shown ? 0 : run->walker.pose.facing, 0};
    const Bearing bearing = pursuer_bearing(pursuer, run->walker.source->plan, listener);
    const bool asleep = pursuer->state == PURSUER_ASLEEP;
    const float words = compact || column->width < 2 * DIAL_RADIUS + WORDS_WIDTH ? 0 : WORDS_WIDTH;
    const float top = column->y;
    const Point left = column_line(column, 2 * DIAL_RADIUS + words, 2 * DIAL_RADIUS);
    const Point centre = {left.x + DIAL_RADIUS, top + DIAL_RADIUS};
    const bool close = pursuer->hunting && bearing.nearness > CLOSE;
    Colour dial = COLOUR_PURSUER;
    dial.alpha = (uint8_t)(close ? 90 : 22);
    canvas_disc(column->canvas, centre, DIAL_RADIUS, dial);
    icon_pursuer(column->canvas, centre, 9.5f, asleep);
    if (!asleep) {
        canvas_arrow(column->canvas, point_along(centre, facing_direction(bearing.turn), 16),
                     4 + 4 * bearing.nearness, bearing.turn, close ? TEXT_BRIGHT : COLOUR_PURSUER);
    }
    if (words > 0) {
        canvas_text(column->canvas, (Point){centre.x + DIAL_RADIUS + 8, centre.y + 5}, TEXT_SMALL,
                    close ? COLOUR_PURSUER : TEXT_DIM, words_for(pursuer, bearing));
    }
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Run *run = &context->game->run;
    TextColumn column = column_begin(canvas, room.width, false);
    if (run->encounters.things->gates.count > 0) {
        paint_keys(&column, run);
    }
    if (run->encounters.things->has_pursuer) {
        paint_pursuer(&column, context, room.compact);
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel things_panel = {"things", is_shown, paint, .anchor = {0, 0}};
