// Photos of mazewalk's own drawings, where the truth is known, and drawings with flaws in them.
#include "picture_variants.h"

#include <math.h>

enum { MARGIN = 50 };

// How a page is seen: the map from the photo to the page.
static Homography camera_for(Image page, Random *random) {
    const double turn = (double)random_between(random, -0.25f, 0.25f);
    Vec2d corners[4];
    for (int32_t i = 0; i < 4; i++) {
        const double x =
            ((i == 1 || i == 2) - 0.5 + (double)random_between(random, -0.06f, 0.06f)) * 1.2 *
            page.width;
        const double y =
            ((i >= 2) - 0.5 + (double)random_between(random, -0.06f, 0.06f)) * 1.2 * page.height;
        corners[i] = (Vec2d){page.width / 2.0 + x * cos(turn) - y * sin(turn),
                             page.height / 2.0 + x * sin(turn) + y * cos(turn)};
    }
    const Homography to_square =
        homography_scaling((Vec2d){1.0 / page.width, 1.0 / page.height}, (Vec2d){0, 0});
    const Homography to_page = homography_of_square(corners);
    return homography_then(&to_square, &to_page);
}

static const uint8_t *pixel_near(Image image, Vec2d at) {
    return pixel(image, clamp_i64((int64_t)at.x, 0, image.width - 1),
                 clamp_i64((int64_t)at.y, 0, image.height - 1));
}

// With a shadow across it, and noise.
static void save_photo(Image page, const Homography *camera, Random *random) {
    const Image photo = blank(page.width, page.height, 0);
    for (Cell at = {0, 0}; at.y < photo.height; at.y++) {
        for (at.x = 0; at.x < photo.width; at.x++) {
            const Vec2d seen =
                homography_apply(camera, (Vec2d){(double)at.x + 0.5, (double)at.y + 0.5});
            const uint8_t *first = pixel_near(page, (Vec2d){seen.x - 0.4, seen.y - 0.4});
            const uint8_t *second = pixel_near(page, (Vec2d){seen.x + 0.4, seen.y + 0.4});
            const int64_t light = 230 - clamp_i64(3 * (at.x + at.y - photo.width), 0, 100);
            const int64_t noise = (int64_t)random_between(random, 0, 12);
            for (size_t i = 0; i < 3; i++) {
                pixel(photo, at.x, at.y)[i] =
                    (uint8_t)((first[i] + second[i]) * light / 512 + noise);
            }
        }
    }
    save(photo);
}

static void fill(Image image, Rect rect, uint8_t grey) {
    for (int64_t y = rect.y; y < rect.y + rect.height; y++) {
        memset(pixel(image, rect.x, y), grey, 3 * (size_t)rect.width);
    }
}

static void outline(Image image, Rect rect) {
    fill(image, (Rect){rect.x, rect.y, rect.width, 2}, 0);
    fill(image, (Rect){rect.x, rect.y + rect.height - 2, rect.width, 2}, 0);
    fill(image, (Rect){rect.x, rect.y, 2, rect.height}, 0);
    fill(image, (Rect){rect.x + rect.width - 2, rect.y, 2, rect.height}, 0);
}

// A page with a frame, and a title of small boxes.
static Image worksheet(const Source *source, Style style, int32_t scale) {
    const Image page = padded(draw(source, style, scale), MARGIN, 255);
    outline(page, (Rect){10, 10, page.width - 20, page.height - 20});
    for (int64_t x = MARGIN; x < page.width - MARGIN; x += 12) {
        outline(page, (Rect){x, 18, 8, 11});
    }
    return page;
}

// Follows the route over the page, and gives its two ends there. It must touch no wall.
static void walk_on_page(const OpenMaze *maze, Image page, const Homography *camera,
                         Vec2d ends[2]) {
    Source *source = maze->source;
    const Homography to_page = homography_then(&source->picture.to_pixels, camera);
    REQUIRE(source_find_routes(source, NO_PROGRESS, &fault));
    Cell cell = source->ends.start;
    ends[0] = ends[1] =
        homography_apply(&to_page, (Vec2d){(double)cell.x + 0.5, (double)cell.y + 0.5});
    for (Direction move; source_next_moves(source, cell, &move, 1) == 1;) {
        cell = grid_neighbour(GRID_SQUARE, cell, move);
        const Vec2d last = ends[1];
        ends[1] = homography_apply(&to_page, (Vec2d){(double)cell.x + 0.5, (double)cell.y + 0.5});
        for (int32_t i = 0; i < 8; i++) {
            const uint8_t *under = pixel_near(
                page, vec2d_add_scaled(last, vec2d_of(vec2d_offset(last, ends[1])), i / 8.0));
            REQUIRE(under[0] + under[1] + under[2] > 60);
        }
    }
    REQUIRE(ends_is_goal(&source->ends, cell));
}

