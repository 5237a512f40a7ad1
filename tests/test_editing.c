// Drawing on a maze, through the pointer and the keys, as a player does it.
#include "game/loading/fingerprint.h"
#include "maze/edit.h"
#include "playing.h"
#include "sim/dimensions.h"

#include <string.h>

#define CHOOSE(tool) press(ACTION_TOOL + (tool))

static const char blocks[] = "#########\n"
                             "#S      #\n"
                             "####### #\n"
                             "#       #\n"
                             "# #######\n"
                             "#      E#\n"
                             "#########\n";

static const Source *source(void) {
    return game_source(&loop.game);
}

static const Maze *cells(void) {
    return source_cells(source());
}

static bool is_open(Cell cell, Direction side) {
    return maze_is_open(cells(), maze_index(cells(), cell), side);
}

static bool is_solid(Cell cell) {
    return maze_is_solid(cells(), maze_index(cells(), cell));
}

static bool is_muddy(Cell cell) {
    return maze_is_rough(cells(), maze_index(cells(), cell));
}

// Those that could be taken down.
static int64_t wall_count(void) {
    int64_t sides = 0;
    const Rect area = cells()->area;
    for (int64_t i = 0; i < area.width * area.height; i++) {
        const Cell cell = {i % area.width, i / area.width};
        for (Direction side = 0; side < maze_sides(cells()); side++) {
            sides += edit_can_open(cells(), cell, side) && !is_open(cell, side);
        }
    }
    return sides / 2;
}

static void begin_drawing(OpenMaze maze) {
    begin_game(maze, (LoopOptions){0});
    loop.ui.context.platform.interactive = true;
    press(ACTION_DRAW);
}

static OpenMaze empty_room(Recipe recipe) {
    OpenMaze maze;
    REQUIRE(open_empty_room(&maze, &recipe, NO_PROGRESS, &fault));
    return maze;
}

static void begin_in_room(int64_t width, int64_t height) {
    begin_drawing(empty_room(recipe_of(GRID_SQUARE, width, height, 1)));
}

static void press_with_control(Key key, bool shift) {
    happen((InputEvent){INPUT_KEY, key, .with_control = true, .with_shift = shift});
}

static void require_player_clear(void) {
    const Position at = loop.game.run.walker.pose.position;
    const Obstacles walls = obstacles_round(source(), cells(), at.cell, corner_passage);
    REQUIRE(!is_solid(at.cell) && obstacles_distance(&walls, at.offset) > 0.97f * walls.clearance);
}

TEST(a_shaky_line_builds_just_the_walls_along_it_and_the_route_follows_at_once) {
    begin_in_room(8, 6);
    REQUIRE(loop.view.map_shown && loop.game.route_shown && loop.game.maze->best.moves == 12);
    DRAG(TOP_LEFT(2, 0), {{2, 1}, {-0.2f, 0.1f}}, {{1, 3}, {0.15f, -0.3f}}, TOP_LEFT(2, 5));
    DRAG(TOP_LEFT(4, 6), TOP_LEFT(4, 1), TOP_LEFT(6, 1));
    assert_int_equal(wall_count(), 5 + 5 + 2);
    for (int64_t y = 0; y < 5; y++) {
        REQUIRE(!is_open((Cell){1, y}, EAST) && !is_open((Cell){3, y + 1}, EAST));
    }
    assert_int_equal(loop.game.maze->best.moves, plain_best(source(), (Cell){0, 0}, true));
    assert_int_equal(loop.game.maze->best.moves, 22);

    DRAG({{1, 5}, {0.45f, 0}});
    REQUIRE(loop.game.maze->has_routes && !loop.game.maze->is_solvable);
    compose();
    REQUIRE(!loop.scene.map_overlay.has_route);
    DRAG({{2, 5}, {-0.45f, 0}});
    compose();
    REQUIRE(loop.game.maze->is_solvable && loop.scene.map_overlay.has_route);
    end_game();
}

