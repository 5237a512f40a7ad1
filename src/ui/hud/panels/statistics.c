// Frame time, quads and position, for whoever is tuning the renderer.
#include "ui/hud/panel.h"

#define WIDTH 300.0f
#define COMPACT_WIDTH 200.0f

static bool is_shown(const UiContext *context) {
    return context->hud->statistics_shown;
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Platform *platform = &context->platform;
    const Cell cell = run_cell(&context->game->run);
    const Label lines[] = {
        label("%.1f ms a frame at %dx%d", platform->frame_seconds * 1000, context->screen.width,
              context->screen.height),
        label("quality %s at %.0f%%", platform->quality_name ? platform->quality_name : "",
              (double)platform->scale * 100),
        label("%zu quads, %zu chunks", scene_quad_count(context->scene),
              scene_chunk_count(context->scene)),
        label("cell %s", label_cell(game_source(context->game)->numbering, cell).text),
        label("%s", platform->renderer_name ? platform->renderer_name : ""),
    };
    const float width = room.compact ? COMPACT_WIDTH : WIDTH;
    TextColumn column = column_begin(canvas, width + 2 * PANEL_PADDING, false);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        column_fixed_line(&column, width, TEXT_DIM, lines[i].text);
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel statistics_panel = {"statistics", is_shown, paint, .anchor = {0, 0}};
