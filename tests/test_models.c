// STL and OBJ models of every kind of maze are watertight, and have the maze's walls.
#include "models.h"

#include "formats/doors.h"
#include "open/memory_source.h"

// MODEL_SEEDS=1000 makes this a long search.
static uint64_t seed_count(void) {
    const char *wanted = getenv("MODEL_SEEDS");
    return wanted ? strtoull(wanted, NULL, 10) : 4;
}

static Export solved_export(Source *source) {
    REQUIRE(source_find_routes(source, NO_PROGRESS, &fault));
    return (Export){source, .with_route = true, .style = STYLE_DEFAULT};
}

// The usual walls, the thickest, and others by chance.
static Dimensions nth_dimensions(const Source *source, uint64_t n, Random *random) {
    const float thickest = source->plan->shape.tessellation->thickest_wall;
    return n % 4 == 0 ? (Dimensions){0, 0, 0}
                      : (Dimensions){(double)random_between(random, 1, 30),
                                     n % 4 == 1 ? round(100 * (double)thickest) / 100
                                                : (double)random_between(random, 0.02f, thickest),
                                     (double)random_between(random, 0.1f, 2)};
}

TEST(every_shape_is_one_watertight_solid) {
    Recipe recipe;
    for (uint64_t seed = 0; seed < seed_count(); seed++) {
        Random random = random_from_seed(seed);
        for (size_t n = 0;
             shaped_recipe(n, (Cell){6 + (int64_t)seed % 4, 5 + (int64_t)seed % 3}, seed, &recipe);
             n++) {
            recipe.braid = seed % 3 ? 0 : 700;
            recipe.terrain = 200;
            OpenMaze maze = maze_of(recipe);
            Export export = solved_export(maze.source);
            export.dimensions = nth_dimensions(maze.source, seed + n, &random);
            assert_int_equal(require_sound_models(export), 1);
            export.window = (Rect){(int64_t)seed % 3, 1, 3 + (int64_t)seed % 2, 3};
            require_sound_models(export);
            open_maze_close(&maze);
        }
    }
}

TEST(so_are_lattices_with_halls_and_blocks_and_their_windows) {
    for (uint64_t seed = 0; seed < 8 * seed_count(); seed++) {
        Random random = random_from_seed(seed);
        OpenMaze maze = untidy_maze(seed & 2 ? GRID_HEX : GRID_SQUARE, 7, 6, seed & 4, seed);
        Export export = solved_export(maze.source);
        export.style = seed & 8 ? STYLE_BLOCKS : STYLE_LINES;
        export.dimensions = nth_dimensions(maze.source, seed / 16 + seed, &random);
        export.window = (Rect){1, (int64_t)seed % 3, seed & 16 ? 5 : 0, 4};
        export.doors = (DoorChoice)(seed % 3);
        assert_int_equal(require_sound_models(export), 1);
        open_maze_close(&maze);
    }
}

// Cells are masked out by chance, which leaves many that touch only at a corner.
static Source *with_ragged_mask(const Source *whole, Random *random) {
    const Maze *cells = source_cells(whole);
    Maze maze;
    Ends ends;
    REQUIRE(plan_is_lattice(whole->plan)
                ? maze_create(&maze, cells->grid, cells->area, PLANE_SOLID, &fault)
                : maze_create_on(&maze, whole->plan, PLANE_SOLID, &fault));
    REQUIRE(ends_copy(&whole->ends, &ends, &fault));
    for (int64_t i = 0; i < cells->area.width * cells->area.height; i++) {
        const Cell cell = {i % cells->area.width, i / cells->area.width};
        const CellIndex index = maze_index(&maze, cell);
        if (random_below(random, 3) == 0 && !cell_equal(cell, ends.start) &&
            !ends_is_goal(&ends, cell)) {
            bit_set(maze.solid, index);
        }
        for (Direction side = 0; side < maze_sides(&maze); side++) {
            if (maze_is_open(cells, index, side)) {
                maze_open(&maze, index, side);
            }
        }
    }
    for (CellIndex index = maze_first_index(&maze); index < maze_end_index(&maze); index++) {
        for (Direction side = 0; side < maze_sides(&maze); side++) {
            if (maze_is_solid(&maze, index) && maze_is_open(&maze, index, side)) {
                maze_close(&maze, index, side);
            }
        }
    }
    Source *source = memory_source_create(&maze, &ends, false, &fault);
    REQUIRE(source);
    return source;
}

TEST(so_is_any_mask) {
    for (uint64_t seed = 0; seed < seed_count(); seed++) {
        Random random = random_from_seed(seed);
        for (size_t n = 0; n < tessellation_names().count; n++) {
            Recipe recipe = recipe_of(GRID_SQUARE, 7, 6, seed);
            recipe.tessellation = tessellation_at(n);
            if (!(recipe.tessellation->traits & HAS_RINGS)) {
                OpenMaze maze = maze_of(recipe);
                Source *masked = with_ragged_mask(maze.source, &random);
                require_sound_models(
                    (Export){masked, .style = STYLE_DEFAULT,
                             .dimensions = nth_dimensions(masked, seed + n, &random)});
                source_release(masked);
                open_maze_close(&maze);
            }
        }
    }
}