TEST(the_eraser_works_across_a_wall_and_along_it_but_never_on_the_outer_one) {
    begin_in_room(8, 6);
    DRAG(TOP_LEFT(2, 0), TOP_LEFT(2, 6));
    DRAG(TOP_LEFT(0, 3), TOP_LEFT(8, 3));
    CHOOSE(TOOL_ERASE);
    DRAG(MIDDLE(0, 1), MIDDLE(9, 1));
    REQUIRE(wall_count() == 13 && is_open((Cell){1, 1}, EAST) && !is_open((Cell){7, 1}, EAST));
    DRAG(TOP_LEFT(1, 3), TOP_LEFT(5, 3));
    REQUIRE(wall_count() == 9 && !is_open((Cell){1, 2}, EAST) && !is_open((Cell){1, 3}, EAST));
    end_game();
}

TEST(mud_is_painted_and_dried_and_the_ends_move_but_never_meet) {
    begin_in_room(6, 4);
    CHOOSE(TOOL_MUD);
    DRAG(MIDDLE(3, 0), MIDDLE(3, 3));
    REQUIRE(loop.game.maze->best.moves == 8 && loop.game.maze->best.cost == 12);
    DRAG(MIDDLE(3, 1), MIDDLE(5, 1));
    REQUIRE(!is_muddy((Cell){3, 1}) && !is_muddy((Cell){4, 1}) && is_muddy((Cell){3, 2}));
    assert_int_equal(loop.game.maze->best.cost, 8);

    CHOOSE(TOOL_START);
    DRAG(MIDDLE(0, 0), MIDDLE(4, 3), MIDDLE(5, 3));
    require_cell(source()->ends.start, 4, 3);
    require_cell(run_cell(&loop.game.run), 4, 3);
    CHOOSE(TOOL_GOAL);
    DRAG(MIDDLE(4, 3));
    require_cell(source()->ends.goals[0], 5, 3);
    command((GameCommand){GAME_JUMP, .cell = {1, 1}});
    press(ACTION_DRAW);
    CHOOSE(TOOL_GOAL);
    DRAG(MIDDLE(1, 1));
    require_cell(source()->ends.goals[0], 1, 1);
    REQUIRE(!loop.game.run.record.finished && cell_equal(run_cell(&loop.game.run), (Cell){4, 3}));
    end_game();
}

// Across the middle of the map, from the left of the maze to its right.
static void drag_across(void) {
    play(NO_KEYS, 1);
    const Box box = view_full_map(&loop.view, &loop.game).box;
    const float y = box.y + 0.47f * box.height;
    happen((InputEvent){INPUT_PRESS, .at = {box.x + 1, y}});
    happen((InputEvent){INPUT_MOVE, .at = {box.x + box.width / 2, y}});
    happen((InputEvent){INPUT_RELEASE, .at = {box.x + box.width + 50, y}});
}

TEST(in_every_shape_a_line_from_side_to_side_cuts_the_floor_in_two_and_can_be_undone) {
    for (size_t choice = 0; choice < shape_choice_count(); choice++) {
        begin_drawing(empty_room(recipe_of_shape(choice, 200, 3)));
        FAIL(&fault, "%s", shape_choice_name(choice));
        const Fingerprint empty = fingerprint_edited(source());
        const FloorPlan *plan = source()->plan;
        REQUIRE(wall_count() == 0 && loop.game.maze->is_solvable);
        drag_across();
        compose();
        const Fingerprint cut = fingerprint_edited(source());
        REQUIRE(wall_count() >= 5 && wall_count() < 45);
        // Stairs lead round it, and a round maze's goal is on the line.
        REQUIRE(plan_has_storeys(plan) || plan->shape.tessellation->traits & HAS_RINGS ||
                !loop.game.maze->is_solvable);
        press_with_control('Z', false);
        REQUIRE(fingerprint_equal(fingerprint_edited(source()), empty));
        press_with_control('Z', true);
        REQUIRE(fingerprint_equal(fingerprint_edited(source()), cut));
        press(ACTION_MAP);
        compose();
        REQUIRE(loop.scene.wall_motion.count == 0 || loop.scene.wall_motion.standing);
        end_game();
    }
}

