#include "ui/hud/hud_layout.h"

#include "canvas/free_space.h"

#define MARGIN 16.0f
#define GAP 8.0f
#define SCALE_STEP 0.125f
#define LEAST_SCALE 0.25f
#define LEAST_CLEAR_SHARE 0.3f // of the screen; with less left for the maze, panels turn compact

typedef struct {
    Canvas *canvas;
    const UiContext *context;
    HudLayout layout;
    Box whole;            // where panels may go
    FreeSpace for_panels; // in points, like the rest
    FreeSpace for_maze;
} Pass;

static PanelSize measure(const Pass *pass, const Panel *panel, Box room) {
    return panel->paint(pass->canvas, pass->context,
                        (PanelRoom){room.width, room.height, pass->layout.compact});
}

// Of the free rooms that it fits, a panel takes the one that least moves it or changes its shape.
static bool place(Pass *pass, const Panel *panel) {
    const Box whole = pass->whole;
    const Point ideal = measure(pass, panel, whole).size;
    PlacedPanel best = {0};
    float least_cost = INFINITY;
    for (size_t i = 0; i < pass->for_panels.count && least_cost > 0; i++) {
        const Box room = pass->for_panels.rooms[i];
        const PanelSize measured = measure(pass, panel, room);
        const Point size = measured.size;
        const Box wanted = {whole.x + (whole.width - size.x) * panel->anchor.x,
                            whole.y + (whole.height - size.y) * panel->anchor.y, size.x, size.y};
        const Box box = box_moved_inside(wanted, room);
        const float cost = hypotf(box.x - wanted.x, box.y - wanted.y) +
                           (fabsf(size.x - ideal.x) + 2 * fabsf(size.y - ideal.y)) / 2;
        if (size.x <= room.width && size.y <= room.height && cost < least_cost) {
            least_cost = cost;
            best = (PlacedPanel){panel, box, measured.map};
        }
    }
    if (!best.panel) {
        return false;
    }
    best.map.x += best.box.x;
    best.map.y += best.box.y;
    pass->layout.placed[pass->layout.count++] = best;
    free_space_claim(&pass->for_panels, box_inset(best.box, -GAP));
    if (!(panel->traits & PANEL_FLOATS)) {
        free_space_claim(&pass->for_maze, best.box);
    }
    return true;
}

static float aspect_of(const Source *source) {
    if (!plan_is_lattice(source->plan)) {
        const Vec2d size = source->plan->patch.extent.most;
        return (float)(size.x / size.y);
    }
    const Point pitch = geometries[source_grid(source)].pitch;
    return (float)source->bounds.width * pitch.x / ((float)source->bounds.height * pitch.y);
}

// How high each of some copies of a maze can be, if they are set out in rows.
static float height_of_copies(Box room, float aspect, size_t copies) {
    float height = 0;
    for (size_t columns = 1; columns <= copies; columns++) {
        const size_t rows = (copies + columns - 1) / columns;
        height =
            fmaxf(height, fminf(room.width / (float)columns / aspect, room.height / (float)rows));
    }
    return height;
}

// The room in which the maze would be largest, with some favour for sheer area.
static Box best_room_for_maze(const FreeSpace *space, float aspect, size_t copies) {
    Box best = {0};
    float best_score = 0;
    for (size_t i = 0; i < space->count; i++) {
        const Box room = space->rooms[i];
        const float score =
            height_of_copies(room, aspect, copies) * powf(room.width * room.height, 0.25f);
        if (score > best_score) {
            best_score = score;
            best = room;
        }
    }
    return best;
}

static bool is_wanted(const Panel *panel, const UiContext *context) {
    return (!context->hud->hidden || panel->traits & PANEL_WITHOUT_HUD) && panel->is_shown(context);
}

// False if a panel did not fit, or if the maze would have too little room.
static bool try_layout(Pass *pass, Screen screen, bool compact) {
    const Box safe = screen_safe_box(screen);
    pass->layout = (HudLayout){screen.scale, .compact = compact};
    pass->whole = box_inset(safe, compact ? GAP : MARGIN);
    pass->for_panels = free_space_create(pass->whole);
    pass->for_maze = free_space_create(safe);
    for (size_t i = 0; i < COUNT_OF(screen.reserved); i++) {
        free_space_claim(&pass->for_panels, box_scaled(screen.reserved[i], 1 / screen.scale));
    }
    bool fits = true;
    bool alone = false;
    for (size_t i = 0; i < panel_count && !alone; i++) {
        if (is_wanted(panels[i], pass->context)) {
            fits &= place(pass, panels[i]);
            alone = panels[i]->traits & PANEL_ALONE;
        }
    }
    pass->layout.maze_aspect = glm_clamp(aspect_of(game_source(pass->context->game)), 0.25f, 4);
    const size_t maps =
        ui_shows_race(pass->context) ? animation_lane_count(&pass->context->game->animation) : 1;
    const Box clear = best_room_for_maze(&pass->for_maze, pass->layout.maze_aspect, maps);
    pass->layout.clear = box_in_pixels(clear, screen.scale);
    return fits &&
           (compact || clear.width * clear.height >= LEAST_CLEAR_SHARE * safe.width * safe.height);
}

// Only a screen far smaller than any phone's reaches the least scale, and then loses panels.
HudLayout hud_layout(Canvas *canvas, const UiContext *context, Screen screen) {
    Pass pass = {canvas, .context = context};
    canvas->measuring = true;
    bool done = try_layout(&pass, screen, false);
    while (!done) {
        done = try_layout(&pass, screen, true) || screen.scale <= LEAST_SCALE;
        screen.scale -= SCALE_STEP;
    }
    canvas->measuring = false;
    return pass.layout;
}
