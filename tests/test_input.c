// The keyboard, the mouse and a gamepad, as far as the game's actions and the menu.
#include "game/lessons.h"
#include "playing.h"
#include "scene/theme.h"

#include <string.h>

static Gamepad gamepad;
static Menu *const menu = &loop.ui.menu;

static void begin_in(Recipe recipe) {
    begin_game(maze_of(recipe), (LoopOptions){0});
    loop.ui.context.platform.interactive = true;
    gamepad = (Gamepad){0};
}

static void begin(void) {
    begin_in(recipe_of(GRID_SQUARE, 12, 12, 5));
}

static void frame(void) {
    devices_read_gamepad(&devices, &gamepad);
    play(NO_KEYS, 1);
}

static Intent intent(void) {
    frame();
    return input_router_read_held(&loop.ui.router, menu, &devices, FRAME);
}

static void tap(Key key) {
    happen((InputEvent){.kind = INPUT_KEY, .key = key});
}

static const char *copied(void) {
    REQUIRE(loop.requests.count == 1 && loop.requests.items[0].kind == COMMAND_COPY);
    return loop.requests.items[0].id.text;
}

static void push_button(Key key) {
    gamepad.buttons[key - KEY_PAD_A] = true;
    frame();
    frame();
    gamepad.buttons[key - KEY_PAD_A] = false;
    frame();
}

static void click(Point at) {
    happen((InputEvent){.kind = INPUT_PRESS, .at = at});
    happen((InputEvent){.kind = INPUT_RELEASE, .at = at});
}

static void type(const char *text) {
    for (; *text; text++) {
        happen((InputEvent){.kind = INPUT_CHARACTER, .character = (uint8_t)*text});
    }
}

static const Row *go_to_row(const char *title) {
    for (size_t i = 0; strcmp(menu->form.rows[menu->form.focus].title, title) != 0; i++) {
        REQUIRE(i < menu->form.row_count);
        tap(KEY_DOWN);
    }
    return &menu->form.rows[menu->form.focus];
}

static void choose(const char *title) {
    go_to_row(title);
    tap(KEY_ENTER);
}

static RowLayout parts_of(const char *title) {
    go_to_row(title);
    return form_row_layout(form_layout(&menu->form, screen), menu->form.focus);
}

static void swipe(Point from, Point by) {
    happen((InputEvent){.kind = INPUT_PRESS, .at = from});
    for (int32_t step = 1; step <= 10; step++) {
        happen((InputEvent){.kind = INPUT_MOVE, .at = point_along(from, by, (float)step / 10)});
    }
    happen((InputEvent){.kind = INPUT_RELEASE, .at = point_add(from, by)});
}

static void begin_on_phone(int32_t width, int32_t height) {
    begin();
    screen = (Screen){width, height, .scale = 1, .touch = true};
    frame();
}

static const char *maze_id(void) {
    return open_maze_id(&loop.game.maze->open);
}

TEST(a_stick_walks_as_fast_as_it_is_pushed_and_rests_in_its_dead_zone) {
    begin();
    gamepad.left_stick = (Point){0.1f, -0.15f};
    REQUIRE(intent().forward == 0 && devices_are_still(&devices));
    gamepad.left_stick = (Point){0, -0.6f};
    REQUIRE(fabsf(intent().forward - 0.5f) < 1e-5f);
    gamepad = (Gamepad){.left_stick = {1, 0}, .right_stick = {-1, 0}, .triggers = {0, 1}};
    REQUIRE(intent().right == 1 && intent().run && intent().turning == -1);
    REQUIRE(point_length(loop.game.run.walker.velocity) > 0);
    end_game();
}

TEST(a_held_button_acts_once_and_the_pad_alone_can_make_a_maze) {
    begin();
    push_button(KEY_PAD_X);
    push_button(KEY_PAD_B);
    REQUIRE(loop.game.route_shown && loop.view.trail_shown && loop.ui.router.on_gamepad);
    assert_string_equal(
        bindings_names(&loop.settings.bindings, &devices.layout, true).of[ACTION_MAP].text,
        "Pad Back");
    push_button(KEY_PAD_START);
    gamepad.left_stick.y = 1;
    frame();
    REQUIRE(intent().forward == 0);
    gamepad.left_stick.y = 0;
    push_button(KEY_PAD_A);
    push_button(KEY_PAD_DOWN);
    push_button(KEY_PAD_RIGHT);
    push_button(KEY_PAD_UP);
    push_button(KEY_PAD_A);
    require_words(maze_id(), "backtracker-square-20x20-s");
    REQUIRE(!menu_is_open(menu));
    end_game();
}