TEST(in_every_shape_a_click_on_any_side_changes_that_side_alone) {
    for (size_t choice = 0; choice < shape_choice_count(); choice++) {
        begin_drawing(maze_of(recipe_of_shape(choice, 60, 2)));
        const FloorPlan *plan = source()->plan;
        const int64_t rows = plan_is_lattice(plan) ? source()->bounds.height : plan->patch.rows;
        int64_t clicks = 0;
        for (int64_t i = 0; i < source()->bounds.width * rows; i++) {
            const Cell cell = {i % source()->bounds.width, i / source()->bounds.width};
            const Direction side = (Direction)(i % plan_sides(plan));
            if (plan_room_kind(plan, cell) != ROOM_PLAIN || !edit_can_open(cells(), cell, side)) {
                continue;
            }
            const Room room = plan_room(plan, cell, cell);
            const bool was_open = is_open(cell, side);
            const int64_t walls = wall_count();
            FAIL(&fault, "shape %zu, cell %d", choice, (int)i);
            DRAG({cell, point_scale(edge_point(room_edge(&room, side), 0.5f), 0.8f)});
            REQUIRE(is_open(cell, side) != was_open && wall_count() == walls + (was_open ? 1 : -1));
            clicks++;
        }
        REQUIRE(clicks > 8);
        end_game();
    }
}

TEST(an_edit_ends_the_id_and_the_run_and_undoing_it_brings_both_back) {
    begin_game(maze_of(recipe_of(GRID_SQUARE, 12, 1, 1)), (LoopOptions){0});
    play(WALKING, 90);
    play(NO_KEYS, 90);
    const Cell stood = run_cell(&loop.game.run);
    press(ACTION_DRAW);
    DRAG({{8, 0}, {0.4f, 0}});
    const OpenMaze *maze = &loop.game.maze->open;
    REQUIRE(!open_maze_id(maze) && !maze->has_recipe && maze->is_edited);
    assert_string_equal(maze->name, "drawn-square-12x1");
    REQUIRE(cell_equal(run_cell(&loop.game.run), stood) && loop.game.run.record.walked.moves == 0);
    press(ACTION_CARVE);
    require_words(notice(), "drawn by hand");

    press(ACTION_UNDO);
    assert_string_equal(open_maze_id(&loop.game.maze->open), "backtracker-square-12x1-s1");
    assert_int_equal(loop.game.run.record.walked.moves, stood.x);
    press(ACTION_UNDO);
    require_words(notice(), "nothing to undo");
    press(ACTION_REDO);
    REQUIRE(!is_open((Cell){8, 0}, EAST));
    press(ACTION_LAST_MAZE);
    REQUIRE(open_maze_id(&loop.game.maze->open) && loop.game.run.record.walked.moves > 0);
    press(ACTION_MAP);
    REQUIRE(!loop.game.editor.is_open && !loop.game.route_shown);
    end_game();
}

TEST(strokes_are_undone_one_by_one_even_after_a_visit_to_another_maze) {
    begin_drawing(maze_of(recipe_of(GRID_HEX, 7, 7, 1)));
    CHOOSE(TOOL_MUD);
    for (int64_t y = 1; y <= 3; y++) {
        DRAG(MIDDLE(1, y), MIDDLE(3, y), MIDDLE(5, y));
    }
    DRAG(MIDDLE(-1, 3), MIDDLE(-1, 5)); // changes nothing
    press(ACTION_NEW_MAZE);
    play(NO_KEYS, 1);
    require_words(loop.game.maze->open.name, "backtracker-hex-7x7");
    press(ACTION_UNDO);
    require_words(notice(), "nothing to undo");
    press(ACTION_LAST_MAZE);
    press(ACTION_UNDO);
    REQUIRE(!is_muddy((Cell){1, 3}) && !is_muddy((Cell){5, 3}) && is_muddy((Cell){5, 2}));
    press(ACTION_UNDO);
    DRAG(MIDDLE(2, 5));
    press_with_control('Y', false);
    require_words(notice(), "nothing to redo");
    REQUIRE(is_muddy((Cell){5, 1}) && !is_muddy((Cell){5, 2}) && is_muddy((Cell){2, 5}));
    command((GameCommand){GAME_MOVE_START, .cell = {4, 4}});
    require_cell(run_cell(&loop.game.run), 4, 4);
    press(ACTION_UNDO);
    require_cell(source()->ends.start, 0, 0);
    end_game();
}

