// Numbers, queues, pseudocode, colours, races and lessons.
#include "game/algorithms/narration.h"
#include "game/editor_control.h"
#include "game/lessons.h"
#include "playing.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 512 };

static Animation *const animation = &loop.game.animation;
static const SearchRecord *const record = &loop.game.animation.history.search;

static const Solver *solver_named(const char *name) {
    size_t index = 0;
    REQUIRE(names_find(solver_names(), "solver", name, &index, &fault));
    return solver_at(index);
}

static void begin_paused(OpenMaze maze, GameOptions options) {
    begin_game(maze, (LoopOptions){.game = options, .view.camera = CAMERA_MAP});
    animation->paused = true;
}

// Every shape with loops and mud, and then open halls with several goals, some of them cut off.
static size_t maze_count(void) {
    return shape_choice_count() + 8;
}

static OpenMaze nth_maze(size_t n) {
    if (n >= shape_choice_count()) {
        return untidy_maze((Grid)(n % 2), 9, 7, n / 2 % 2, n);
    }
    Recipe recipe = recipe_of_shape(n, 70, n);
    recipe.braid = 800;
    recipe.terrain = 300;
    return maze_of(recipe);
}

// False once it has finished.
static bool step_on(void) {
    animation_step_on(animation);
    REQUIRE(animation_advance(animation, (Audience){0}, 0, &fault));
    return !animation->finished;
}

typedef struct {
    CellIndex cells[MOST_LISTED];
    size_t count;
} Listing;

static Listing list_agenda(void) {
    Listing listing = {0};
    listing.count = search_record_agenda(record, listing.cells, MOST_LISTED);
    assert_int_equal(listing.count, search_record_agenda_length(record));
    return listing;
}

static Listing without(Listing listing, CellIndex index) {
    Listing rest = {0};
    for (size_t i = 0; i < listing.count; i++) {
        if (listing.cells[i] != index) {
            rest.cells[rest.count++] = listing.cells[i];
        }
    }
    return rest;
}

static void require_step_fits_agenda(const Listing *before, const Listing *after) {
    const LatestStep step = record->latest;
    const bool is_stack = record->explanation->agenda == AGENDA_STACK;
    const bool visits = step.kind == STEP_VISIT || step.kind == STEP_START;
    if (is_stack ? step.kind == STEP_LEAVE : visits && before->count > 0) {
        assert_int_equal(step.index, before->cells[0]);
        assert_int_equal(after->count, before->count - 1);
    } else if (is_stack) {
        assert_int_equal(step.index, after->cells[0]);
    }
    const Listing others_before = without(*before, step.index);
    const Listing others_after = without(*after, step.index);
    assert_memory_equal(&others_before, &others_after, sizeof(Listing));
}

// Each cell leaves from the front and no other ever changes place, so the whole order is true.
TEST(the_stack_or_queue_is_listed_in_the_order_that_the_solver_takes) {
    uint32_t kinds_seen = 0;
    for (size_t n = 0; n < maze_count() * solver_names().count; n++) {
        const Solver *solver = solver_at(n / maze_count());
        begin_paused(nth_maze(n % maze_count()), (GameOptions){.solver = solver, .numbers = true});
        Listing before = list_agenda();
        for (bool goes_on = true; goes_on && solver->explanation->agenda != AGENDA_NONE;) {
            goes_on = step_on();
            const Listing after = list_agenda();
            require_step_fits_agenda(&before, &after);
            CellIndex first_few[3] = {0};
            search_record_agenda(record, first_few, COUNT_OF(first_few));
            assert_memory_equal(first_few, after.cells, sizeof first_few);
            kinds_seen |= ON(record->latest.kind);
            before = after;
        }
        end_game();
    }
    assert_int_equal(kinds_seen, ON(STEP_SUCCEED) - ON(STEP_START));
}