TEST(mouse_speed_and_invert_y_apply) {
    begin();
    frame();
    devices.motion = (Point){100, 50};
    const Intent plain = input_router_read_held(&loop.ui.router, menu, &devices, FRAME);
    loop.settings.mouse_speed = 2;
    loop.settings.invert_y = true;
    const Intent changed = input_router_read_held(&loop.ui.router, menu, &devices, FRAME);
    REQUIRE(plain.turn > 0 && plain.tilt < 0);
    REQUIRE(changed.turn == 2 * plain.turn && changed.tilt == -2 * plain.tilt);
    end_game();
}

TEST(keys_in_one_frame_go_to_the_menu_only_while_it_is_open) {
    begin();
    const Key keys[] = {KEY_ESCAPE, 'P', KEY_ESCAPE, 'M'};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        devices_add(&devices, (InputEvent){.kind = INPUT_KEY, .key = keys[i]});
    }
    frame();
    REQUIRE(!loop.game.route_shown && !loop.view.minimap_shown && !menu_is_open(menu));
    end_game();
}

TEST(rebinding_to_a_key_in_use_trades_and_escape_cancels) {
    begin();
    tap(KEY_ESCAPE);
    choose("Settings...");
    choose("Keys and buttons...");
    choose("Walk forward");
    tap('P');
    choose("Minimap");
    tap(KEY_ESCAPE);
    REQUIRE(menu->page == PAGE_KEYS && !menu->awaits_key);
    choose("Minimap");
    push_button(KEY_PAD_X);
    const Bindings *bindings = &loop.settings.bindings;
    REQUIRE(bindings_action(bindings, 'P', KEYS_IN_MAZE) == ACTION_FORWARD);
    REQUIRE(bindings_action(bindings, 'W', KEYS_IN_MAZE) == ACTION_SOLUTION);
    REQUIRE(bindings_action(bindings, 'M', KEYS_IN_MAZE) == ACTION_MINIMAP);
    REQUIRE(bindings_action(bindings, KEY_PAD_X, KEYS_IN_MAZE) == ACTION_MINIMAP);
    REQUIRE(bindings_action(bindings, KEY_PAD_LEFT_STICK, KEYS_IN_MAZE) == ACTION_SOLUTION);
    choose("Step left");
    tap(KEY_UP);
    REQUIRE(bindings_action(bindings, 'A', KEYS_IN_MAZE) == ACTION_COUNT);
    choose("Put them all back");
    REQUIRE(bindings_action(bindings, 'W', KEYS_IN_MAZE) == ACTION_FORWARD);
    end_game();
}

TEST(the_keys_of_the_contract_are_bound_and_every_name_finds_its_key) {
    const Bindings bindings = bindings_default();
    const struct {
        Key key;
        Action action;
    } contract[] = {
        {'W', ACTION_FORWARD},
        {'A', ACTION_LEFT},
        {'S', ACTION_BACKWARD},
        {'D', ACTION_RIGHT},
        {KEY_UP, ACTION_FORWARD},
        {KEY_DOWN, ACTION_BACKWARD},
        {KEY_LEFT, ACTION_TURN_LEFT},
        {KEY_RIGHT, ACTION_TURN_RIGHT},
        {'Q', ACTION_TURN_LEFT},
        {'E', ACTION_TURN_RIGHT},
        {KEY_SHIFT, ACTION_RUN},
        {'R', ACTION_NEW_MAZE},
        {KEY_BACKSPACE, ACTION_LAST_MAZE},
        {'P', ACTION_SOLUTION},
        {'M', ACTION_MINIMAP},
        {KEY_TAB, ACTION_MAP},
        {'1', ACTION_SOLVER},
        {'9', ACTION_LAST_SOLVER},
        {'G', ACTION_CARVE},
        {' ', ACTION_PAUSE},
        {'.', ACTION_STEP_ON},
        {',', ACTION_STEP_BACK},
        {'=', ACTION_FASTER},
        {KEY_KEYPAD_PLUS, ACTION_FASTER},
        {'-', ACTION_SLOWER},
        {'T', ACTION_TRAIL},
        {'C', ACTION_CAMERA},
        {'H', ACTION_HELP},
        {KEY_F1, ACTION_HELP},
        {KEY_F1 + 2, ACTION_STATISTICS},
        {KEY_F1 + 10, ACTION_FULL_SCREEN},
        {KEY_F12, ACTION_SCREENSHOT},
        {KEY_ESCAPE, ACTION_MENU},
    };
    for (size_t i = 0; i < COUNT_OF(contract); i++) {
        assert_int_equal(bindings_action(&bindings, contract[i].key, KEYS_IN_MAZE),
                         contract[i].action);
    }
    REQUIRE(bindings_action(&bindings, KEY_LEFT, KEYS_ON_MAP) == ACTION_PAN_LEFT);
    for (Key key = 0, found = 0; key < KEY_COUNT; key++) {
        REQUIRE(!key_name(key).text[0] ||
                (key_find(key_name(key).text, &found, &fault) && found == key));
    }
}

