// The HUD's layout, as a property of every set of panels on every screen.
#include "game/lessons.h"
#include "game/playback/playback.h"
#include "playing.h"
#include "scene/palette.h"
#include "ui/hud/map_painter.h"
#include "ui/menu/menu_painter.h"

#include <stdio.h>
#include <string.h>

#define ROUNDING 0.01f

// Each bit turns on one thing that brings panels with it.
enum {
    WITH_MINIMAP = 1,
    WITH_MAP = 2,
    WITH_STATISTICS = 4,
    WITH_ANIMATION = 8,
    WITH_TABLE = 16,
    WITH_TOUR = 32,
    WITH_RESULT = 64,
    WITH_NOTICES = 128,
    WITH_TOUCH = 256,
    WITH_HELP = 512,
    STATE_COUNT =
        WITH_HELP + 2, // the help stands alone, so it needs only one with and one without touch
};

static const struct {
    int32_t width, height;
    float density;
} displays[] = {{320, 500, 1}, {720, 1280, 2}, {780, 1440, 2}, {1440, 680, 2},  {500, 320, 1},
                {700, 600, 1}, {960, 540, 1},  {1280, 720, 1}, {1920, 1080, 1}, {3840, 2160, 2}};

static const AlgorithmInfo *info;

// A mouse and a route at their wordiest. They are only painted, and never advanced.
static MouseSession session = {
    .mouse = {.solved = true, .moves = 123456, .visited = 1234567, .crashes = 123456},
    .ending = ENDED_SILENCE,
    .reason = "the program said nothing for 10 seconds; it must end each line, and flush it",
    .last_message = "ValueError: invalid literal for int() with base 10: 'true', and so on"};
static const GivenRoute given = {
    .name = "routes/a-long-name-for-the-route-of-a-student.txt",
    .verdict = {.fault =
                    "step 1234, from 123,456 to 123,459, jumps to a cell that is not a neighbour"}};
static Playback playbacks[] = {{.mouse.session = &session, .is_over = true},
                               {.route.given = &given, .speed = 1e9}};

// As the page has it: rows of buttons along the bottom or the side, and a stick under the left
// thumb.
static Screen screen_of(size_t display, bool touch) {
    const float density = displays[display].density;
    Screen made = screen_for_display(displays[display].width, displays[display].height, density);
    if (touch) {
        made.touch = true;
        *(made.width < made.height ? &made.covered.bottom : &made.covered.right) = 116 * density;
        made.reserved[0] =
            box_round((Point){80 * density, (float)made.height - 150 * density}, 56 * density);
    }
    return made;
}

static void begin_with(Recipe recipe, Rules rules) {
    begin_game(maze_of(recipe),
               (LoopOptions){.game = {.rules = rules, .solver = solver_default(), .solution = true},
                             .opening_hints = true});
    loop.ui.context.platform =
        (Platform){.interactive = true, .mouse_free = true, .renderer_name = "llvmpipe"};
    play(NO_KEYS, 30);
    info = loop.game.animation.info;
}

static void begin(uint32_t storeys) {
    Recipe recipe = recipe_of(GRID_SQUARE, 30, 20, UINT64_MAX);
    recipe.storeys = storeys;
    recipe.terrain = 300;
    recipe.braid = storeys > 1 ? 500 : 0;
    const Rules rules = storeys > 1 ? (Rules){.gates = MOST_GATES, .pursuer = true} : (Rules){0};
    begin_with(recipe, rules);
}