static void require_costs_follow_arrows(const Solver *solver) {
    const Maze *maze = animation->maze;
    for (CellIndex index = 0; index < maze->index_count; index++) {
        const CellRecord cell = record->cells[index];
        if (cell.status != CELL_UNSEEN && cell.back != NO_DIRECTION) {
            REQUIRE(maze_is_open(maze, index, cell.back));
            const uint32_t price =
                solver->promise == PROMISE_FEWEST_MOVES ? 1 : maze_cost(maze, index);
            assert_int_equal(cell.cost,
                             record->cells[maze_next(maze, index, cell.back)].cost + price);
        } else {
            assert_int_equal(cell.cost, 0);
        }
    }
}

// Of all that the panels and the cells show.
static uint64_t hash_of_shown(void) {
    const Narration narration = narration_of(animation, game_source(&loop.game)->numbering);
    const Listing listing = list_agenda();
    uint64_t hash = narration.kind;
    for (const char *letter = narration.sentence; *letter; letter++) {
        hash = random_mix(hash + (uint8_t)*letter);
    }
    for (size_t i = 0; i < listing.count; i++) {
        hash = random_mix(hash + (uint64_t)listing.cells[i]);
    }
    for (CellIndex index = 0; index < animation->maze->index_count; index++) {
        const CellRecord cell = record->cells[index];
        hash = random_mix(random_mix(hash + cell.cost) + 64 * (uint64_t)cell.rank +
                          8 * (uint64_t)cell.status + cell.back);
    }
    return hash;
}

static void require_one_line_lit(const Solver *solver) {
    const Narration narration = narration_of(animation, game_source(&loop.game)->numbering);
    size_t lit = 0;
    for (size_t i = 0; i < MOST_CODE_LINES; i++) {
        lit += (solver->explanation->code[i].lit_on & ON(narration.kind)) != 0;
    }
    FAIL(&fault, "%s: %s", solver->name, narration.sentence);
    REQUIRE(lit == 1 && narration.sentence[0] && !strchr(narration.sentence, '{'));
}

TEST(each_step_has_a_line_a_sentence_and_true_costs_and_stepping_back_restores_them) {
    static uint64_t hashes[4096];
    for (size_t n = 0; n < maze_count() * solver_names().count; n++) {
        const Solver *solver = solver_at(n / maze_count());
        begin_paused(nth_maze(n % maze_count()), (GameOptions){.solver = solver, .numbers = true});
        size_t steps = 0;
        do {
            REQUIRE(steps < COUNT_OF(hashes) && animation->history.shown == steps);
            hashes[steps++] = hash_of_shown();
            step_on();
            require_one_line_lit(solver);
        } while (!animation->finished);
        require_costs_follow_arrows(solver);
        for (size_t step = steps; step-- > 0;) {
            animation_step_back(animation);
            REQUIRE(hash_of_shown() == hashes[step]);
        }
        for (size_t step = 1; step < steps; step++) {
            step_on();
            REQUIRE(hash_of_shown() == hashes[step]);
        }
        end_game();
    }
}

static void require_story(const char *solver, const char *const *sentences) {
    begin_paused(maze_from_text("#####\n#S~E#\n#.###\n#####\n"),
                 (GameOptions){.solver = solver_named(solver), .numbers = true});
    for (; *sentences; sentences++) {
        REQUIRE(!animation->finished);
        step_on();
        assert_string_equal(narration_of(animation, PLAIN_NUMBERING).sentence, *sentences);
    }
    REQUIRE(animation->finished);
    end_game();
}

TEST(the_sentences_tell_what_happens) {
    require_story("dijkstra", (const char *[]){"1,1 is the start, and costs 0",
                                               "2,1 now costs 5, by way of 1,1",
                                               "1,2 now costs 1, by way of 1,1",
                                               "1,2 is taken: no waiting cell costs less than 1",
                                               "2,1 is taken: no waiting cell costs less than 5",
                                               "3,1 now costs 6, by way of 2,1",
                                               "3,1 is a goal: 2 moves, at a cost of 6", NULL});
    require_story("astar", (const char *[]){"1,1 is the start: g = 0, and the guess is h = 2",
                                            "2,1 now costs 5, by way of 1,1, and h=1 makes f=6",
                                            "1,2 now costs 1, by way of 1,1, and h=3 makes f=4",
                                            "1,2 is taken: no waiting cell has an f below 4",
                                            "2,1 is taken: no waiting cell has an f below 6",
                                            "3,1 now costs 6, by way of 2,1, and h=0 makes f=6",
                                            "3,1 is a goal: 2 moves, at a cost of 6", NULL});
}