TEST(blocks_are_painted_round_the_ends_and_the_player_is_moved_out_of_them) {
    begin_game(maze_from_text(blocks), (LoopOptions){0});
    command((GameCommand){GAME_JUMP, .cell = {3, 1}});
    press(ACTION_DRAW);
    DRAG(MIDDLE(1, 1), MIDDLE(3, 1));
    REQUIRE(!is_solid((Cell){1, 1}) && is_solid((Cell){2, 1}) && is_solid((Cell){3, 1}));
    require_cell(run_cell(&loop.game.run), 4, 1);
    REQUIRE(!loop.game.maze->is_solvable);
    CHOOSE(TOOL_ERASE);
    DRAG(MIDDLE(1, 1), MIDDLE(5, 5));
    REQUIRE(loop.game.maze->is_solvable && loop.game.maze->best.moves == 10);
    assert_int_equal(plain_best(source(), (Cell){1, 1}, true), 10);
    end_game();
}

TEST(a_wall_built_through_the_player_pushes_them_clear) {
    begin_in_room(6, 6);
    const float offsets[] = {0.45f, 0.5f};
    for (int64_t i = 0; i < 2; i++) {
        command((GameCommand){GAME_JUMP, .cell = {2, 1 + 2 * i}});
        press(ACTION_DRAW);
        loop.game.run.walker.pose.position.offset = (Point){offsets[i], 0.4f};
        DRAG(TOP_LEFT(3, 1 + 2 * i), TOP_LEFT(3, 2 + 2 * i), TOP_LEFT(2, 2 + 2 * i));
        require_cell(run_cell(&loop.game.run), 2, 1 + 2 * i);
        require_player_clear();
    }
    end_game();
}

static OpenMaze gridless_hall(void) {
    OpenMaze maze = empty_room(recipe_of(GRID_SQUARE, 60, 40, 1));
    maze.source->block_walls = true;
    maze.source->ends.start = (Cell){5, 5};
    maze.source->ends.goals[0] = (Cell){54, 5};
    source_set_picture(maze.source, &(PictureOrigin){60, 40, .gridless = true,
                                                     .narrowest_corridor = 5, .usual_corridor = 6});
    return maze;
}

TEST(with_no_grid_a_wall_does_not_leak_and_a_gap_in_it_can_be_walked) {
    begin_drawing(gridless_hall());
    command((GameCommand){GAME_JUMP, .cell = {30, 20}});
    press(ACTION_DRAW);
    DRAG(MIDDLE(20, 0), MIDDLE(30, 20), MIDDLE(43, 39));
    REQUIRE(!loop.game.maze->is_solvable);
    require_player_clear();
    CHOOSE(TOOL_ERASE);
    DRAG(MIDDLE(25, 10));
    REQUIRE(loop.game.maze->is_solvable);
    command((GameCommand){.kind = GAME_RESTART});
    command((GameCommand){.kind = GAME_TOGGLE_TOUR});
    play(NO_KEYS, 20 * 60);
    REQUIRE(loop.game.run.record.finished);
    end_game();
}

static void require_result_of(const Solver *solver) {
    const Problem problem = {cells(), &source()->ends, solver, NO_OBSERVER, NO_PROGRESS};
    const SolverScore score = loop.game.maze->scores[solver_index(solver)];
    Solution solution;
    REQUIRE(solution_find(problem, &solution, &fault));
    REQUIRE(score.known && score.verdict == solution.verdict && score.visited == solution.visited &&
            score.cost == solution.cost);
    solution_destroy(&solution);
}