static void put_in_state(uint32_t state) {
    Game *game = &loop.game;
    HudState *hud = &loop.ui.hud;
    loop.view.minimap_shown = state & WITH_MINIMAP;
    loop.view.map_shown = state & WITH_MAP;
    game->editor.is_open = state & WITH_MAP && state & WITH_MINIMAP; // the minimap is hidden then
    hud->statistics_shown = state & WITH_STATISTICS;
    hud->help_shown = state & WITH_HELP;
    game->animation.info = state & WITH_ANIMATION ? info : NULL;
    for (size_t i = 0; i < solver_names().count; i++) {
        game->maze->scores[i] =
            (SolverScore){state & WITH_TABLE, VERDICT_SOLVED, 1234567, 23456, 34567};
    }
    game->run.touring = state & WITH_TOUR;
    // Neither can go with a tour, a result or the things of a maze.
    const bool plays_back = !(state & (WITH_TOUR | WITH_RESULT)) && !game->maze->things;
    game->playback = plays_back ? &playbacks[state & WITH_TABLE ? 1 : 0] : NULL;
    loop.view.rig.mode = state & WITH_STATISTICS ? CAMERA_FLY : CAMERA_WALK; // for the scale bar
    loop.view.rig.fly.height = 1e12f;
    game->run.record.finished = game->run.result.timed = state & WITH_RESULT;
    hud->notice_count = 0;
    if (state & WITH_NOTICES) {
        hud_state_notify(hud, "Your last game is waiting in the menu, under Continue", false);
        hud_state_notify(hud, "holiday.txt: it marks no ends, so it runs from 1,1 to 39,19", false);
    }
}

static void lay_out(void) {
    ui_begin_frame(&loop.ui, screen, &devices.layout);
    view_set_framing(&loop.view, ui_lay_out(&loop.ui));
    ui_refresh(&loop.ui);
}

static void require_shapes_inside(const Canvas *canvas, Box pixels) {
    REQUIRE(canvas->count < COUNT_OF(canvas->shapes));
    for (size_t i = 0; i < canvas->count; i++) {
        const CanvasShape *shape = &canvas->shapes[i];
        Box box = shape->box;
        if (shape->kind == SHAPE_GLYPH) {
            const float height = font_heights[shape->glyph.size] * canvas->scale;
            box = (Box){box.x, box.y - height / 2,
                        canvas->font.advances[shape->glyph.index] * height, height / 2};
        }
        REQUIRE(box_encloses(box_inset(pixels, -1 - canvas->scale), box));
    }
}

static void require_sound_layout(void) {
    const HudLayout *layout = &loop.ui.layout;
    const UiContext *context = &loop.ui.context;
    Screen in_pixels = screen;
    in_pixels.scale = 1;
    size_t wanted = 0;
    for (size_t i = 0; i < panel_count; i++) {
        wanted += panels[i]->is_shown(context);
    }
    assert_int_equal(layout->count, loop.ui.hud.help_shown ? 1 : wanted);
    for (size_t i = 0; i < layout->count; i++) {
        const PlacedPanel *placed = &layout->placed[i];
        const Box box = box_scaled(box_inset(placed->box, ROUNDING), layout->scale);
        REQUIRE(!box_is_empty(box) && box_encloses(screen_safe_box(in_pixels), box));
        REQUIRE(!box_overlaps(box, screen.reserved[0]));
        REQUIRE(placed->panel->traits & PANEL_FLOATS ||
                !box_overlaps(box, box_inset(layout->clear, 1)));
        for (size_t other = 0; other < i; other++) {
            REQUIRE(!box_overlaps(placed->box, layout->placed[other].box));
        }
        Canvas *canvas = &loop.ui.canvas;
        canvas_clear(canvas, layout->scale);
        canvas->origin = (Point){placed->box.x, placed->box.y};
        placed->panel->paint(canvas, context,
                             (PanelRoom){placed->box.width, placed->box.height, layout->compact});
        require_shapes_inside(canvas, box);
    }
}

static void try_states(uint32_t stride, bool ever_shown[MOST_PANELS]) {
    for (uint32_t n = 0; n < STATE_COUNT; n += stride) {
        const uint32_t flags = n <= WITH_HELP ? n : WITH_HELP | WITH_TOUCH;
        put_in_state(flags);
        for (size_t display = 0; display < COUNT_OF(displays); display++) {
            for (int32_t percent = 75; percent <= 200; percent += 25) {
                screen = screen_of(display, flags & WITH_TOUCH);
                loop.settings.text_size = (float)percent / 100;
                FAIL(&fault, "state %u on display %zu at %d%%", flags, display, percent);
                lay_out();
                require_sound_layout();
            }
        }
        for (size_t i = 0; i < panel_count; i++) {
            ever_shown[i] |= panels[i]->is_shown(&loop.ui.context);
        }
    }
    loop.game.playback = NULL;
}