static void play_to_the_end(void) {
    animation->paused = false;
    while (!animation_has_ended(animation)) {
        advance(NO_KEYS, 0.25);
    }
}

// This maze's distances run to several times its width and height together.
TEST(colours_run_once_from_the_start_to_the_furthest_cell) {
    Recipe recipe;
    REQUIRE(maze_id_parse("backtracker-square-40x40-s2-t300", &recipe, &fault));
    for (int32_t in_moves = 0; in_moves < 2; in_moves++) {
        begin_paused(
            maze_of(recipe),
            (GameOptions){.solver = solver_named(in_moves ? "bfs" : "dijkstra"), .speed = 100});
        play_to_the_end();
        const Maze *maze = animation->maze;
        int64_t *distances = plain_distances(maze, (Cell){0, 0}, in_moves);
        int64_t furthest = 0;
        for (int64_t i = 0; i < 1600; i++) {
            furthest = max_i64(furthest, distances[i]);
        }
        REQUIRE(furthest > 480 && step_history_visited(&animation->history) > 300);
        for (int64_t i = 0; i < 1600; i++) {
            const CellMark mark =
                animation->history.cells[maze_index(maze, (Cell){i % 40, i / 40})];
            REQUIRE(mark.mark != MARK_VISITED || mark.shade == distances[i] * 255 / furthest);
        }
        free(distances);
        end_game();
    }
}

static GameOptions race_of_four(void) {
    return (GameOptions){
        .solver = solver_named("greedy"),
        .rivals = {{solver_named("dijkstra"), solver_named("astar"), solver_named("bfs")}}};
}

// Each of these solvers visits one cell a turn.
static void require_in_step(uint64_t turns) {
    for (size_t i = 0; i < animation_lane_count(animation); i++) {
        const Animation *lane = animation_lane(animation, i);
        const uint64_t visited = step_history_visited(&lane->history);
        REQUIRE(lane->finished ? visited <= turns && visited == lane->solution->visited
                               : visited == turns);
    }
}

static uint64_t most_visited(void) {
    int64_t most = 0;
    for (size_t i = 0; i < animation_lane_count(animation); i++) {
        most = max_i64(most, (int64_t)step_history_visited(&animation_lane(animation, i)->history));
    }
    return (uint64_t)most;
}

TEST(a_race_keeps_in_step_forward_and_back_and_scores_every_solver) {
    Recipe recipe = recipe_of(GRID_SQUARE, 90, 90, 5);
    recipe.braid = 1000;
    recipe.terrain = 300;
    begin_unhurried_game(maze_of(recipe), (LoopOptions){.game = race_of_four()});
    REQUIRE(loop.view.map_shown && animation_lane_count(animation) == 4);
    while (!animation_has_ended(animation)) {
        advance(NO_KEYS, 0.25);
        require_in_step(most_visited());
    }
    REQUIRE(animation->solution->visited < most_visited() / 2);
    for (size_t i = 0; i < 4; i++) {
        const Animation *lane = animation_lane(animation, i);
        const SolverScore score = loop.game.maze->scores[solver_index(lane->solver)];
        REQUIRE(score.known && score.visited == lane->solution->visited);
    }
    const uint64_t turns = most_visited();
    for (uint64_t turn = turns; turn-- > 0;) {
        animation_step_back(animation);
        require_in_step(turn);
    }
    for (uint64_t turn = 1; turn <= turns; turn++) {
        step_on();
        require_in_step(turn);
    }
    end_game();
}