TEST(keys_are_shown_as_the_layout_prints_them) {
    const KeyLayout french = {.printed = {['Q'] = 'A', ['A'] = 'Q', ['2'] = 0xC9, ['\''] = 0xD9}};
    assert_string_equal(key_label(&french, 'Q').text, "A");
    assert_string_equal(key_label(&french, '2').text, "2");
    assert_string_equal(key_label(&french, '\'').text, "Ù");
    REQUIRE(key_is_letter(&french, 'A', 'Q') && !key_is_letter(&french, 'Q', 'Q'));
}

TEST(the_size_reaches_the_largest_maze_and_what_cannot_be_made_is_refused) {
    begin();
    tap(KEY_ESCAPE);
    choose("New maze...");
    const RowLayout size = parts_of("Size");
    for (int32_t i = 0; i < 50; i++) {
        click(box_middle(size.less));
    }
    assert_string_equal(go_to_row("Size")->value, "3 × 3");
    for (int32_t i = 0; i < 50; i++) {
        click(box_middle(size.more));
    }
    assert_string_equal(go_to_row("Preset")->value, "the largest");
    go_to_row("Loops");
    tap(KEY_RIGHT);
    choose("Make it");
    REQUIRE(menu_is_open(menu) && menu->form.footnote_warns);
    go_to_row("Loops");
    tap(KEY_LEFT);
    choose("Make it");
    REQUIRE(game_source(&loop.game)->bounds.height == MAX_SIDE);
    end_game();
}

static void open_new_maze_page(void) {
    tap(KEY_ESCAPE);
    choose("New maze...");
}

static bool has_row(const char *title) {
    bool found = false;
    for (size_t i = 0; i < menu->form.row_count; i++) {
        found |= strcmp(menu->form.rows[i].title, title) == 0;
    }
    return found;
}

TEST(every_shape_has_a_picture_and_makes_a_maze_of_about_the_same_size) {
    for (size_t choice = 0; choice < shape_choice_count(); choice++) {
        begin_on_phone(360, 640);
        open_new_maze_page();
        choose("Shape");
        REQUIRE(form_layout(&menu->form, screen).shown_count == menu->form.row_count);
        const ShapeIcon *icon = go_to_row(shape_choice_name(choice))->icon;
        assert_in_range(icon->count, 12, COUNT_OF(icon->lines) - 1);
        click(box_middle(parts_of(shape_choice_name(choice)).whole));
        REQUIRE(menu->form.rows[menu->form.focus].icon == icon);
        REQUIRE(has_row("Bridges") == (strcmp(shape_choice_name(choice), "weave") == 0));
        REQUIRE(has_row("Storeys") == (strcmp(shape_choice_name(choice), "storeys") == 0));
        REQUIRE(form_layout(&menu->form, screen).shown_count >= menu->form.row_count - 3);
        assert_string_equal(go_to_row("Preset")->value, "small");
        choose("Make it");
        assert_int_equal(shape_choice_of(&loop.game.maze->open.recipe), choice);
        assert_in_range(maze_floor_count(source_cells(game_source(&loop.game))), 110, 180);
        end_game();
    }
}