TEST(a_photo_of_a_square_maze_gives_its_exact_cells) {
    static const uint32_t colours[][2] = {
        {0x000000, 0xffffff}, {0x207830, 0xfaf5d7}, {0x2030c8, 0xfae628}};
    for (uint64_t seed = 0; seed < 6; seed++) {
        Random random = random_from_seed(seed);
        Recipe recipe = recipe_of(GRID_SQUARE, 8 + (int64_t)seed, 9, seed);
        recipe.braid = seed % 4 ? 0 : 400;
        OpenMaze maze = maze_of(recipe);
        const bool blocks = seed % 2;
        const Image page =
            recoloured(worksheet(maze.source, blocks ? STYLE_BLOCKS : STYLE_LINES, 9),
                       colours[seed % 3][0], colours[seed % 3][1]);
        const Homography camera = camera_for(page, &random);
        save_photo(page, &camera, &random);
        require_reads_as(maze.source, blocks);
        free(page.rgb);
        open_maze_close(&maze);
    }
}

TEST(a_photo_of_any_other_shape_is_walked_from_mark_to_mark) {
    static const char *const ids[] = {
        "prim-hex-9x8-s1-from2.2-to6.5", "wilson-triangle-14x8-s2-from3.2-to10.5",
        "kruskal-round-6-s3-from3.3", "backtracker-organic-8x8-s4-from2.2-to5.5"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        Random random = random_from_seed(i);
        OpenMaze maze;
        REQUIRE(open_argument(&maze, ids[i], (MovedEnds){0}, NO_PROGRESS, &fault));
        const Image page = worksheet(maze.source, STYLE_LINES, 9);
        open_maze_close(&maze);
        const Homography camera = camera_for(page, &random);
        save_photo(page, &camera, &random);
        REQUIRE(open_picture(&maze) && maze.source->picture.gridless && maze.notes.count == 1);
        Vec2d ends[2];
        walk_on_page(&maze, page, &camera, ends);
        const uint8_t *start = pixel_near(page, ends[0]);
        const uint8_t *goal = pixel_near(page, ends[1]);
        REQUIRE(start[1] > start[0] + 100 && goal[0] > goal[1] + 100);
        free(page.rgb);
        open_maze_close(&maze);
    }
}

// Rooms in a row, with a door at each end. The walls between them are open at the top and the
// bottom by turns, so the route winds.
static const int64_t uprights[] = {20, 46, 78, 102, 135, 160, 193, 217, 248};

static Image comb(void) {
    const Image image = blank(270, 200, 255);
    fill(image, (Rect){20, 20, 231, 3}, 0);
    fill(image, (Rect){20, 177, 231, 3}, 0);
    for (size_t i = 0; i < COUNT_OF(uprights); i++) {
        fill(image, (Rect){uprights[i], i % 2 ? 20 : 46, 3, 134}, 0);
    }
    return image;
}

// Moves each row sideways, so that no grid fits.
static Image waved(Image old) {
    const Image image = blank(old.width + 30, old.height, 255);
    for (int64_t y = 0; y < old.height; y++) {
        memcpy(pixel(image, lround(15 - 12 * sin((double)(y - 40) / 20)), y), pixel(old, 0, y),
               3 * (size_t)old.width);
    }
    free(old.rgb);
    return image;
}

static int64_t moves_through(Image image, const char *note) {
    OpenMaze maze;
    save(waved(image));
    REQUIRE(open_picture(&maze) && maze.source->picture.gridless);
    REQUIRE(note ? has_note(&maze, note) : maze.notes.count == 1);
    const int64_t moves = plain_best(maze.source, maze.source->ends.start, true);
    const double tile = maze.source->picture.to_pixels.m[0][0];
    open_maze_close(&maze);
    return moves < 0 ? moves : (int64_t)((double)moves * tile);
}

