#include "ui/menu/recipe_editor.h"

#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>

enum { SHARE_STEP = 50, SHARE_STOPS = THOUSANDTHS / SHARE_STEP + 1, SHORT_SEEDS = 1000000 };

static const struct {
    const char *name;
    int64_t side;
} presets[] = {
    {"tiny", 8},   {"small", 12},   {"classic", 20},        {"large", 48},
    {"vast", 256}, {"giant", 4096}, {"a million", 1 << 20}, {"the largest", MAX_SIDE},
};

// After these, each step makes a side four times as long.
static const int64_t small_sides[] = {3,  4,  5,  6,   8,   10,  12,  16,  20,   24,   32,  40,
                                      48, 64, 80, 100, 128, 180, 256, 512, 1024, 2048, 4096};

enum { SIZE_STOPS = COUNT_OF(small_sides) + (MAX_SIDE_SHIFT - 12) / 2 };

static int64_t side_at(int32_t stop) {
    const int32_t last = COUNT_OF(small_sides) - 1;
    return stop <= last ? small_sides[stop] : small_sides[last] << 2 * (stop - last);
}

static void show_size(RecipeEditor *editor, const Recipe *recipe) {
    TextField *size = &editor->size;
    const int32_t doublings = ilogb((double)recipe->width);
    *size = (TextField){.edited = false};
    if (recipe->width > 1 << 16 && recipe->width == INT64_C(1) << doublings &&
        recipe->height == recipe->width) {
        snprintf(size->text, sizeof size->text, "2^%" PRId32 " a side", doublings);
    } else {
        snprintf(size->text, sizeof size->text, "%" PRId64 " × %" PRId64, recipe->width,
                 recipe->height);
    }
}

static void show_recipe(RecipeEditor *editor) {
    editor->seed = (TextField){.edited = false};
    snprintf(editor->seed.text, sizeof editor->seed.text, "%" PRIu64, editor->recipe.seed);
    show_size(editor, &editor->recipe);
}

RecipeEditor recipe_editor_from(const OpenMaze *maze) {
    RecipeEditor editor = {.recipe = maze->has_recipe ? maze->recipe : recipe_default()};
    editor.recipe.mask = NULL;
    editor.recipe.layout = LAYOUT_BY_SIZE;
    editor.recipe.moved = (MovedEnds){0};
    editor.recipe.origin = (Cell){0, 0};
    editor.recipe.has_origin = false;
    editor.recipe.seed = random_fresh_seed() % SHORT_SEEDS; // short enough to tell a friend
    show_recipe(&editor);
    return editor;
}

static bool read_seed(const RecipeEditor *editor, Recipe *recipe, Error *error) {
    const char *cursor = editor->seed.text;
    *recipe = editor->recipe;
    if (maze_id_resembles(cursor)) {
        return maze_id_parse(cursor, recipe, error);
    }
    return (text_take_number(&cursor, UINT64_MAX, &recipe->seed) && !*cursor) ||
           FAIL(error, "Type a seed, which is a whole number below 2^64, or a maze ID such as "
                       "prim-hex-64x48-s42.");
}

static bool read_size(const RecipeEditor *editor, Recipe *recipe, Error *error) {
    const char *cursor = editor->size.text;
    if (!editor->size.edited) {
        return true;
    }
    recipe->layout = LAYOUT_BY_SIZE;
    return (recipe_take_size(&cursor, recipe) && !*cursor) ||
           FAIL(error, "Type a size such as 40 or 64x48, with sides from 1 to 2^48.");
}

static bool read_typed(const RecipeEditor *editor, Recipe *recipe, Error *error) {
    return read_seed(editor, recipe, error) && read_size(editor, recipe, error);
}

bool recipe_editor_recipe(const RecipeEditor *editor, Recipe *recipe, Error *error) {
    if (!read_typed(editor, recipe, error)) {
        return false;
    }
    // The check's own words on size are about options, which a player has never seen.
    Recipe plain = *recipe;
    plain.origin = (Cell){0, 0};
    plain.moved = (MovedEnds){0};
    return recipe_check(recipe, error) ||
           (!recipe_is_tiled(recipe) && !recipe_check(&plain, error) &&
            FAIL(error, "That is too large to hold in memory. Make it smaller, or use an "
                        "algorithm such as backtracker or prim, with no loops or mud."));
}

static int64_t next_side(int64_t side, RowInput input) {
    int32_t stop = 0;
    while (stop < SIZE_STOPS - 1 && side_at(stop) < side + (input == ROW_INPUT_MORE)) {
        stop++;
    }
    return input == ROW_INPUT_MORE ? side_at(stop) : min_i64(side_at(stop - (stop > 0)), side);
}

static bool size_rows(RecipeEditor *editor, Recipe *recipe, bool is_valid, Form *form) {
    int32_t preset = COUNT_OF(presets) - 1;
    while (preset >= 0 &&
           (presets[preset].side != recipe->width || recipe->height != recipe->width)) {
        preset--;
    }
    if (!editor->size.edited) {
        show_size(editor, recipe);
    }
    const bool by_preset = form_choice(form, "Preset", NAME_TABLE(presets), &preset);
    const RowInput input =
        form_stepper(form, "Size", "Type a size, such as 40 or 64x48", &editor->size);
    if (by_preset || input == ROW_INPUT_LESS || input == ROW_INPUT_MORE) {
        recipe->width = by_preset ? presets[preset].side : next_side(recipe->width, input);
        recipe->height = recipe->width;
        return true;
    }
    return input == ROW_INPUT_PRESS && is_valid && editor->size.edited;
}

static bool share_row(Form *form, const char *title, uint32_t *thousandths) {
    ShortText percent;
    snprintf(percent.text, sizeof percent.text, "%g%%", (double)*thousandths / 10);
    int32_t stop = (int32_t)(*thousandths / SHARE_STEP);
    const bool moved = form_slider(form, title, percent.text, SHARE_STOPS, &stop);
    *thousandths = moved ? (uint32_t)stop * SHARE_STEP : *thousandths;
    return moved;
}

bool recipe_editor_rows(RecipeEditor *editor, Form *form) {
    // A typed ID shows in the other rows, and gives way to a plain seed once one of them changes.
    Recipe recipe;
    Error error;
    const bool is_valid = read_typed(editor, &recipe, &error);
    recipe = is_valid ? recipe : editor->recipe;
    int32_t algorithm = (int32_t)generator_index(recipe.generator);
    int32_t grid = (int32_t)tessellation_index(recipe.tessellation);
    bool changed = size_rows(editor, &recipe, is_valid, form);
    changed |= form_choice(form, "Algorithm", generator_names(), &algorithm);
    changed |= form_choice(form, "Grid", NAME_TABLE(grid_names), &grid);
    changed |= share_row(form, "Loops", &recipe.braid);
    changed |= share_row(form, "Mud", &recipe.terrain);
    if (changed) {
        editor->recipe = (Recipe){generator_at((size_t)algorithm),
                                  tessellation_at((size_t)grid),
                                  recipe.width,
                                  recipe.height,
                                  .seed = recipe.seed,
                                  .layout = LAYOUT_BY_SIZE,
                                  .braid = recipe.braid,
                                  .terrain = recipe.terrain};
        show_recipe(editor);
    }
    return form_field(form, "Seed or ID", "Type or paste a seed, a maze ID or a link",
                      &editor->seed);
}