TEST(no_panel_overlaps_another_leaves_the_screen_or_is_dropped) {
    bool ever_shown[MOST_PANELS] = {0};
    begin(1);
    try_states(1, ever_shown);
    end_game();
    const Records records = {.current = {true, 0, 75, 90, 1000}};
    const Challenge challenges[] = {{CHALLENGE_LEVEL, LEVEL_COUNT}, {CHALLENGE_DAILY, 0}};
    for (size_t i = 0; i < COUNT_OF(challenges); i++) {
        begin_with(challenge_recipe(challenges[i]), challenge_rules(challenges[i]));
        loop.ui.context.platform.records = &records;
        loop.game.run.result.dismissed = challenge_is_last_level(challenges[i]);
        loop.game.run.record.helped = challenges[i].kind == CHALLENGE_DAILY;
        try_states(43, ever_shown);
        end_game();
    }
    begin(12);
    try_states(17, ever_shown);
    end_game();
    begin(1);
    press(ACTION_NUMBERS);
    try_states(31, ever_shown);
    command((GameCommand){GAME_OPEN_LESSON, .lesson = lesson_at(4)});
    info = loop.game.animation.info;
    try_states(31, ever_shown);
    for (size_t i = 0; i < panel_count; i++) {
        FAIL(&fault, "no state shows the %s", panels[i]->name);
        REQUIRE(ever_shown[i]);
    }
    end_game();
}

TEST(every_page_of_the_menu_stays_on_the_screen) {
    static SavedGameList games = {.count = MOST_SAVED_GAMES};
    for (size_t i = 0; i < games.count; i++) {
        snprintf(games.items[i].name, sizeof games.items[i].name, "%0*zu.png", (int)(9 * i), i);
    }
    begin(12);
    loop.ui.context.platform.saved_games = &games;
    press(ACTION_MAP);
    for (size_t n = 0; n < COUNT_OF(displays) * 2 * 6; n++) {
        screen = screen_of(n / 12, n % 2);
        screen.covered = (Insets){0};
        loop.settings.text_size = 0.75f + 0.25f * (float)(n / 2 % 6);
        for (MenuPage page = PAGE_MAIN; page < PAGE_COUNT; page++) {
            menu_open(&loop.ui.menu);
            menu_turn_to(&loop.ui.menu, page);
            FAIL(&fault, "page %d in case %zu", page, n);
            lay_out();
            canvas_clear(&loop.ui.canvas, loop.ui.context.screen.scale);
            menu_paint(&loop.ui.canvas, &loop.ui.menu);
            const Box panel =
                box_scaled(form_layout(&loop.ui.menu.form, loop.ui.context.screen).panel,
                           loop.ui.canvas.scale);
            REQUIRE(box_encloses((Box){0, 0, (float)screen.width, (float)screen.height}, panel));
            require_shapes_inside(&loop.ui.canvas, panel);
        }
    }
    end_game();
}

static Point pixel_of(Cell cell, Point offset, float height) {
    const Camera *camera = &loop.scene.camera;
    const Point point = geometry_point(GRID_SQUARE, camera->origin, (Position){cell, offset});
    const vec4s clip =
        glms_mat4_mulv(camera->view_projection, (vec4s){{point.x, height, point.y, 1}});
    return (Point){(0.5f + 0.5f * clip.x / clip.w) * (float)screen.width,
                   (0.5f - 0.5f * clip.y / clip.w) * (float)screen.height};
}