TEST(whatever_the_arrows_choose_can_be_made_and_the_size_comes_back) {
    begin_in(tiled_recipe("backtracker", GRID_SQUARE, MAX_SIDE, 7, 5));
    open_new_maze_page();
    for (size_t choice = 0; choice < shape_choice_count(); choice++) {
        go_to_row("Shape");
        tap(KEY_RIGHT);
    }
    assert_string_equal(go_to_row("Size")->value, "281474976710656 × 7");
    for (size_t choice = 1; choice < shape_choice_count(); choice++) {
        go_to_row("Shape");
        tap(KEY_RIGHT);
        const char *const rows[] = {"Size", "Preset", "Algorithm"};
        for (size_t n = 0; choice >= GRID_COUNT && n < COUNT_OF(rows) * 30; n++) {
            go_to_row(rows[n / 30]);
            tap(KEY_RIGHT);
            FAIL(&fault, "%s", menu->form.footnote);
            REQUIRE(!menu->form.footnote_warns);
        }
    }
    end_game();
}

TEST(an_id_can_be_typed_pasted_changed_and_copied) {
    begin();
    tap(KEY_ESCAPE);
    choose("Save or share...");
    choose("Copy the maze ID");
    assert_string_equal(copied(), "backtracker-square-12x12-s5");
    devices.pasted = " `https://example.org/#Wilson-hex-9x7-s3-t200`\r\n";
    happen((InputEvent){.kind = INPUT_PASTE});
    assert_string_equal(go_to_row("Mud")->value, "20%");
    go_to_row("Shape");
    tap(KEY_LEFT);
    happen((InputEvent){.kind = INPUT_KEY, .key = 'C', .with_control = true});
    assert_string_equal(copied(), "wilson-square-9x7-s3-t200");
    const Box field = parts_of("Seed or ID").control;
    click((Point){field.x + 20, field.y + 9});
    happen((InputEvent){.kind = INPUT_MOVE, .at = {field.x, field.y + 50}});
    type("12x");
    tap(KEY_ENTER);
    require_words(menu->form.footnote, "Type a seed");
    tap(KEY_BACKSPACE);
    tap(KEY_ENTER);
    assert_string_equal(maze_id(), "wilson-square-9x7-s12-t200");
    end_game();
}

TEST(every_setting_has_a_row_that_changes_it_within_its_limits) {
    begin();
    tap(KEY_ESCAPE);
    choose("Settings...");
    for (size_t i = 0; i < setting_names().count; i++) {
        const Setting *setting = setting_at(i);
        const int32_t before = setting_get(setting, &loop.settings);
        go_to_row(setting->title);
        tap(KEY_RIGHT);
        assert_int_not_equal(setting_get(setting, &loop.settings), before);
        tap(KEY_LEFT);
        assert_int_equal(setting_get(setting, &loop.settings), before);
        for (int32_t step = 0; setting->step > 0 && step < 50; step++) {
            tap(KEY_RIGHT);
        }
        REQUIRE(setting->step == 0 || setting_get(setting, &loop.settings) == setting->most);
    }
    end_game();
}

TEST(a_long_page_scrolls_by_wheel_and_by_drag_and_the_menu_starts_a_solver) {
    begin();
    tap(KEY_ESCAPE);
    choose("Settings...");
    choose("Keys and buttons...");
    happen((InputEvent){.kind = INPUT_SCROLL, .clicks = -3});
    REQUIRE(form_layout(&menu->form, screen).first_shown == 3);
    happen((InputEvent){.kind = INPUT_PRESS, .at = {640, 400}});
    happen((InputEvent){.kind = INPUT_MOVE, .at = {640, 320}});
    happen((InputEvent){.kind = INPUT_RELEASE, .at = {640, 320}});
    REQUIRE(form_layout(&menu->form, screen).first_shown == 5 && !menu->awaits_key);
    click((Point){5, 5});
    REQUIRE(!menu_is_open(menu));
    tap(KEY_ESCAPE);
    choose("Watch and learn...");
    choose("Watch a solver...");
    choose(solver_at(1)->info.title);
    REQUIRE(loop.game.animation.solver == solver_at(1) && !menu_is_open(menu));
    end_game();
}