TEST(a_solver_keeps_its_place_and_a_finished_one_has_its_result_in_the_same_frame) {
    begin_unhurried_game(empty_room(recipe_of(GRID_SQUARE, 100, 100, 1)),
                         (LoopOptions){.game.speed = 1e4});
    const Animation *animation = &loop.game.animation;
    for (size_t i = 0; i < 2; i++) {
        command((GameCommand){GAME_WATCH, .solver = solver_at(i)});
        while (!animation->finished) {
            play(NO_KEYS, 1);
        }
    }
    press(ACTION_DRAW);
    const MapView map = view_full_map(&loop.view, &loop.game);
    happen((InputEvent){INPUT_PRESS, .at = map_view_pixel(&map, TOP_LEFT(50, 0))});
    for (int64_t y = 25; y <= 100; y += 25) {
        happen((InputEvent){INPUT_MOVE, .at = map_view_pixel(&map, TOP_LEFT(50, y))});
        REQUIRE(wall_count() == y && animation->solution && animation->ending == 1);
        REQUIRE(!loop.events.happened[EVENT_ALGORITHM_FINISHED]);
        REQUIRE(loop.game.maze->has_routes && loop.game.maze->is_solvable == (y < 100));
        require_result_of(solver_at(0));
        require_result_of(solver_at(1));
    }
    happen((InputEvent){INPUT_RELEASE, .at = map_view_pixel(&map, TOP_LEFT(50, 100))});

    press(ACTION_STEP_BACK);
    const uint64_t shown = animation->history.shown;
    press(ACTION_UNDO);
    REQUIRE(animation->paused && !animation->finished && animation->maze == cells());
    REQUIRE(animation->history.shown >= shown && animation->history.shown < shown + 8);
    end_game();
}

TEST(a_race_can_be_drawn_on_through_any_of_its_maps_which_hold_still) {
    begin_game(
        empty_room(recipe_of(GRID_SQUARE, 8, 8, 1)),
        (LoopOptions){.game = {.solver = solver_at(0), .rivals = {{solver_at(1)}}, .speed = 1e4}});
    play(NO_KEYS, 100);
    press(ACTION_DRAW);
    const MapView map = view_full_map(&loop.view, &loop.game);
    const Box second = loop.view.framing.maps[map_of_lane(1)];
    const Point shift = {second.x - map.box.x, second.y - map.box.y};
    happen((InputEvent){INPUT_PRESS, .at = point_add(map_view_pixel(&map, TOP_LEFT(3, 0)), shift)});
    happen((InputEvent){INPUT_MOVE, .at = point_add(map_view_pixel(&map, TOP_LEFT(3, 8)), shift)});
    compose();
    REQUIRE(wall_count() == 8 && !is_open((Cell){2, 7}, EAST));
    REQUIRE(loop.game.animation.rival_count == 1 && loop.game.animation.rivals[0].finished);
    REQUIRE(box_encloses(second, loop.view.framing.maps[map_of_lane(1)]));
    require_result_of(solver_at(1));
    end_game();
}

TEST(an_edit_puts_the_gates_away_and_undoing_it_brings_them_back) {
    begin_game(maze_of(recipe_of(GRID_SQUARE, 12, 12, 1)),
               (LoopOptions){.game.rules = {.gates = 2, .pursuer = true}});
    press(ACTION_DRAW);
    REQUIRE(loop.game.run.encounters.things);
    DRAG({{5, 5}, {0.4f, 0}});
    compose();
    REQUIRE(!loop.game.run.encounters.things && !rules_have_things(loop.game.maze->rules));
    require_words(notice(), "no gates");
    command((GameCommand){GAME_JUMP, .cell = {11, 10}});
    press(ACTION_UNDO);
    play(WALKING, 30);
    compose();
    REQUIRE(loop.game.run.encounters.things && loop.game.maze->rules.gates == 2);
    end_game();
}

TEST(drawing_ends_the_scoring_of_a_level_even_if_it_is_undone) {
    begin_challenge((Challenge){.kind = CHALLENGE_LEVEL, .number = 1});
    REQUIRE(game_is_at_stake(&loop.game));
    press(ACTION_DRAW);
    DRAG({{1, 1}, {0.4f, 0}});
    REQUIRE(loop.game.maze->open.is_edited && !challenge_exists(game_challenge(&loop.game)));
    press(ACTION_UNDO);
    REQUIRE(challenge_exists(game_challenge(&loop.game)) && !game_is_at_stake(&loop.game));
    command((GameCommand){.kind = GAME_RESTART});
    REQUIRE(game_is_at_stake(&loop.game) && !loop.game.editor.is_open);
    end_game();
}