// In an OBJ's axes, a little above the floor. Its walls are 1 high, and its floors 0.125 deep.
static Spot above_floor(const FloorPlan *plan, Cell cell, Point offset) {
    const Room room = plan_room(plan, cell, cell);
    const Vec2d at = vec2d_add_scaled(plan_footprint(plan, cell).centre, vec2d_of(offset), 1);
    return (Spot){{at.x, 1.125 * (double)room_floor_height(&room, offset) + 0.2, at.y}};
}

// From a cell's centre to the middle line of each of its sides.
static void require_true_walls(const Source *source, Soup walls, Cell cell) {
    const Maze *maze = source_cells(source);
    const Room room = plan_room(source->plan, cell, cell);
    const Direction door = cell_equal(cell, source->ends.start) ? door_side(source, cell, END_START)
                           : ends_is_goal(&source->ends, cell)  ? door_side(source, cell, END_GOAL)
                                                                : NO_DIRECTION;
    const Spot centre = above_floor(source->plan, cell, room.centre);
    for (Direction side = 0; side < room.sides; side++) {
        const Spot middle =
            above_floor(source->plan, cell, edge_point(room_edge(&room, side), 0.5f));
        const bool is_open = side == door || maze_is_open(maze, maze_index(maze, cell), side);
        assert_int_equal(soup_blocks(walls, centre, middle), !is_open);
    }
    const bool has_floor = room.level > 0 || room_kind_slopes(room.kind);
    assert_int_equal(
        soup_blocks(walls, centre, (Spot){{centre.at[0], centre.at[1] - 0.35, centre.at[2]}}),
        has_floor);
}

TEST(a_model_has_just_the_walls_of_its_maze_and_a_door_at_each_end) {
    Recipe recipe;
    for (size_t n = 0; n < GRID_COUNT || shaped_recipe(n - GRID_COUNT, (Cell){7, 5}, n, &recipe);
         n++) {
        OpenMaze maze = maze_of(n < GRID_COUNT ? recipe_of((Grid)n, 7, 5, 1) : recipe);
        const Source *source = maze.source;
        REQUIRE(door_side(source, source->ends.start, END_START) != NO_DIRECTION);
        char *obj = file_content(
            model_written("obj", (Export){source, .style = STYLE_DEFAULT, .doors = DOORS_OPEN}));
        const Soup walls = obj_object(obj, "walls");
        for (int64_t i = 0; i < source->bounds.width * source->bounds.height; i++) {
            const Cell cell = {i % source->bounds.width, i / source->bounds.width};
            if (room_kind_is_cell(plan_room_kind(source->plan, cell))) {
                require_true_walls(source, walls, cell);
            }
        }
        free(walls.items);
        free(obj);
        open_maze_close(&maze);
    }
}

static void require_volume(Soup soup, double expected) {
    REQUIRE(fabs(soup_volume(soup) / expected - 1) < 0.001);
    free(soup.items);
}

TEST(a_model_has_the_volume_that_its_measurements_give) {
    // A perfect maze has cells - 1 passages, and the rest of its blocks are wall.
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 9, 7, 1));
    const double blocks = 19 * 15 - 63 - 62;
    char *obj = file_content(model_written("obj", (Export){maze.source, .style = STYLE_BLOCKS}));
    require_volume(obj_object(obj, "walls"), blocks / 4);
    free(obj);

    // In millimetres: 80 posts, and 80 walls less the two doors, on a base an eighth of a cell
    // deep.
    const Export printed = {maze.source, .style = STYLE_DEFAULT, .dimensions = {20, 0.1, 0.25}};
    require_volume(stl_of(printed), (80 * 2 * 2 + 78 * 18 * 2) * 5 + 182 * 142 * 2.5);
    open_maze_close(&maze);

    maze = untidy_maze(GRID_HEX, 9, 7, true, 3);
    const double tiles = 63 - (double)maze_floor_count(source_cells(maze.source));
    obj = file_content(model_written("obj", (Export){maze.source, .style = STYLE_DEFAULT}));
    require_volume(obj_object(obj, "walls"), tiles * 1.5 * sqrt(3));
    free(obj);
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_is_one_watertight_solid),
        cmocka_unit_test(so_are_lattices_with_halls_and_blocks_and_their_windows),
        cmocka_unit_test(so_is_any_mask),
        cmocka_unit_test(a_model_has_just_the_walls_of_its_maze_and_a_door_at_each_end),
        cmocka_unit_test(a_model_has_the_volume_that_its_measurements_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