TEST(the_learn_page_starts_races_and_lessons) {
    const Animation *animation = &loop.game.animation;
    begin();
    tap(KEY_ESCAPE);
    choose("Watch and learn...");
    choose("Race solvers...");
    choose(solver_at(8)->info.title);
    choose("Start the race");
    REQUIRE(menu_is_open(menu) && !animation->info);
    choose(solver_at(2)->info.title);
    choose("Start the race");
    REQUIRE(!menu_is_open(menu) && loop.view.map_shown && animation->solver == solver_at(2));
    REQUIRE(animation->rival_count == 1 && animation->rivals[0].solver == solver_at(8));
    tap('N');
    REQUIRE(animation->shows_numbers);
    tap(KEY_ESCAPE);
    choose("Watch and learn...");
    choose("Lessons...");
    choose(lesson_at(4)->title);
    REQUIRE(animation->lesson == lesson_at(4) && loop.view.map_shown);
    tap(KEY_ESCAPE);
    devices.pasted = "(https://example.org/#lesson=Mud)";
    happen((InputEvent){.kind = INPUT_PASTE});
    REQUIRE(animation->lesson == lesson_at(1) && !menu_is_open(menu));
    tap(KEY_BACKSPACE);
    REQUIRE(!animation->info);
    end_game();
}

TEST(the_map_finds_the_cell_under_the_pointer_and_a_drag_is_no_click) {
    const Recipe recipes[] = {recipe_of(GRID_SQUARE, 12, 9, 1), recipe_of(GRID_HEX, 12, 9, 1),
                              tiled_recipe("prim", GRID_HEX, MAX_SIDE, MAX_SIDE, 1)};
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        begin_in(recipes[i]);
        tap(KEY_TAB);
        loop.view.map_focus.zoom = i == 2 ? map_closest_zoom(game_source(&loop.game)) - 1 : 0;
        const MapView view = view_full_map(&loop.view, &loop.game);
        for (Cell cell = {0, 0}; cell.y < 9; cell = (Cell){cell.x + 1, cell.y + 1}) {
            const Point at = map_view_pixel(&view, (Position){cell, {0.3f, -0.4f}});
            happen((InputEvent){.kind = INPUT_MOVE, .at = at});
            REQUIRE(loop.ui.context.has_highlight && cell_equal(loop.ui.context.highlight, cell));
        }
        const Point at = map_view_pixel(&view, (Position){.cell = {3, 5}});
        click((Point){2, 2});
        REQUIRE(!loop.ui.context.has_highlight && !menu_is_open(menu));
        happen((InputEvent){.kind = INPUT_PRESS, .at = at});
        happen((InputEvent){.kind = INPUT_MOVE, .at = {at.x + 30, at.y}});
        REQUIRE(loop.view.map_focus.panned);
        loop.view.map_focus.panned = false;
        happen((InputEvent){.kind = INPUT_RELEASE, .at = {at.x + 30, at.y}});
        REQUIRE(!menu_is_open(menu));
        click(at);
        choose("Go there");
        require_cell(run_cell(&loop.game.run), 3, 5);
        end_game();
    }
}

TEST(a_size_can_be_typed_and_the_keyboard_comes_up_only_for_its_field) {
    begin_on_phone(390, 720);
    tap(KEY_ESCAPE);
    choose("New maze...");
    const RowLayout size = parts_of("Size");
    click(box_middle(size.more));
    REQUIRE(!menu_wants_text(menu));
    assert_string_equal(go_to_row("Size")->value, "16 × 16");
    click(box_middle(size.middle));
    REQUIRE(menu_wants_text(menu));
    type("64y");
    tap(KEY_ENTER);
    require_words(menu->form.footnote, "Type a size");
    devices.pasted = "64 × 48";
    happen((InputEvent){.kind = INPUT_PASTE});
    tap(KEY_ENTER);
    assert_string_equal(go_to_row("Size")->value, "64 × 48");
    choose("Make it");
    require_words(maze_id(), "backtracker-square-64x48-s");
    end_game();
}