TEST(a_tour_takes_the_new_way_and_an_edit_after_solving_begins_again) {
    begin_in_room(9, 3);
    command((GameCommand){.kind = GAME_TOGGLE_TOUR});
    play(NO_KEYS, 60);
    DRAG(TOP_LEFT(6, 3), TOP_LEFT(6, 1));
    DRAG(TOP_LEFT(7, 0), TOP_LEFT(7, 2));
    REQUIRE(loop.game.run.touring);
    play(NO_KEYS, 20 * 60);
    REQUIRE(loop.game.run.record.finished);
    DRAG({{2, 1}, {0.4f, 0}});
    REQUIRE(!loop.game.run.record.finished && !loop.game.run.touring);
    require_cell(run_cell(&loop.game.run), 0, 0);
    end_game();
}

TEST(a_large_maze_is_edited_on_a_worker_and_loses_no_part_of_a_stroke) {
    begin_unhurried_game(empty_room(recipe_of(GRID_SQUARE, 600, 600, 1)), (LoopOptions){0});
    press(ACTION_DRAW);
    DRAG(TOP_LEFT(20, 20), TOP_LEFT(20, 90)); // from too far out, which only pans
    REQUIRE(!editor_is_busy(&loop.game.editor) && loop.game.editor.history.count == 0);
    press(ACTION_FIND_PLAYER);
    for (int32_t i = 0; i < 4; i++) {
        press(ACTION_ZOOM_IN);
    }
    DRAG(TOP_LEFT(3, 0), TOP_LEFT(3, 4), TOP_LEFT(3, 9), TOP_LEFT(0, 9));
    while (editor_is_busy(&loop.game.editor) || !loop.game.maze->has_routes) {
        play(NO_KEYS, 1);
    }
    REQUIRE(wall_count() == 12 && !loop.game.maze->is_solvable);
    press(ACTION_UNDO);
    assert_int_equal(wall_count(), 0);
    end_game();
}

TEST(a_maze_that_is_not_in_memory_says_why_and_offers_an_empty_room) {
    begin_drawing(maze_of(tiled_recipe("prim", GRID_SQUARE, 1 << 20, 1 << 20, 1)));
    require_words(notice(), "too large to draw on");
    REQUIRE(!loop.game.editor.is_open && !loop.view.map_shown);
    press(ACTION_EMPTY_ROOM);
    REQUIRE(loop.game.editor.is_open && loop.view.map_shown && wall_count() == 0);
    press(ACTION_LAST_MAZE);
    REQUIRE(!loop.game.editor.is_open);
    command((GameCommand){GAME_OPEN_EMPTY_ROOM, .recipe = recipe_of(GRID_HEX, 5000, 5000, 1)});
    require_words(notice(), "up to 4096 × 4096");
    end_game();
}

TEST(the_buttons_are_clicked_and_the_other_mouse_button_only_pans) {
    begin_in_room(40, 40);
    happen((InputEvent){INPUT_PRESS, .at = box_middle(loop.ui.context.tools[TOOL_MUD])});
    happen((InputEvent){INPUT_RELEASE, .at = box_middle(loop.ui.context.tools[TOOL_MUD])});
    REQUIRE(loop.game.editor.tool == TOOL_MUD);
    press(ACTION_ZOOM_IN);
    const MapView before = view_full_map(&loop.view, &loop.game);
    const Point middle = box_middle(before.box);
    for (int32_t pixels = 0; pixels <= 100; pixels += 100) {
        happen((InputEvent){INPUT_PRESS, .at = middle, .only_pans = true});
        happen((InputEvent){INPUT_RELEASE, .at = {middle.x, middle.y - (float)pixels}});
    }
    REQUIRE(view_full_map(&loop.view, &loop.game).middle.y > before.middle.y);
    REQUIRE(loop.game.editor.history.count == 0 && !menu_is_open(&loop.ui.menu));
    end_game();
}

