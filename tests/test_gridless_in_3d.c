// Walking a maze with no grid. Its tiles are sampled from a round maze, so the true walls are
// known.
#include "maze/tile_outline.h"
#include "models.h"
#include "playing.h"
#include "sim/smooth_way.h"
#include "sim/tour.h"

#include <stdlib.h>

static bool is_floor(const Source *drawn, Vec2d point, float half_wall) {
    const Position at = plan_position_at(drawn->plan, point, 0);
    const Obstacles walls = obstacles_round(drawn, source_cells(drawn), at.cell, corner_passage);
    return position_side_passed(drawn->plan, at) == NO_DIRECTION &&
           obstacles_distance(&walls, at.offset) > half_wall;
}

static Cell tile_at(const Source *drawn, Cell cell, double tiles_a_unit) {
    const Vec2d centre = plan_footprint(drawn->plan, cell).centre;
    return (Cell){(int64_t)(centre.x * tiles_a_unit), (int64_t)(centre.y * tiles_a_unit)};
}

// Walls are a little over a tile thick.
static OpenMaze sampled_maze(uint64_t seed, double tiles_a_unit, uint32_t braid) {
    Recipe recipe = recipe_of(GRID_SQUARE, 4, 4, seed);
    recipe.tessellation = &round_tessellation;
    recipe.braid = braid;
    OpenMaze drawn = maze_of(recipe);
    const int64_t side = (int64_t)(drawn.source->plan->patch.extent.most.x * tiles_a_unit) + 1;
    char *text = calloc((size_t)(side * (side + 1) + 1), 1);
    REQUIRE(text);
    const Cell start = tile_at(drawn.source, drawn.source->ends.start, tiles_a_unit);
    const Cell goal = tile_at(drawn.source, drawn.source->ends.goals[0], tiles_a_unit);
    for (int64_t y = 0; y < side; y++) {
        for (int64_t x = 0; x < side; x++) {
            const Vec2d point = {((double)x + 0.5) / tiles_a_unit,
                                 ((double)y + 0.5) / tiles_a_unit};
            text[y * (side + 1) + x] =
                is_floor(drawn.source, point, (float)(0.6 / tiles_a_unit)) ? ' ' : '#';
        }
        text[y * (side + 1) + side] = '\n';
    }
    text[start.y * (side + 1) + start.x] = 'S';
    text[goal.y * (side + 1) + goal.x] = 'E';
    OpenMaze maze = maze_from_text(text);
    const PictureOrigin picture = {.gridless = true,
                                   .narrowest_corridor = (float)(tiles_a_unit - 1.2),
                                   .usual_corridor = (float)(1.25 * tiles_a_unit - 1.2)};
    source_set_picture(maze.source, &picture);
    free(text);
    open_maze_close(&drawn);
    return maze;
}

static OpenMaze nth_maze(uint64_t n) {
    return sampled_maze(n, 3.4 + 0.9 * (double)(n % 4), 0);
}

// Scattered tiles of wall leave gaps of every form, most of them narrower than the player.
static OpenMaze scattered_maze(uint64_t n) {
    OpenMaze maze = untidy_maze(GRID_SQUARE, 30, 30, true, n);
    const PictureOrigin picture = {
        .gridless = true, .narrowest_corridor = 3, .usual_corridor = (float)(2 + n % 4)};
    source_set_picture(maze.source, &picture);
    return maze;
}

static void require_on_floor(const Source *source, Cell cell) {
    REQUIRE(!maze_is_solid(source_cells(source), maze_index(source_cells(source), cell)));
}