TEST(a_swipe_across_a_slider_scrolls_and_one_along_it_slides) {
    begin_on_phone(390, 400);
    tap(KEY_ESCAPE);
    choose("Settings...");
    const Point on_track = box_middle(parts_of("Mouse speed").middle);
    swipe(on_track, (Point){9, -100});
    REQUIRE(loop.settings.mouse_speed == 1 && form_layout(&menu->form, screen).first_shown == 2);
    swipe(box_middle(parts_of("Mouse speed").middle), (Point){200, 30});
    REQUIRE(loop.settings.mouse_speed == 4);
    click(box_middle(parts_of("Mouse speed").less));
    REQUIRE(loop.settings.mouse_speed == 3.9f);
    end_game();
}

TEST(a_tap_that_slips_presses_the_row_where_it_began) {
    begin_on_phone(390, 720);
    tap(KEY_ESCAPE);
    const Box row = parts_of("New maze...").whole;
    swipe((Point){row.x + 50, row.y + row.height - 2}, (Point){5, 10});
    REQUIRE(menu->page == PAGE_NEW_MAZE);
    end_game();
}

TEST(the_cell_menu_never_covers_its_cell_so_a_second_tap_picks_nothing) {
    static const int32_t sizes[][2] = {{390, 720}, {320, 500}, {720, 340}, {1280, 720}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        begin_on_phone(sizes[i][0], sizes[i][1]);
        tap(KEY_TAB);
        const MapView view = view_full_map(&loop.view, &loop.game);
        for (int64_t n = 0; n < 144; n++) {
            const Point at = map_view_pixel(&view, (Position){.cell = {n % 12, n / 12}});
            click(at);
            REQUIRE(menu->page == PAGE_CELL);
            const Box cell = box_inset((Box){at.x, at.y, 0, 0}, -view.pixels_a_unit / 2);
            REQUIRE(!box_overlaps(form_layout(&menu->form, screen).panel, cell));
            click((Point){at.x + 4, at.y + 4});
            REQUIRE(!menu_is_open(menu) && !loop.game.last_maze && loop.view.map_shown);
        }
        end_game();
    }
}

TEST(every_text_size_makes_a_difference_on_a_phone) {
    const Screen phone = {780, 1440, .scale = 2, .touch = true};
    for (int32_t percent = 100; percent <= 200; percent += 25) {
        REQUIRE(screen_with_text_size(phone, (float)percent / 100).scale >
                screen_with_text_size(phone, (float)(percent - 25) / 100).scale);
    }
}

TEST(the_menu_has_help_and_a_click_closes_it_without_reaching_the_map) {
    begin();
    tap(KEY_TAB);
    tap(KEY_ESCAPE);
    choose("Help");
    REQUIRE(loop.ui.hud.help_shown && !menu_is_open(menu));
    click((Point){640, 360});
    REQUIRE(!loop.ui.hud.help_shown && !menu_is_open(menu));
    click((Point){640, 360});
    REQUIRE(menu->page == PAGE_CELL);
    end_game();
}

TEST(in_a_browser_the_keyboard_reaches_the_pages_own_commands) {
    begin();
    loop.ui.context.platform.in_browser = true;
    tap(KEY_ESCAPE);
    choose("Open a file...");
    REQUIRE(loop.requests.count == 1 && loop.requests.items[0].kind == COMMAND_PICK_FILE);
    choose("Save or share...");
    choose("Share the link");
    REQUIRE(loop.requests.count == 1 && loop.requests.items[0].kind == COMMAND_SHARE_LINK);
    end_game();
}

TEST(several_steps_of_a_setting_in_one_frame_all_count) {
    begin();
    tap(KEY_ESCAPE);
    choose("Settings...");
    go_to_row("Volume");
    devices_add(&devices, (InputEvent){INPUT_KEY, .key = KEY_LEFT});
    tap(KEY_LEFT);
    assert_string_equal(go_to_row("Volume")->value, "60%");
    end_game();
}

TEST(the_cell_menu_takes_a_paste_and_closes_with_its_maze) {
    begin();
    tap(KEY_TAB);
    tap(KEY_ENTER);
    devices.pasted = "hello";
    happen((InputEvent){.kind = INPUT_PASTE});
    require_words(menu->form.footnote, "Type a seed");
    menu_close(menu);
    tap(KEY_ENTER);
    REQUIRE(menu->page == PAGE_CELL);
    command((GameCommand){.kind = GAME_NEW_MAZE});
    REQUIRE(!menu_is_open(menu));
    end_game();
}