static size_t count_arrows(const LabelList *list) {
    size_t arrows = 0;
    for (size_t i = 0; i < list->count; i++) {
        arrows += list->items[i].glyph == GLYPH_ARROW;
    }
    return arrows;
}

static size_t count_children(const Animation *lane) {
    size_t children = 0;
    for (CellIndex index = 0; index < lane->maze->index_count; index++) {
        const CellRecord cell = lane->history.search.cells[index];
        children += cell.status != CELL_UNSEEN && cell.back != NO_DIRECTION;
    }
    return children;
}

TEST(each_lane_has_a_map_of_its_own_with_its_own_arrows) {
    for (size_t n = 0; n < 2 * shape_choice_count(); n++) {
        GameOptions options = race_of_four();
        options.numbers = true;
        begin_paused(nth_maze(n / 2), options);
        screen = n % 2 ? screen_for_display(1170, 2400, 3) : screen_for_picture(1920, 1080);
        play_to_the_end();
        compose();
        for (size_t lane = 0; lane < 4; lane++) {
            const MapKind map = map_of_lane(lane);
            const Box box = loop.scene.maps[map].box;
            REQUIRE(box.width > 300 && box_encloses(loop.ui.layout.clear, box));
            for (size_t other = 0; other < lane; other++) {
                REQUIRE(!box_overlaps(box, loop.scene.maps[map_of_lane(other)].box));
            }
            const size_t arrows = count_arrows(&loop.scene.map_labels[map]);
            const size_t children = count_children(animation_lane(animation, lane));
            REQUIRE(plan_has_storeys(animation->maze->plan) ? arrows > 0 && arrows < children
                                                            : arrows == children);
        }
        press(ACTION_NUMBERS);
        compose();
        REQUIRE(loop.scene.map_labels[MAP_FULL].count == 0);
        command((GameCommand){GAME_WATCH, .solver = solver_named("dfs")});
        compose();
        REQUIRE(animation->rival_count == 0 && box_is_empty(loop.scene.maps[map_of_lane(1)].box));
        end_game();
    }
}

TEST(an_arrow_on_the_floor_lies_in_the_doorway_and_points_at_the_parent) {
    begin_game(maze_from_text("####\n#SE#\n####\n"),
               (LoopOptions){.game = {.solver = solver_default(), .numbers = true},
                             .view.camera = CAMERA_OVERHEAD});
    play_to_the_end();
    compose();
    const LabelList *list = &loop.scene.floor_labels[0];
    const Point start = camera_point(&loop.scene.camera, (Position){.cell = {1, 1}});
    REQUIRE(list->count == 3 && list->items[0].glyph == font_glyph('0') &&
            list->items[2].glyph == font_glyph('1'));
    const LabelGlyph arrow = list->items[1];
    REQUIRE(arrow.glyph == GLYPH_ARROW && arrow.down.x > 0 && fabsf(arrow.down.z) < 1e-5f);
    REQUIRE(point_length(point_sub((Point){arrow.pen.x - 0.5f, arrow.pen.z}, start)) < 1e-4f);
    end_game();
}

TEST(numbers_come_on_in_the_middle_of_a_search_of_any_size) {
    for (int64_t side = 60; side <= 600; side *= 10) {
        begin_paused(maze_of(recipe_of(GRID_SQUARE, side, side, 1)),
                     (GameOptions){.solver = solver_default()});
        for (int32_t turn = 0; turn < 200; turn++) {
            step_on();
        }
        const uint64_t shown = animation->history.shown;
        REQUIRE((record->cells != NULL) == (side == 60));
        press(ACTION_NUMBERS);
        REQUIRE(animation->paused && animation->history.shown == shown);
        assert_int_equal(count_children(animation), shown - 200);
        press(ACTION_STEP_BACK);
        assert_int_equal(animation->history.shown, shown - 1);
        end_game();
    }
}

