// The keys, and where the pursuer is: all that its sound tells, for those who cannot hear it.
#include "ui/hud/panel.h"
#include "ui/hud/thing_icons.h"

#define MARGIN 6.0f
#define KEY_WIDTH 31.0f
#define LEAST_KEY_WIDTH 16.0f
#define DIAL_RADIUS 21.0f
#define WORDS_WIDTH 104.0f // set aside, so that the panel keeps its size
#define CLOSE 0.7f         // as a Bearing's nearness
#define UNFOUND ((Colour){120, 126, 140, 255})
#define ALERT ((Colour){255, 160, 190, 90})

static bool is_shown(const UiContext *context) {
    const Things *things = context->game->run.encounters.things;
    return things && (things->gates.count > 0 || things->has_pursuer) &&
           !game_shows_result(context->game);
}

// A key that is yet to be found is only its shape, and one that has been used is ticked.
static void paint_keys(Canvas *canvas, const Run *run, Point left, float width) {
    const ThingsRecord *record = &run->record.things;
    const float radius = 0.21f * width;
    for (size_t number = 0; number < run->encounters.things->gates.count; number++) {
        const Emblem *emblem = &emblems[number];
        const Point at = {left.x + width * ((float)number + 0.5f), left.y};
        if (number >= record->gates_opened) {
            icon_key(canvas, at, radius, emblem,
                     number < record->keys_found ? emblem->colour : UNFOUND);
            continue;
        }
        const Point foot = point_along(at, (Point){0.9f, 0.6f}, radius);
        icon_emblem(canvas, (Point){at.x - radius, at.y}, radius, emblem, emblem->colour);
        canvas_line(canvas, point_along(foot, (Point){-0.45f, -0.5f}, radius), foot, 2, TEXT_DIM);
        canvas_line(canvas, foot, point_along(foot, (Point){0.8f, -1.2f}, radius), 2, TEXT_DIM);
    }
}

static const char *words_for(const Pursuer *pursuer, Bearing bearing) {
    if (pursuer->state == PURSUER_ASLEEP) {
        return "Asleep";
    }
    if (!pursuer->hunting) {
        return "Going home";
    }
    return bearing.nearness > CLOSE              ? "Very near!"
           : pursuer->state == PURSUER_SEARCHING ? "Looking for you"
                                                 : "On its way";
}

// The arrow points at it as the player faces or, on the full map, as that lies. It grows as it
// nears.
static void paint_pursuer(Canvas *canvas, const UiContext *context, Point centre,
                          const Point *words) {
    const Run *run = &context->game->run;
    const Pursuer *pursuer = &run->encounters.pursuer;
    const Pose listener = {run->walker.pose.position,
                           context->view->map_shown ? 0 : run->walker.pose.facing, 0};
    const Bearing bearing = pursuer_bearing(pursuer, run->walker.source->plan, listener);
    const bool asleep = pursuer->state == PURSUER_ASLEEP;
    const bool close = pursuer->hunting && bearing.nearness > CLOSE;
    if (close) {
        canvas_disc(canvas, centre, DIAL_RADIUS, ALERT);
    }
    icon_pursuer(canvas, centre, 9.5f, asleep);
    if (!asleep) {
        canvas_arrow(canvas, point_along(centre, facing_direction(bearing.turn), 16),
                     4 + 4 * bearing.nearness, bearing.turn, close ? TEXT_BRIGHT : COLOUR_PURSUER);
    }
    if (words) {
        canvas_text(canvas, *words, TEXT_SMALL, close ? COLOUR_PURSUER : TEXT_DIM,
                    words_for(pursuer, bearing));
    }
}

// The pursuer is on the left. Beside it are the keys, with its words below them.
static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Run *run = &context->game->run;
    const Things *things = run->encounters.things;
    const float keys = (float)things->gates.count;
    const float left = MARGIN + (things->has_pursuer ? 2 * DIAL_RADIUS + MARGIN : 0);
    const float spare = fmaxf(room.width - left - MARGIN, LEAST_KEY_WIDTH * keys);
    const float key_width = fminf(KEY_WIDTH, spare / fmaxf(keys, 1));
    const bool has_words = things->has_pursuer && !room.compact && spare >= WORDS_WIDTH;
    const float middle = MARGIN + (things->has_pursuer ? DIAL_RADIUS : 11);
    const float apart = has_words && keys > 0 ? 10 : 0;
    paint_keys(canvas, run, (Point){left, middle - apart}, key_width);
    if (things->has_pursuer) {
        const Point words = {left + 2, middle + apart + 5};
        paint_pursuer(canvas, context, (Point){MARGIN + DIAL_RADIUS, middle},
                      has_words ? &words : NULL);
    }
    const float beside = fmaxf(key_width * keys, has_words ? WORDS_WIDTH : 0);
    return (PanelSize){.size = {floorf(left + beside + (beside > 0 ? MARGIN : 0)), 2 * middle}};
}

const Panel things_panel = {"things", is_shown, paint, .anchor = {0, 0}};