TEST(going_back_returns_to_the_row_that_was_left) {
    static const SavedGameList games = {{{.name = "old.txt"}}, 1};
    begin();
    loop.ui.context.platform = (Platform){.in_browser = true, .saved_games = &games};
    tap(KEY_ESCAPE);
    choose("Settings...");
    choose("Back");
    assert_string_equal(menu->form.rows[menu->form.focus].title, "Settings...");
    end_game();
}

TEST(the_menu_makes_a_maze_with_gates_and_a_pursuer_which_the_next_one_keeps) {
    begin();
    open_new_maze_page();
    go_to_row("Gates");
    tap(KEY_RIGHT);
    tap(KEY_RIGHT);
    choose("Pursuer");
    assert_string_equal(go_to_row("Loops")->value, "40%");
    choose("Make it");
    for (int32_t maze = 0; maze < 2; maze++) {
        REQUIRE(rules_equal(loop.game.maze->rules, (Rules){.gates = 2, .pursuer = true}));
        REQUIRE(loop.game.run.encounters.things == loop.game.maze->things &&
                loop.game.maze->things);
        tap('R');
    }
    open_new_maze_page();
    go_to_row("Seed or ID");
    type("prim-hex-9x9-s4&gates=5");
    assert_string_equal(go_to_row("Gates")->value, "5");
    tap(KEY_LEFT);
    choose("Make it");
    assert_string_equal(loop.game.maze->open.name, "prim-hex-9x9-s4");
    REQUIRE(rules_equal(loop.game.maze->rules, (Rules){.gates = 4}));
    end_game();
}

TEST(x_chalks_and_so_does_the_confirming_button_while_walking) {
    begin_game(maze_from_text("#####\n#S  #\n### #\n#E  #\n#####\n"), (LoopOptions){0});
    const ChalkMarks *chalk = &loop.game.run.record.chalk;
    tap('X');
    assert_int_equal(chalk->count, 1);
    tap(KEY_ENTER);
    assert_int_equal(chalk->count, 1);
    push_button(KEY_PAD_A);
    assert_int_equal(chalk->count, 0);
    press(ACTION_MAP);
    push_button(KEY_PAD_A);
    assert_int_equal(chalk->count, 0);
    end_game();
}

TEST(the_main_pages_need_no_scrolling_on_a_phone_or_in_a_small_window) {
    static const SavedGameList games = {{{.name = "old.txt"}}, 1};
    static const Screen screens[] = {{360, 640, 1, .touch = true},
                                     {640, 340, 1, .touch = true},
                                     {568, 320, 1, .touch = true},
                                     {800, 600, .scale = 1}};
    static const MenuPage pages[] = {PAGE_MAIN,    PAGE_WATCH, PAGE_SOLVERS,
                                     PAGE_LESSONS, PAGE_SAVE,  PAGE_DAILY};
    begin();
    loop.ui.context.platform = (Platform){.in_browser = true, .saved_games = &games};
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        screen = screens[i];
        menu_open(menu);
        for (size_t page = 0; page < COUNT_OF(pages); page++) {
            menu_turn_to(menu, pages[page]);
            frame();
            assert_int_equal(form_layout(&menu->form, screen).shown_count, menu->form.row_count);
            for (size_t row = 0; row < menu->form.row_count; row++) {
                const Box box = form_row_layout(form_layout(&menu->form, screen), row).whole;
                happen((InputEvent){INPUT_MOVE, .at = box_middle(box)});
                assert_int_equal(menu->form.focus, row);
            }
        }
        menu_turn_to(menu, PAGE_NEW_MAZE);
        frame();
        go_to_row("Algorithm");
        assert_int_equal(form_layout(&menu->form, screen).first_shown, 0);
    }
    end_game();
}

