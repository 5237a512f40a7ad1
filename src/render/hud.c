#include "render/hud.h"

#include "base/path.h"
#include "render/context.h"
#include "render/hud_animation.h"
#include "render/hud_help.h"
#include "render/hud_scores.h"

#include <inttypes.h>

#define WARNING ((Colour){255, 170, 150, 255})

static Label clock_face(double seconds) {
    const int64_t whole = (int64_t)seconds;
    return label("%" PRId64 ":%02" PRId64, whole / 60, whole % 60);
}

static Label count_moves(uint64_t moves) {
    return label("%s move%s", text_grouped(moves).text, moves == 1 ? "" : "s");
}

static void draw_status(Canvas *canvas, const Game *game) {
    const Visit *visit = game->visit;
    const Label name = label("%.72s", path_name(visit->maze.name));
    const Label score = label("%s  ·  %s", clock_face(visit->seconds).text,
                              count_moves(visit->moves_at_finish).text);
    const float top = game->map_shown ? 12 : HUD_MARGIN;
    const float width = canvas_text_width(canvas, TEXT_SMALL, name.text) +
                        canvas_text_width(canvas, TEXT_SMALL, score.text) + 3 * HUD_PADDING;
    widget_panel(canvas, (Box){HUD_MARGIN, top, width, 30});
    Point at = {HUD_MARGIN + HUD_PADDING, top + 19};
    at.x = canvas_text(canvas, at, TEXT_SMALL, TEXT_DIM, name.text) + HUD_PADDING;
    canvas_text(canvas, at, TEXT_SMALL, TEXT_BRIGHT, score.text);
}

static void draw_statistics(Canvas *canvas, const Game *game, const Scene *scene,
                            double frame_seconds) {
    const Cell cell = visit_cell(game->visit);
    const Label lines[] = {
        label("%.1f ms a frame at %dx%d", frame_seconds * 1000, scene->screen.width,
              scene->screen.height),
        label("%zu quads, %zu chunks", scene_quad_count(scene),
              chunk_cache_resident(&scene->chunks)),
        label("cell %" PRId64 ",%" PRId64, cell.x, cell.y),
        label("%.44s", context_renderer_name()),
    };
    widget_panel(canvas, (Box){HUD_MARGIN, 54, 330, 98});
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        canvas_text(canvas, (Point){HUD_MARGIN + HUD_PADDING, 77 + 20 * (float)i}, TEXT_SMALL,
                    TEXT_DIM, lines[i].text);
    }
}

static Label judge_run(const Visit *visit) {
    if (visit->way != WAY_FOUND) {
        return label("Working out the best route...");
    }
    if (visit->took_shortcut) {
        return label("You slipped through unbuilt walls; the best route takes %s.",
                     text_grouped(visit->best_moves).text);
    }
    if (visit->moves_at_finish <= visit->best_moves) {
        return label("That is the best there is.");
    }
    return label("The best route takes %s: %s fewer.", count_moves(visit->best_moves).text,
                 text_grouped(visit->moves_at_finish - visit->best_moves).text);
}

static void draw_solved(Canvas *canvas, const Visit *visit, const KeyNames *keys) {
    static const Hint hints[] = {{ACTION_NEW_MAZE, 1, "new maze"}, {ACTION_FORWARD, 1, "walk on"}};
    const float height = keys ? 190 : 150;
    const Point top = {canvas->width / 2, (canvas->height - height) / 2};
    widget_panel(canvas, (Box){top.x - 210, top.y, 420, height});
    canvas_text_centred(canvas, (Point){top.x, top.y + 56}, TEXT_TITLE, COLOUR_GOAL, "Solved!");
    canvas_text_centred(
        canvas, (Point){top.x, top.y + 94}, TEXT_BODY, TEXT_BRIGHT,
        label("%s in %s", count_moves(visit->moves_at_finish).text, clock_face(visit->seconds).text)
            .text);
    canvas_text_centred(canvas, (Point){top.x, top.y + 122}, TEXT_SMALL, TEXT_DIM,
                        judge_run(visit).text);
    if (keys) {
        const float width = widget_hints_width(canvas, keys, hints, COUNT_OF(hints));
        widget_hints(canvas, (Point){top.x - width / 2, top.y + 163}, keys, hints, COUNT_OF(hints));
    }
}

// Only the most pressing thing is said.
static void draw_notice(Canvas *canvas, const Game *game, bool mouse_free) {
    const Point middle = {canvas->width / 2, 76};
    if (game->seconds < game->notice_until) {
        widget_banner(canvas, middle, TEXT_BRIGHT, game->notice);
    } else if (game->maker) {
        widget_banner(canvas, middle, TEXT_BRIGHT, "A new maze is on its way...");
    } else if (game->visit->way == WAY_NONE) {
        widget_banner(canvas, middle, WARNING, "There is no route to the goal from here");
    } else if (game->visit->survey && (game->solution_shown || game->touring)) {
        widget_banner(canvas, middle, TEXT_BRIGHT, "Finding the route...");
    } else if (mouse_free && !game->map_shown) {
        widget_banner(canvas, middle, TEXT_DIM, "Click to look with the mouse");
    }
}

static void draw_map_hints(Canvas *canvas, const KeyNames *keys) {
    static const Hint hints[] = {
        {ACTION_ZOOM_IN, 2, "zoom"}, {ACTION_FIND_PLAYER, 1, "find me"}, {ACTION_MAP, 1, "close"}};
    const float width = widget_hints_width(canvas, keys, hints, COUNT_OF(hints));
    widget_hints(canvas, (Point){canvas->width - width - 2 * HUD_MARGIN, 31}, keys, hints,
                 COUNT_OF(hints));
}

static void draw_map_scale(Canvas *canvas, Detail detail) {
    if (detail.level > 0 && detail.has_walls) {
        widget_banner(canvas, (Point){canvas->width / 2, canvas->height - 14}, TEXT_DIM,
                      label("Each square is a maze of about %s cells a side",
                            text_grouped(UINT64_C(1) << detail.level).text)
                          .text);
    }
}

void hud_draw(Canvas *canvas, const Game *game, const Scene *scene, HudFacts facts) {
    draw_status(canvas, game);
    if (game->statistics_shown) {
        draw_statistics(canvas, game, scene, facts.frame_seconds);
    }
    if (game->help_shown && facts.keys) {
        hud_help_panel(canvas, facts.keys);
        return;
    }
    draw_notice(canvas, game, facts.mouse_free);
    if (game->map_shown && facts.keys) {
        draw_map_hints(canvas, facts.keys);
    }
    draw_map_scale(canvas, scene->map.detail);
    hud_scores(canvas, game->visit);
    if (game->animation.story) {
        hud_animation(canvas, &game->animation, facts.keys);
    } else if (game->seconds < game->opening_help_until && facts.keys && !game->map_shown) {
        hud_help_strip(canvas, facts.keys);
    }
    if (game_shows_solved_screen(game)) {
        draw_solved(canvas, game->visit, facts.keys);
    }
}
