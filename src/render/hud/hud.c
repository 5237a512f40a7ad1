#include "render/hud/hud.h"

#include "base/path.h"
#include "render/context.h"
#include "render/hud/hud_animation.h"
#include "render/hud/hud_help.h"
#include "render/hud/hud_menu.h"
#include "render/hud/hud_scores.h"
#include "render/hud/hud_solved.h"

#include <inttypes.h>

#define LEAST_STATUS_WIDTH 200.0f
#define NARROW_SCREEN 500.0f
#define ROOM_FOR_BOTH 600.0f // the status, and the solved screen under it

static void draw_status(Canvas *canvas, const Game *game, float room) {
    const Visit *visit = game->visit;
    const Label score = label("%s  ·  %s", label_time(visit->seconds, false).text,
                              label_moves(visit->walked.moves).text);
    room -= canvas_text_width(canvas, TEXT_SMALL, score.text) + 3 * HUD_PADDING + 2 * HUD_MARGIN;
    const Label name = widget_fit(canvas, TEXT_SMALL, room > 90 ? path_name(visit->maze.name) : "",
                                  fmaxf(room, 0));
    const float gap = name.text[0] ? HUD_PADDING : 0;
    const float top = game->map_shown ? 12 : HUD_MARGIN;
    const float width = canvas_text_width(canvas, TEXT_SMALL, name.text) +
                        canvas_text_width(canvas, TEXT_SMALL, score.text) + gap + 2 * HUD_PADDING;
    widget_panel(canvas, (Box){HUD_MARGIN, top, width, 30});
    Point at = {HUD_MARGIN + HUD_PADDING, top + 19};
    at.x = canvas_text(canvas, at, TEXT_SMALL, TEXT_DIM, name.text) + gap;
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

// Only the most pressing thing is said.
static void draw_notice(Canvas *canvas, const Game *game, bool mouse_free) {
    // On a narrow screen it would lie across the minimap.
    const bool lowered = canvas->width < NARROW_SCREEN && game->minimap_shown && !game->map_shown;
    const Point middle = {canvas->width / 2, lowered ? fmaxf(canvas->height * 0.4f, 180) : 76};
    if (game->seconds < game->notice_until) {
        widget_banner(canvas, middle, TEXT_BRIGHT, game->notice);
    } else if (game->maker) {
        widget_banner(canvas, middle, TEXT_BRIGHT, "A new maze is on its way...");
    } else if (game->visit->way == WAY_NONE) {
        widget_banner(canvas, middle, TEXT_WARNING, "There is no route to the goal from here");
    } else if (game->visit->survey && (game->solution_shown || game->touring)) {
        widget_banner(canvas, middle, TEXT_BRIGHT, "Finding the route...");
    } else if (mouse_free && !game->map_shown) {
        widget_banner(canvas, middle, TEXT_DIM, "Click to look with the mouse");
    }
}

static const Hint map_hints[] = {{ACTION_ZOOM_IN, 2, "zoom"},
                                 {ACTION_FIND_PLAYER, 1, "find me"},
                                 {ACTION_TRAIL, 1, "trail"},
                                 {ACTION_MAP, 1, "close"}};

// Returns the width that it has left for the status.
static float draw_map_hints(Canvas *canvas, const KeyNames *keys) {
    const float left = canvas->width - 2 * HUD_MARGIN -
                       widget_hints_width(canvas, keys, map_hints, COUNT_OF(map_hints));
    if (left < LEAST_STATUS_WIDTH) {
        return canvas->width;
    }
    widget_hints(canvas, (Point){left, 31}, keys, map_hints, COUNT_OF(map_hints));
    return left;
}

static void draw_map_caption(Canvas *canvas, const Game *game, Detail detail) {
    Label caption = label("%s a cell to go there, or to move the start or the goal",
                          canvas->screen.touch ? "Tap" : "Click");
    if (game->has_hovered) {
        caption = label("%" PRId64 ", %" PRId64, game->hovered.x, game->hovered.y);
    } else if (detail.level > 0 && detail.has_walls) {
        caption = label("Each square is a maze of about %s cells a side",
                        text_grouped(UINT64_C(1) << detail.level).text);
    }
    canvas_text_centred(
        canvas, (Point){canvas->width / 2, canvas->height - 8}, TEXT_SMALL, TEXT_DIM,
        widget_fit(canvas, TEXT_SMALL, caption.text, canvas->width - HUD_MARGIN).text);
}

static void draw_panels(Canvas *canvas, const Game *game, const Scene *scene, HudFacts facts) {
    const bool by_hand = facts.keys || canvas->screen.touch;
    float room = canvas->width;
    if (game->map_shown) {
        room = facts.keys ? draw_map_hints(canvas, facts.keys) : room;
    } else if (game_shows_minimap(game)) {
        room -= scene->map.box.width / canvas->screen.scale + HUD_MARGIN;
    }
    if (!hud_shows_review(game, facts) || canvas->height > ROOM_FOR_BOTH) {
        draw_status(canvas, game, room);
    }
    if (game->statistics_shown) {
        draw_statistics(canvas, game, scene, facts.frame_seconds);
    }
    if (facts.menu) {
        return;
    }
    if (game->help_shown && facts.keys) {
        hud_help_panel(canvas, facts.keys);
        return;
    }
    if (game->map_shown &&
        (by_hand || (scene->map.detail.level > 0 && scene->map.detail.has_walls))) {
        draw_map_caption(canvas, game, scene->map.detail);
    }
    Box taken = {0};
    if (game->animation.story) {
        taken = hud_animation(canvas, &game->animation, facts.keys);
    } else if (game->seconds < game->opening_help_until && facts.keys && !game->map_shown &&
               !game->visit->finished) {
        hud_help_strip(canvas, facts.keys);
    }
    hud_scores(canvas, game->visit, taken);
}

bool hud_shows_review(const Game *game, HudFacts facts) {
    return game_shows_solved_screen(game) && !facts.menu;
}

void hud_draw(Canvas *canvas, const Game *game, const Scene *scene, HudFacts facts) {
    canvas_draw_in(canvas, screen_safe_box(canvas->screen));
    draw_panels(canvas, game, scene, facts);
    canvas_draw_anywhere(canvas);
    if (hud_shows_review(game, facts)) {
        const Box map = scene->review.box;
        const float scale = canvas->screen.scale;
        hud_solved(canvas, game,
                   (Box){map.x / scale, map.y / scale, map.width / scale, map.height / scale},
                   facts.keys);
    }
}

void hud_draw_topmost(Canvas *canvas, const Game *game, HudFacts facts) {
    if (facts.menu) {
        hud_menu(canvas, facts.menu);
    } else if (!game->help_shown || game->seconds < game->notice_until) {
        canvas_draw_in(canvas, screen_safe_box(canvas->screen));
        draw_notice(canvas, game, facts.mouse_free);
    }
}
