#include "formats/format.h"
#include "support.h"

#include <stdlib.h>

static const char *save(const Source *source, Rect window) {
    const char *path = scratch_path("saved.maze");
    const Export export = {.source = source, .window = window, .threads = 2};
    REQUIRE(format_write(format_for_output(NULL, path, &fault), &export, path, &fault));
    return path;
}

static bool open_path(OpenMaze *maze, const char *path) {
    return open_argument(maze, path, (MovedEnds){0}, NO_PROGRESS, &fault);
}

static void require_round_trip(OpenMaze maze) {
    const Source *source = maze.source;
    OpenMaze back;
    REQUIRE(open_path(&back, save(source, (Rect){0})));
    const Source *copy = back.source;
    REQUIRE(source_grid(copy) == source_grid(source) && copy->block_walls == source->block_walls &&
            copy->planes == source->planes);
    REQUIRE(rect_equal(copy->bounds, source->bounds) &&
            cell_equal(copy->ends.start, source->ends.start));
    assert_int_equal(copy->ends.goal_count, source->ends.goal_count);
    assert_memory_equal(copy->ends.goals, source->ends.goals,
                        source->ends.goal_count * sizeof(Cell));
    assert_string_equal(copy->id, source->id);
    assert_int_equal(source_is_tiled(copy), source_is_tiled(source));
    require_same_cells(source, copy, source->bounds, (Cell){0, 0});
    open_maze_close(&back);
    open_maze_close(&maze);
}

TEST(every_kind_of_maze_comes_back_as_it_was_round_the_tile_size) {
    static const Cell sizes[] = {{1, 1},    {7, 3},    {57, 64},  {1024, 5},
                                 {1025, 3}, {3, 1025}, {9300, 2}, {1030, 1027}};
    for (uint64_t n = 0; n < COUNT_OF(sizes) * GRID_COUNT; n++) {
        const Cell size = sizes[n / 2];
        require_round_trip(untidy_maze((Grid)(n % 2), size.x, size.y, n % 3 == 0, n));
        Recipe recipe = tiled_recipe("backtracker", (Grid)(n % 2), size.x, size.y, n);
        recipe.moved = (MovedEnds){.has_to = true, .to = {size.x / 2, 0}};
        require_round_trip(maze_of(recipe));
        recipe.layout = LAYOUT_WHOLE;
        recipe.braid = recipe.terrain = 300;
        require_round_trip(maze_of(recipe));
    }
}

TEST(a_window_becomes_a_closed_maze_of_its_own) {
    OpenMaze maze = maze_of(tiled_recipe("prim", GRID_HEX, MAX_SIDE, MAX_SIDE, 1));
    const Rect window = {MAX_SIDE - 1501, MAX_SIDE / 2, 1100, 40};
    OpenMaze part;
    REQUIRE(open_path(&part, save(maze.source, window)));
    REQUIRE(!open_maze_id(&part) && rect_equal(part.source->bounds, (Rect){0, 0, 1100, 40}));
    require_same_cells(part.source, maze.source, rect_grown(part.source->bounds, -1),
                       (Cell){window.x, window.y});
    free(plain_distances(source_cells(part.source), part.source->ends.start, true));
    const Export odd = {.source = maze.source, .window = {0, 1, 5, 5}};
    REQUIRE_FAULT(
        format_write(format_for_output("maze", "", &fault), &odd, scratch_path("odd"), &fault),
        "even row");
    open_maze_close(&part);
    open_maze_close(&maze);
}

typedef struct {
    uint8_t bytes[1 << 12];
    size_t size;
} Content;

static Content content_of(const char *path) {
    Content content;
    FILE *file = fopen(path, "rb");
    REQUIRE(file);
    content.size = fread(content.bytes, 1, sizeof content.bytes, file);
    REQUIRE(feof(file) && fclose(file) == 0);
    return content;
}

static void require_refused(const Content *content, const char *words) {
    const char *path = scratch_path("spoilt.maze");
    remove(path);
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(content->bytes, 1, content->size, file) == content->size &&
            fclose(file) == 0);
    OpenMaze maze;
    REQUIRE_FAULT(open_path(&maze, path), words);
    REQUIRE(fault.kind == ERROR_FAILED);
}

static Content small_file(Layout layout) {
    Recipe recipe = tiled_recipe("wilson", GRID_SQUARE, 2049, 1, 9);
    recipe.layout = layout;
    OpenMaze maze = maze_of(recipe);
    const Content content = content_of(save(maze.source, (Rect){0}));
    open_maze_close(&maze);
    return content;
}

