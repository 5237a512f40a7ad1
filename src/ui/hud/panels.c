#include "ui/hud/panels.h"

extern const Panel lesson_panel, pseudocode_panel, agenda_panel;
extern const Panel help_panel, minimap_panel, status_panel, map_hints_panel, statistics_panel,
    map_caption_panel, animation_panel, solver_table_panel, mouse_panel, given_route_panel,
    tour_panel, next_maze_panel, opening_hints_panel, challenge_panel, briefing_panel,
    journey_end_panel, result_panel, notices_panel, storeys_panel, things_panel, scale_bar_panel,
    drawing_panel;

// Those at the edges come before those in the middle, which can make do with what is left.
const Panel *const panels[] = {
    &help_panel,       &minimap_panel,       &tools_panel,    &map_hints_panel,
    &status_panel,     &challenge_panel,     &storeys_panel,  &things_panel,
    &statistics_panel, &map_caption_panel,   &drawing_panel,  &animation_panel,
    &pseudocode_panel, &agenda_panel,        &lesson_panel,   &solver_table_panel,
    &mouse_panel,      &given_route_panel,   &tour_panel,     &scale_bar_panel,
    &next_maze_panel,  &opening_hints_panel, &briefing_panel, &journey_end_panel,
    &result_panel,     &notices_panel,
};

const size_t panel_count = COUNT_OF(panels);

_Static_assert(COUNT_OF(panels) <= MOST_PANELS, "a layout must have a place for each");