TEST(from_overhead_no_panel_hides_a_corner_of_the_maze) {
    for (size_t n = 0; n < COUNT_OF(displays) * 2; n++) {
        begin_game(maze_of(recipe_of(GRID_SQUARE, 26, 15, 1)),
                   (LoopOptions){.game = {.solver = solver_default(), .speed = 1000},
                                 .view.camera = CAMERA_OVERHEAD});
        loop.ui.context.platform.interactive = true;
        screen = screen_of(n / 2, n % 2);
        play(NO_KEYS, 120);
        compose();
        REQUIRE(loop.ui.layout.count == 4 && !view_is_moving(&loop.view, &loop.game));
        for (int64_t corner = 0; corner < 8; corner++) {
            const Point outward = {corner & 1 ? 0.5f : -0.5f, corner & 2 ? 0.5f : -0.5f};
            const Cell cell = {corner & 1 ? 25 : 0, corner & 2 ? 14 : 0};
            REQUIRE(box_contains(loop.ui.layout.clear,
                                 pixel_of(cell, outward, corner & 4 ? WALL_HEIGHT : 0)));
        }
        end_game();
    }
}

// The width on screen of the first cell of a large maze, seen from overhead.
static float first_cell_width(bool with_panels) {
    begin_game(maze_of(recipe_of(GRID_SQUARE, 128, 128, 1)),
               (LoopOptions){.view.camera = CAMERA_OVERHEAD, .no_hud = !with_panels});
    screen = screen_for_picture(1280, 720);
    play(NO_KEYS, 120);
    compose();
    const Point corner = pixel_of((Cell){0, 0}, (Point){-0.5f, -0.5f}, 0);
    const float width = pixel_of((Cell){0, 0}, (Point){0.5f, -0.5f}, 0).x - corner.x;
    REQUIRE(!with_panels || box_contains(loop.ui.layout.clear, corner));
    end_game();
    return width;
}

TEST(from_overhead_panels_shift_a_large_maze_but_do_not_shrink_it) {
    REQUIRE(fabsf(first_cell_width(true) / first_cell_width(false) - 1) < 0.05f);
}

TEST(the_hints_wait_for_the_player_and_a_tour_and_the_next_maze_are_announced) {
    begin_game(maze_of(recipe_of(GRID_SQUARE, 40, 1, 1)), (LoopOptions){.opening_hints = true});
    loop.ui.context.platform.interactive = true;
    play(NO_KEYS, 60 * 60);
    REQUIRE(shows_panel("opening hints"));
    play(WALKING, 13 * 60);
    REQUIRE(!shows_panel("opening hints") && !shows_panel("tour"));
    command((GameCommand){.kind = GAME_TOGGLE_TOUR});
    REQUIRE(shows_panel("tour"));
    play(NO_KEYS, 10 * 60);
    REQUIRE(!shows_panel("tour") && shows_panel("result") && shows_panel("next maze"));
    press(ACTION_CAMERA);
    REQUIRE(!shows_panel("result") && shows_panel("next maze"));
    end_game();
}

TEST(a_wrong_first_step_is_crossed_on_a_map_with_labels) {
    begin_game(maze_of(recipe_of(GRID_SQUARE, 5, 5, 1)), (LoopOptions){0});
    press(ACTION_MAP);
    compose();
    Canvas *canvas = &loop.ui.canvas;
    loop.scene.map_labels[MAP_FULL].count = 1;
    loop.scene.fault = (ShownFault){.is_shown = true, .at = MIDDLE(2, 2)};
    canvas_clear(canvas, 1);
    map_paint(canvas, &loop.scene, MAP_FULL);
    size_t lines = 0;
    for (size_t i = 0; i < canvas->count; i++) {
        lines += memcmp(&canvas->shapes[i].colour, &COLOUR_FAULT, sizeof(Colour)) == 0;
    }
    assert_int_equal(lines, 3); // the step, and the cross
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_first_step_is_crossed_on_a_map_with_labels),
        cmocka_unit_test(no_panel_overlaps_another_leaves_the_screen_or_is_dropped),
        cmocka_unit_test(every_page_of_the_menu_stays_on_the_screen),
        cmocka_unit_test(from_overhead_no_panel_hides_a_corner_of_the_maze),
        cmocka_unit_test(from_overhead_panels_shift_a_large_maze_but_do_not_shrink_it),
        cmocka_unit_test(the_hints_wait_for_the_player_and_a_tour_and_the_next_maze_are_announced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