TEST(a_faint_or_cracked_wall_is_no_short_cut) {
    const int64_t length = moves_through(comb(), NULL);
    assert_in_range(length, 1000, 1400);
    Image image = comb();
    fill(image, (Rect){102, 30, 3, 30}, 180);
    assert_in_range(moves_through(image, "the faint line at pixel 1"), length - 30, length + 30);
    image = comb();
    fill(image, (Rect){102, 40, 3, 4}, 255);
    assert_in_range(moves_through(image, NULL), length - 30, length + 30);
}

TEST(a_blocked_maze_has_no_route_round_the_outside) {
    Image image = comb();
    fill(image, (Rect){135, 20, 3, 30}, 0);
    outline(image, (Rect){2, 2, 266, 196});
    assert_int_equal(moves_through(image, NULL), -1);
    image = comb();
    fill(image, (Rect){135, 23, 3, 23}, 180);
    REQUIRE(moves_through(image, "the only route crosses a faint line at pixel 15") > 0);
}

static void dot_in_red(Image image, Cell middle) {
    for (int64_t i = 0; i < 64; i++) {
        memcpy(pixel(image, middle.x - 4 + i % 8, middle.y - 4 + i / 8), (uint8_t[]){255, 0, 0}, 3);
    }
}

TEST(a_mark_that_is_no_end_has_a_note) {
    const int64_t length = moves_through(comb(), NULL);
    Image image = comb();
    fill(image, (Rect){102, 100, 36, 3}, 0);
    fill(image, (Rect){102, 68, 36, 3}, 0);
    fill(image, (Rect){102, 23, 3, 23}, 255);
    dot_in_red(image, (Cell){120, 86});
    assert_in_range(moves_through(image, "is walled in"), 1, length);
    image = comb();
    dot_in_red(image, (Cell){120, 86});
    dot_in_red(image, (Cell){178, 86});
    assert_in_range(moves_through(image, "was passed over"), length - 30, length + 30);
}

TEST(a_lone_mark_is_an_end_of_a_tilted_square_maze) {
    Random random = random_from_seed(1);
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 9, 9, 1));
    const Image page = padded(draw(maze.source, STYLE_LINES, 10), MARGIN, 255);
    open_maze_close(&maze);
    dot_in_red(page, (Cell){MARGIN + 20 * 5, MARGIN + 20 * 6});
    const Homography camera = camera_for(page, &random);
    save_photo(page, &camera, &random);
    free(page.rgb);
    REQUIRE(open_picture(&maze) && has_note(&maze, "one end is in colour"));
    require_cell(maze.source->ends.goals[0], 4, 5);
    open_maze_close(&maze);
}

TEST(art_beside_a_maze_does_not_set_its_scale) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 15, 15, 1));
    const Image image = padded(draw(maze.source, STYLE_LINES, 4), 24, 255);
    for (int64_t i = 0; i < 20; i++) {
        fill(image, (Rect){146, 60 + i, 1 + i, 1}, 0);
    }
    save(image);
    require_reads_as(maze.source, false);
    open_maze_close(&maze);
}

TEST(text_and_charts_are_refused_with_the_cause) {
    Image image = blank(300, 200, 255);
    for (uint64_t i = 0; i < 200; i++) {
        outline(image, (Rect){10 + (int64_t)i % 25 * 11, 10 + (int64_t)i / 25 * 22,
                              6 + (int64_t)(random_mix(i) % 3), 13 + (int64_t)(random_mix(i) % 4)});
    }
    save(resized(image, 1.3, 1));
    require_refusal(ERROR_NOT_A_MAZE, "as text is");
    image = blank(300, 200, 255);
    outline(image, (Rect){10, 10, 280, 180});
    for (int64_t i = 0; i < 9; i++) {
        const int64_t height = 20 + (int64_t)(random_mix((uint64_t)i) % 120);
        fill(image, (Rect){22 + 29 * i, 188 - height, 17, height}, 70);
    }
    save(resized(image, 1.3, 1));
    require_refusal(ERROR_NOT_A_MAZE, "no winding corridors");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_photo_of_a_square_maze_gives_its_exact_cells),
        cmocka_unit_test(a_photo_of_any_other_shape_is_walked_from_mark_to_mark),
        cmocka_unit_test(a_faint_or_cracked_wall_is_no_short_cut),
        cmocka_unit_test(a_blocked_maze_has_no_route_round_the_outside),
        cmocka_unit_test(a_mark_that_is_no_end_has_a_note),
        cmocka_unit_test(a_lone_mark_is_an_end_of_a_tilted_square_maze),
        cmocka_unit_test(art_beside_a_maze_does_not_set_its_scale),
        cmocka_unit_test(text_and_charts_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