TEST(a_race_follows_a_drawing_and_runs_in_the_largest_maze) {
    begin_paused(maze_from_text("#####\n#S..#\n#...#\n#..E#\n#####\n"), race_of_four());
    play_to_the_end();
    command((GameCommand){.kind = GAME_OPEN_EDITOR});
    REQUIRE(editor_control_edit(&loop.game, (Edit){EDIT_MOVE_GOAL, .cell = {3, 1}}, &fault));
    play(NO_KEYS, 2);
    REQUIRE(animation_lane_count(animation) == 4 && animation_has_ended(animation));
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(animation_lane(animation, i)->solution->route.moves, 2);
    }
    end_game();

    GameOptions options = race_of_four();
    options.has_at = true;
    options.at = (Cell){MAX_SIDE / 3, MAX_SIDE / 5};
    begin_paused(maze_of(tiled_recipe("prim", GRID_HEX, MAX_SIDE, MAX_SIDE, 1)), options);
    play_to_the_end();
    compose();
    REQUIRE(loop.scene.maps[map_of_lane(3)].detail.lod == 0);
    loop.view.map_focus.zoom = map_closest_zoom(game_source(&loop.game));
    press(ACTION_NUMBERS);
    compose();
    REQUIRE(count_arrows(&loop.scene.map_labels[map_of_lane(3)]) > 0);
    end_game();
}

typedef struct {
    const Solution *first, *second;
} Finish;

static Finish take_lesson(const char *name, const char *first, const char *second) {
    size_t index = 0;
    REQUIRE(names_find(lesson_names(), "lesson", name, &index, &fault));
    command((GameCommand){GAME_OPEN_LESSON, .lesson = lesson_at(index)});
    REQUIRE(loop.view.map_shown && animation->rival_count == 1);
    REQUIRE(animation->solver == solver_named(first) &&
            animation->rivals[0].solver == solver_named(second));
    play_to_the_end();
    REQUIRE(animation->rivals[0].solution->verdict == VERDICT_SOLVED);
    return (Finish){animation->solution, animation->rivals[0].solution};
}

TEST(each_lesson_makes_its_point) {
    begin_game(maze_of(recipe_of(GRID_HEX, 5, 5, 1)), (LoopOptions){0});
    assert_int_equal(lesson_names().count, 5);
    Finish end = take_lesson("depth-first", "dfs", "bfs");
    REQUIRE(end.second->route.moves == 5 && end.first->route.moves > 25);

    end = take_lesson("mud", "bfs", "dijkstra");
    REQUIRE(end.first->route.moves < end.second->route.moves && end.first->cost > end.second->cost);
    REQUIRE(end.second->cost == (uint64_t)end.second->route.moves);

    end = take_lesson("astar", "dijkstra", "astar");
    REQUIRE(end.first->cost == end.second->cost && end.first->visited > 3 * end.second->visited);

    end = take_lesson("greedy", "greedy", "astar");
    REQUIRE(end.first->verdict == VERDICT_SOLVED && end.first->cost > 2 * end.second->cost);

    end = take_lesson("island", "wall-follower", "tremaux");
    REQUIRE(end.first->verdict == VERDICT_GAVE_UP);
    assert_int_equal(end.first->visited, 2 * (LESSON_COLUMNS + LESSON_ROWS) - 4);
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stack_or_queue_is_listed_in_the_order_that_the_solver_takes),
        cmocka_unit_test(
            each_step_has_a_line_a_sentence_and_true_costs_and_stepping_back_restores_them),
        cmocka_unit_test(the_sentences_tell_what_happens),
        cmocka_unit_test(colours_run_once_from_the_start_to_the_furthest_cell),
        cmocka_unit_test(a_race_keeps_in_step_forward_and_back_and_scores_every_solver),
        cmocka_unit_test(each_lane_has_a_map_of_its_own_with_its_own_arrows),
        cmocka_unit_test(an_arrow_on_the_floor_lies_in_the_doorway_and_points_at_the_parent),
        cmocka_unit_test(numbers_come_on_in_the_middle_of_a_search_of_any_size),
        cmocka_unit_test(a_race_follows_a_drawing_and_runs_in_the_largest_maze),
        cmocka_unit_test(each_lesson_makes_its_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