TEST(running_stays_on_the_floor_and_off_the_smooth_walls) {
    for (uint64_t n = 0; n < 16; n++) {
        OpenMaze maze = n < 4 ? nth_maze(n) : scattered_maze(n);
        Walker walker;
        REQUIRE(walker_create(&walker, maze.source, maze.source->ends.start, &fault));
        Random random = random_from_seed(n);
        Point wish = {0, 0};
        for (int32_t step = 0; step < 5000; step++) {
            wish = step % 60
                       ? wish
                       : point_scale(facing_direction(random_between(&random, 0, 7)), RUN_SPEED);
            REQUIRE(walker_step(&walker, wish, 0, &fault));
            const Position at = walker.pose.position;
            require_on_floor(maze.source, at.cell);
            REQUIRE(point_length(at.offset) < 1.2f * plan_edge_length(maze.source->plan));
            REQUIRE(walker.obstacles.have_narrow_gap ||
                    obstacles_distance(&walker.obstacles, at.offset) > 0.95f * PLAYER_RADIUS);
        }
        REQUIRE(n >= 4 || walker.walked.moves > 100);
        walker_destroy(&walker);
        open_maze_close(&maze);
    }
}

TEST(the_way_keeps_to_the_floor_and_the_tour_follows_it_to_the_goal) {
    for (uint64_t n = 0; n < 8; n++) {
        begin_game(nth_maze(n), (LoopOptions){.game.tour = true});
        Source *source = game_source(&loop.game);
        REQUIRE(source_find_routes(source, NO_PROGRESS, &fault));
        SmoothWay way;
        smooth_way_from(&way, source, source->ends.start, SMOOTH_WAY_POINTS);
        REQUIRE(way.count > 10);
        for (size_t i = 0; i < way.count; i++) {
            require_on_floor(
                source,
                plan_locate(source->plan, (Position){source->ends.start, way.points[i]}).cell);
        }
        for (size_t frame = 0; !loop.game.run.record.finished; frame++) {
            REQUIRE(frame < 10 * way.count);
            advance(NO_KEYS, 4 * FRAME);
            if (frame % 16 == 0) {
                compose();
                REQUIRE(loop.scene.storeys[0].faces.count > 0 &&
                        loop.scene.storeys[0].floors.count > 0);
            }
        }
        end_game();
    }
}

TEST(the_tour_gets_through_any_gap_that_the_route_does) {
    for (uint64_t n = 0; n < 120; n++) {
        OpenMaze maze = scattered_maze(n);
        Source *source = maze.source;
        Walker walker;
        REQUIRE(source_find_routes(source, NO_PROGRESS, &fault) &&
                walker_create(&walker, source, source->ends.start, &fault));
        for (int32_t step = 0; source_reaches_goal(source, source->ends.start) &&
                               !walker_is_at_goal(source, walker.pose.position.cell);
             step++) {
            REQUIRE(step < 10000 && tour_step(&walker, source, &fault));
            require_on_floor(source, walker.pose.position.cell);
        }
        walker_destroy(&walker);
        open_maze_close(&maze);
    }
}

// The steps of a slanting edge lie up to half a tile from it.
TEST(a_slanting_wall_is_nearly_straight) {
    for (int64_t run = 1; run <= 5; run++) {
        WallTiles tiles = {.area = {0, 0, 60, 72}};
        for (int64_t i = 0; i < 60 * INT64_C(72); i++) {
            tiles.walls[i / 60][i % 60] = i / 60 > i % 60 / run + 4;
        }
        double least = INFINITY;
        double most = -least;
        for (int64_t i = 0; i < 30 * INT64_C(50); i++) {
            const WallPiece piece = wall_tiles_piece(&tiles, (Cell){i % 30 + 20, i / 30 + 8});
            for (size_t k = 0; k < piece.count; k++) {
                const double above = piece.points[k].x / (double)run - piece.points[k].y;
                least = piece.faces[k] ? fmin(least, above) : least;
                most = piece.faces[k] ? fmax(most, above) : most;
            }
        }
        REQUIRE(most >= least && most - least < 0.2);
    }
}

