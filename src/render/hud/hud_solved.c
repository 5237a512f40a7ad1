#include "render/hud/hud_solved.h"

#include "world/travel.h"

#include <inttypes.h>

static Label judge_time(const Visit *visit) {
    const Label best = label_time(visit->time_to_beat, true);
    if (visit_sets_best_time(visit)) {
        return visit->time_to_beat > 0 ? label("A new best time! It was %s.", best.text)
                                       : label("Your first best time here.");
    }
    if (visit->time_to_beat > 0) {
        return label("Your best time is %s.", best.text);
    }
    return label("Only runs from the start without help are timed.");
}

static void draw_legend(Canvas *canvas, Point at) {
    const struct {
        Colour colour;
        const char *words;
    } entries[] = {{COLOUR_TRAIL, "your trail"}, {COLOUR_GUIDE, "best route"}};
    at.x -= 100;
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        canvas_box(canvas, (Box){at.x, at.y - 7, 16, 5}, 2, entries[i].colour);
        canvas_text(canvas, (Point){at.x + 22, at.y}, TEXT_SMALL, TEXT_DIM, entries[i].words);
        at.x += 108;
    }
}

static void draw_offer(Canvas *canvas, const Game *game, Point middle, const KeyNames *keys) {
    const Recipe next = travel_larger_recipe(game);
    const Label larger = next.width < 100000 && next.height < 100000
                             ? label("next: %" PRId64 " × %" PRId64, next.width, next.height)
                             : label("a larger maze");
    const Hint hints[] = {{ACTION_CONFIRM, 1, larger.text}, {ACTION_NEW_MAZE, 1, "new maze"}};
    middle.x -= widget_hints_width(canvas, keys, hints, COUNT_OF(hints)) / 2;
    widget_hints(canvas, middle, keys, hints, COUNT_OF(hints));
}

void hud_solved(Canvas *canvas, const Game *game, Box map, const KeyNames *keys) {
    const Visit *visit = game->visit;
    const float middle = map.x + map.width / 2;
    const float below = map.y + map.height;
    widget_panel(canvas,
                 (Box){map.x - HUD_PADDING, map.y - REVIEW_ROOM_ABOVE, map.width + 2 * HUD_PADDING,
                       map.height + REVIEW_ROOM_ABOVE + REVIEW_ROOM_BELOW - (keys ? 0.0f : 32.0f)});
    canvas_text_centred(canvas, (Point){middle, map.y - 44}, TEXT_TITLE, COLOUR_GOAL, "Solved!");
    canvas_text_centred(canvas, (Point){middle, map.y - 14}, TEXT_BODY, TEXT_BRIGHT,
                        label("%s in %s", label_moves(visit->walked.moves).text,
                              label_time(visit->seconds, true).text)
                            .text);
    draw_legend(canvas, (Point){middle, below + 19});
    canvas_text_centred(canvas, (Point){middle, below + 44}, TEXT_SMALL, TEXT_BRIGHT,
                        visit_judge_route(visit).text);
    if (visit->timed) {
        canvas_text_centred(canvas, (Point){middle, below + 64}, TEXT_SMALL,
                            visit_sets_best_time(visit) ? COLOUR_GOAL : TEXT_DIM,
                            judge_time(visit).text);
    }
    if (keys) {
        draw_offer(canvas, game, (Point){middle, below + 95}, keys);
    }
}