// Of what is drawn over the middle of a side or of a cell, or 0 for nothing.
static float top_over(Position place) {
    const DrawList *list = &loop.scene.storeys[0];
    const Point point = camera_point(&list->camera, place);
    compose();
    for (size_t i = 0; i < list->tops.count; i++) {
        const TopInstance *top = &list->tops.items[i];
        const Point middle = point_scale(point_add(top->outline[0], top->outline[2]), 0.5f);
        if (point_length(point_sub(middle, point)) < 0.05f) {
            return top->heights[0];
        }
    }
    return 0;
}

TEST(walls_and_blocks_rise_when_the_map_closes_and_sink_when_undone) {
    for (int32_t with_blocks = 0; with_blocks < 2; with_blocks++) {
        begin_game(with_blocks ? maze_from_text(blocks)
                               : empty_room(recipe_of(GRID_SQUARE, 6, 6, 1)),
                   (LoopOptions){.view.camera = CAMERA_OVERHEAD});
        const Position place = {{3, 3}, {with_blocks ? 0 : 0.49f, 0}};
        play(NO_KEYS, 1);
        compose();
        press(ACTION_DRAW);
        DRAG(place);
        compose();
        play(NO_KEYS, 200);
        press(ACTION_MAP);
        compose();
        play(NO_KEYS, 20);
        const float early = top_over(place);
        play(NO_KEYS, 30);
        REQUIRE(early > 0 && top_over(place) > early && top_over(place) < WALL_HEIGHT);
        REQUIRE(loop.scene.chunks.source != source());
        play(NO_KEYS, 30);
        compose();
        REQUIRE(loop.scene.chunks.source == source() && loop.scene.wall_motion.count == 0);
        press_with_control('Z', false);
        compose();
        play(NO_KEYS, 20);
        REQUIRE(top_over(place) > WALL_HEIGHT / 2 && top_over(place) < WALL_HEIGHT);
        end_game();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shaky_line_builds_just_the_walls_along_it_and_the_route_follows_at_once),
        cmocka_unit_test(the_eraser_works_across_a_wall_and_along_it_but_never_on_the_outer_one),
        cmocka_unit_test(mud_is_painted_and_dried_and_the_ends_move_but_never_meet),
        cmocka_unit_test(
            in_every_shape_a_line_from_side_to_side_cuts_the_floor_in_two_and_can_be_undone),
        cmocka_unit_test(in_every_shape_a_click_on_any_side_changes_that_side_alone),
        cmocka_unit_test(an_edit_ends_the_id_and_the_run_and_undoing_it_brings_both_back),
        cmocka_unit_test(strokes_are_undone_one_by_one_even_after_a_visit_to_another_maze),
        cmocka_unit_test(blocks_are_painted_round_the_ends_and_the_player_is_moved_out_of_them),
        cmocka_unit_test(a_wall_built_through_the_player_pushes_them_clear),
        cmocka_unit_test(with_no_grid_a_wall_does_not_leak_and_a_gap_in_it_can_be_walked),
        cmocka_unit_test(
            a_solver_keeps_its_place_and_a_finished_one_has_its_result_in_the_same_frame),
        cmocka_unit_test(a_race_can_be_drawn_on_through_any_of_its_maps_which_hold_still),
        cmocka_unit_test(an_edit_puts_the_gates_away_and_undoing_it_brings_them_back),
        cmocka_unit_test(drawing_ends_the_scoring_of_a_level_even_if_it_is_undone),
        cmocka_unit_test(a_tour_takes_the_new_way_and_an_edit_after_solving_begins_again),
        cmocka_unit_test(a_large_maze_is_edited_on_a_worker_and_loses_no_part_of_a_stroke),
        cmocka_unit_test(a_maze_that_is_not_in_memory_says_why_and_offers_an_empty_room),
        cmocka_unit_test(the_buttons_are_clicked_and_the_other_mouse_button_only_pans),
        cmocka_unit_test(walls_and_blocks_rise_when_the_map_closes_and_sink_when_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