TEST(the_tour_fetches_keys_and_the_pursuer_needs_a_way_round_some_wall) {
    for (uint64_t n = 0; n < 16; n++) {
        const bool loops = n >= 8;
        const GameOptions options = {
            .rules = {.gates = 2, .pursuer = true}, .speed = 100, .tour = true};
        begin_game(sampled_maze(n, 3.4 + 0.9 * (double)(n % 4), loops ? 1000 : 0),
                   (LoopOptions){.game = options});
        play(NO_KEYS, 60);
        const Things *things = loop.game.maze->things;
        const RunRecord *record = &loop.game.run.record;
        REQUIRE(record->finished && things->gates.count > 0 && things->has_pursuer == loops);
        assert_int_equal(record->things.gates_opened, things->gates.count);
        end_game();
    }
}

TEST(a_gate_stops_a_walker_with_no_key_and_the_pursuer_finds_one_who_waits) {
    uint32_t caught = 0;
    for (uint64_t n = 8; n < 16; n++) {
        begin_game(sampled_maze(n, 3.4 + 0.9 * (double)(n % 4), 1000),
                   (LoopOptions){.game.rules = {.gates = 1, .pursuer = true}});
        play(NO_KEYS, 1);
        const Things *things = loop.game.maze->things;
        Source *source = game_source(&loop.game);
        Walker walker;
        REQUIRE(walker_create(&walker, source, source->ends.start, &fault));
        walker_set_gates(&walker, things->gates.items, 1);
        for (int32_t step = 0; step < 1500; step++) {
            REQUIRE(tour_step(&walker, source, &fault));
            assert_int_equal(things_gates_before(things, walker.pose.position.cell), 0);
        }
        walker_destroy(&walker);

        command((GameCommand){.kind = GAME_TOGGLE_TOUR});
        while (loop.game.run.record.things.gates_opened == 0) {
            advance(NO_KEYS, 0.1);
        }
        command((GameCommand){.kind = GAME_TOGGLE_TOUR});
        for (int32_t second = 0; second < 60 && loop.game.run.record.things.caught == 0; second++) {
            play(NO_KEYS, 60);
        }
        caught += loop.game.run.record.things.caught;
        end_game();
    }
    assert_in_range(caught, 7, 8);
}

// Whether there is a straight way out from the start, in one of many directions.
static bool model_is_open(const Source *source, DoorChoice doors) {
    const Export export = {source, .style = STYLE_DEFAULT, .doors = doors};
    char *obj = file_content(model_written("obj", export));
    const Soup walls = obj_object(obj, "walls");
    const double edge = (double)plan_edge_length(source->plan);
    const Spot start = {{((double)source->ends.start.x + 0.5) * edge, 0.5,
                         ((double)source->ends.start.y + 0.5) * edge}};
    bool is_open = false;
    for (int32_t degrees = 0; degrees < 360; degrees += 10) {
        const double angle = FULL_TURN * degrees / 360;
        is_open |= !soup_blocks(walls, start, (Spot){{100 * cos(angle), 0.5, 100 * sin(angle)}});
    }
    free(walls.items);
    free(obj);
    return is_open;
}

TEST(its_model_is_one_watertight_solid_with_a_door_at_the_rim) {
    for (uint64_t n = 0; n < 4; n += 3) {
        OpenMaze maze = nth_maze(n);
        assert_int_equal(require_sound_models((Export){maze.source, .style = STYLE_DEFAULT}), 1);
        REQUIRE(model_is_open(maze.source, DOORS_OPEN) && !model_is_open(maze.source, DOORS_USUAL));
        open_maze_close(&maze);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gate_stops_a_walker_with_no_key_and_the_pursuer_finds_one_who_waits),
        cmocka_unit_test(its_model_is_one_watertight_solid_with_a_door_at_the_rim),
        cmocka_unit_test(the_tour_fetches_keys_and_the_pursuer_needs_a_way_round_some_wall),
        cmocka_unit_test(running_stays_on_the_floor_and_off_the_smooth_walls),
        cmocka_unit_test(the_way_keeps_to_the_floor_and_the_tour_follows_it_to_the_goal),
        cmocka_unit_test(the_tour_gets_through_any_gap_that_the_route_does),
        cmocka_unit_test(a_slanting_wall_is_nearly_straight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