TEST(a_flipped_bit_or_a_cut_anywhere_is_named_as_such) {
    for (Layout layout = LAYOUT_WHOLE; layout <= LAYOUT_TILED; layout++) {
        const Content sound = small_file(layout);
        for (size_t at = 0; at < sound.size; at++) {
            Content spoilt = sound;
            spoilt.bytes[at] ^= (uint8_t)(layout == LAYOUT_WHOLE ? 1U << at % 8 : 255);
            require_refused(&spoilt, "damaged");
            spoilt = sound;
            spoilt.size = at + (at == 0);
            require_refused(&spoilt, "cut short");
        }
        Content longer = sound;
        longer.bytes[longer.size++] = 0;
        require_refused(&longer, "damaged");
    }
}

TEST(sound_tiles_that_have_changed_places_are_damage) {
    enum { TILE = 2 * 1024 / 8 + 4, LAST_TILE = 2 + 4 };
    const Content sound = small_file(LAYOUT_WHOLE);
    const size_t first = sound.size - LAST_TILE - 2 * (size_t)TILE;
    Content swapped = sound;
    memcpy(&swapped.bytes[first], &sound.bytes[first + TILE], TILE);
    memcpy(&swapped.bytes[first + TILE], &sound.bytes[first], TILE);
    require_refused(&swapped, "the tile of cells from 0,0 fails its checksum");
}

TEST(a_later_version_is_named_as_one) {
    Content later = small_file(LAYOUT_WHOLE);
    uint8_t *cursor = &later.bytes[DOTMAZE_MAGIC_SIZE];
    dotmaze_put(&cursor, 3, 4);
    dotmaze_put(&cursor, dotmaze_checksum(later.bytes, 12), 4);
    require_refused(&later, "a later version, 3");
}

// Over 2^26 cells, so it stays on the disk and is read one file tile at a time.
TEST(a_large_file_is_read_where_it_is_looked_at_and_routed_by_a_search) {
    Recipe recipe = recipe_of(GRID_SQUARE, 8200, 8200, 1);
    REQUIRE(maze_id_parse("binary-tree-8200x8200-s1-from8190.8190", &recipe, &fault));
    OpenMaze maze = maze_of(recipe);
    const char *path = save(maze.source, (Rect){0});
    FILE *file = fopen(path, "r+b");
    REQUIRE(file && fseek(file, 400000, SEEK_SET) == 0);
    const int original = fgetc(file);
    REQUIRE(fseek(file, 400000, SEEK_SET) == 0 && fputc(original ^ 1, file) != EOF &&
            fflush(file) == 0);

    OpenMaze stored;
    Maze window;
    REQUIRE(open_path(&stored, path) && !source_is_in_memory(stored.source));
    require_same_cells(stored.source, maze.source, (Rect){7100, 7100, 200, 1150}, (Cell){0, 0});
    REQUIRE_FAULT(source_read(stored.source, (Rect){1500, 9, 1, 1}, 0, &window, &fault),
                  "from 1024,0 fails");
    REQUIRE_FAULT(source_find_routes(stored.source, NO_PROGRESS, &fault), "damaged");
    OpenMaze never;
    const MovedEnds into_damage = {.has_to = true, .to = {1500, 9}};
    REQUIRE_FAULT(open_argument(&never, path, into_damage, NO_PROGRESS, &fault), "damaged");
    REQUIRE(strstr(fault.message, path) == fault.message && !strstr(fault.message + 1, path));

    REQUIRE(fseek(file, 400000, SEEK_SET) == 0 && fputc(original, file) != EOF &&
            fclose(file) == 0);
    REQUIRE(source_find_routes(stored.source, NO_PROGRESS, &fault));
    assert_int_equal(
        source_visit_way(stored.source, stored.source->ends.start, UINT64_MAX, (RouteVisitor){0}),
        18);
    open_maze_close(&stored);
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_maze_comes_back_as_it_was_round_the_tile_size),
        cmocka_unit_test(a_window_becomes_a_closed_maze_of_its_own),
        cmocka_unit_test(a_flipped_bit_or_a_cut_anywhere_is_named_as_such),
        cmocka_unit_test(sound_tiles_that_have_changed_places_are_damage),
        cmocka_unit_test(a_later_version_is_named_as_one),
        cmocka_unit_test(a_large_file_is_read_where_it_is_looked_at_and_routed_by_a_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