TEST(the_arrows_cross_between_two_columns_and_the_gap_in_the_second_is_no_row) {
    begin_on_phone(640, 340);
    tap(KEY_ESCAPE);
    assert_int_equal(menu->form.row_count, 9);
    tap(KEY_RIGHT);
    assert_int_equal(menu->form.focus, 5);
    tap(KEY_LEFT);
    assert_int_equal(menu->form.focus, 0);
    const Box last_on_left = parts_of("The daily maze...").whole;
    click((Point){600, box_middle(last_on_left).y});
    REQUIRE(menu->page == PAGE_MAIN && menu->form.focus == 4);
    tap(KEY_RIGHT);
    assert_int_equal(menu->form.focus, 8);
    end_game();
}

TEST(the_camera_key_steps_through_the_tools_and_a_gamepad_can_draw_and_undo) {
    begin();
    tap('B');
    for (Tool tool = 1; tool <= TOOL_COUNT; tool++) {
        tap('C');
        assert_int_equal(loop.game.editor.tool, tool % TOOL_COUNT);
    }
    push_button(KEY_PAD_Y);
    push_button(KEY_PAD_Y);
    push_button(KEY_PAD_A);
    REQUIRE(loop.game.editor.tool == TOOL_MUD && loop.game.maze->open.is_edited);
    push_button(KEY_PAD_B);
    REQUIRE(!loop.game.maze->open.is_edited && !loop.view.trail_shown);
    tap(KEY_TAB);
    tap('C');
    REQUIRE(loop.view.rig.mode == CAMERA_FLY);
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_main_pages_need_no_scrolling_on_a_phone_or_in_a_small_window),
        cmocka_unit_test(the_arrows_cross_between_two_columns_and_the_gap_in_the_second_is_no_row),
        cmocka_unit_test(the_camera_key_steps_through_the_tools_and_a_gamepad_can_draw_and_undo),
        cmocka_unit_test(the_menu_makes_a_maze_with_gates_and_a_pursuer_which_the_next_one_keeps),
        cmocka_unit_test(x_chalks_and_so_does_the_confirming_button_while_walking),
        cmocka_unit_test(a_stick_walks_as_fast_as_it_is_pushed_and_rests_in_its_dead_zone),
        cmocka_unit_test(a_held_button_acts_once_and_the_pad_alone_can_make_a_maze),
        cmocka_unit_test(mouse_speed_and_invert_y_apply),
        cmocka_unit_test(keys_in_one_frame_go_to_the_menu_only_while_it_is_open),
        cmocka_unit_test(rebinding_to_a_key_in_use_trades_and_escape_cancels),
        cmocka_unit_test(the_keys_of_the_contract_are_bound_and_every_name_finds_its_key),
        cmocka_unit_test(keys_are_shown_as_the_layout_prints_them),
        cmocka_unit_test(the_size_reaches_the_largest_maze_and_what_cannot_be_made_is_refused),
        cmocka_unit_test(every_shape_has_a_picture_and_makes_a_maze_of_about_the_same_size),
        cmocka_unit_test(whatever_the_arrows_choose_can_be_made_and_the_size_comes_back),
        cmocka_unit_test(an_id_can_be_typed_pasted_changed_and_copied),
        cmocka_unit_test(every_setting_has_a_row_that_changes_it_within_its_limits),
        cmocka_unit_test(a_long_page_scrolls_by_wheel_and_by_drag_and_the_menu_starts_a_solver),
        cmocka_unit_test(the_learn_page_starts_races_and_lessons),
        cmocka_unit_test(the_map_finds_the_cell_under_the_pointer_and_a_drag_is_no_click),
        cmocka_unit_test(a_size_can_be_typed_and_the_keyboard_comes_up_only_for_its_field),
        cmocka_unit_test(a_swipe_across_a_slider_scrolls_and_one_along_it_slides),
        cmocka_unit_test(a_tap_that_slips_presses_the_row_where_it_began),
        cmocka_unit_test(the_cell_menu_never_covers_its_cell_so_a_second_tap_picks_nothing),
        cmocka_unit_test(every_text_size_makes_a_difference_on_a_phone),
        cmocka_unit_test(the_menu_has_help_and_a_click_closes_it_without_reaching_the_map),
        cmocka_unit_test(in_a_browser_the_keyboard_reaches_the_pages_own_commands),
        cmocka_unit_test(several_steps_of_a_setting_in_one_frame_all_count),
        cmocka_unit_test(the_cell_menu_takes_a_paste_and_closes_with_its_maze),
        cmocka_unit_test(going_back_returns_to_the_row_that_was_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
