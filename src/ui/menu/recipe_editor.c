#include "ui/menu/recipe_editor.h"

#include "base/random.h"
#include "game/loading/game_link.h"
#include "ui/menu/shape_choice.h"

#include <inttypes.h>
#include <stdio.h>

enum { SHARE_STEP = 50, SHARE_STOPS = THOUSANDTHS / SHARE_STEP + 1, SHORT_SEEDS = 1000000 };
enum { LEAST_STOREYS = 2, LOOPS_FOR_A_PURSUER = 400 };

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
    if (recipe->tessellation->traits & HAS_RINGS) {
        snprintf(size->text, sizeof size->text, "%" PRId64 " rings", recipe->height);
    } else if (recipe->width > 1 << 16 && recipe->width == INT64_C(1) << doublings &&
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

RecipeEditor recipe_editor_from(const GameMaze *like) {
    const OpenMaze *maze = &like->open;
    RecipeEditor editor = {.recipe = maze->has_recipe ? maze->recipe : recipe_default(),
                           .rules = {.gates = like->rules.gates, .pursuer = like->rules.pursuer}};
    editor.recipe.mask = NULL;
    editor.recipe.layout = LAYOUT_BY_SIZE;
    editor.recipe.moved = (MovedEnds){0};
    editor.recipe.origin = (Cell){0, 0};
    editor.recipe.has_origin = false;
    editor.recipe.seed = random_fresh_seed() % SHORT_SEEDS; // short enough to tell a friend
    editor.sized = editor.recipe;
    show_recipe(&editor);
    return editor;
}

static bool read_seed(const RecipeEditor *editor, Recipe *recipe, Error *error) {
    const char *cursor = editor->seed.text;
    *recipe = editor->recipe;
    if (maze_id_resembles(cursor)) {
        return game_link_parse(cursor, recipe, &(Rules){0}, error);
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
           FAIL(error, "%s",
                recipe->tessellation->traits & HAS_RINGS
                    ? "Type the number of rings, such as 12."
                    : "Type a size such as 40 or 64x48, with sides from 1 to 2^48.");
}

static bool read_typed(const RecipeEditor *editor, Recipe *recipe, Error *error) {
    return read_seed(editor, recipe, error) && read_size(editor, recipe, error);
}

bool recipe_editor_recipe(const RecipeEditor *editor, Recipe *recipe, Error *error) {
    if (!read_typed(editor, recipe, error)) {
        return false;
    }
    // recipe_check() answers too large a size with advice on options, which is replaced here.
    Recipe plain = *recipe;
    plain.origin = (Cell){0, 0};
    plain.moved = (MovedEnds){0};
    return recipe_check(recipe, error) ||
           (recipe_is_lattice(recipe) && !recipe_is_tiled(recipe) && !recipe_check(&plain, error) &&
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

// A preset has about as many cells in every shape.
static Recipe with_preset(Recipe recipe, int32_t preset) {
    shape_choice_fit_cells(&recipe, (double)presets[preset].side * (double)presets[preset].side);
    return recipe;
}

static bool has_same_size(const Recipe *a, Recipe b) {
    return a->width == b.width && a->height == b.height;
}

static bool preset_row(Recipe *recipe, Form *form) {
    NameTable offered = NAME_TABLE(presets);
    while (!recipe_is_lattice(recipe) &&
           presets[offered.count - 1].side > MOST_STORED_CELLS / presets[offered.count - 1].side) {
        offered.count--;
    }
    int32_t preset = (int32_t)offered.count - 1;
    while (preset >= 0 && !has_same_size(recipe, with_preset(*recipe, preset))) {
        preset--;
    }
    const bool chosen = form_choice(form, "Preset", offered, &preset);
    *recipe = chosen ? with_preset(*recipe, preset) : *recipe;
    return chosen;
}

// It stops at the largest size that the shape can have.
static void step_size(Recipe *recipe, RowInput input) {
    Recipe stepped = *recipe;
    Error unused;
    const int64_t side = recipe->tessellation->width_for ? recipe->height : recipe->width;
    recipe_set_side(&stepped, next_side(side, input));
    if (input == ROW_INPUT_LESS || shape_check(recipe_shape(&stepped), &unused)) {
        *recipe = stepped;
    }
}

static bool size_rows(RecipeEditor *editor, Recipe *recipe, bool is_valid, Form *form) {
    if (!editor->size.edited) {
        show_size(editor, recipe);
    }
    const bool by_preset = preset_row(recipe, form);
    const char *prompt = recipe->tessellation->traits & HAS_RINGS
                             ? "Type the number of rings, such as 12"
                             : "Type a size, such as 40 or 64x48";
    const RowInput input = form_stepper(form, "Size", prompt, &editor->size);
    if (input == ROW_INPUT_LESS || input == ROW_INPUT_MORE) {
        step_size(recipe, input);
        return true;
    }
    return by_preset || (input == ROW_INPUT_PRESS && is_valid && editor->size.edited);
}

static size_t stepped_index(size_t index, size_t count, RowInput input) {
    return (index + (input == ROW_INPUT_LESS ? count - 1 : 1)) % count;
}

// It passes over those that cannot carve the shape.
static bool algorithm_row(Recipe *recipe, Form *form) {
    const RowInput input = form_picker(form, "Algorithm", recipe->generator->name);
    const size_t count = generator_names().count;
    for (size_t tried = 0; input != ROW_INPUT_NONE && tried < count; tried++) {
        recipe->generator =
            generator_at(stepped_index(generator_index(recipe->generator), count, input));
        if (shape_choice_suits_generator(recipe)) {
            break;
        }
    }
    return input != ROW_INPUT_NONE;
}

// `least` is in thousandths too.
static bool share_row(Form *form, const char *title, uint32_t least, uint32_t *thousandths) {
    ShortText percent;
    snprintf(percent.text, sizeof percent.text, "%g%%", (double)*thousandths / 10);
    int32_t stop = (int32_t)(*thousandths / SHARE_STEP);
    const bool moved = form_slider(form, title, percent.text, SHARE_STOPS, &stop);
    *thousandths = moved ? (uint32_t)max_i64((int64_t)stop * SHARE_STEP, least) : *thousandths;
    return moved;
}

static bool storey_rows(Recipe *recipe, Form *form) {
    int32_t stop = (int32_t)recipe->storeys - LEAST_STOREYS;
    int32_t grid = (int32_t)recipe->tessellation->grid;
    bool changed = form_slider(form, "Storeys", text_grouped(recipe->storeys).text,
                               MOST_STOREYS - LEAST_STOREYS + 1, &stop);
    changed |= form_choice(form, "Grid", NAME_TABLE(grid_names), &grid);
    if (changed) {
        recipe->storeys = (uint32_t)(stop + LEAST_STOREYS);
        recipe->tessellation = tessellation_of_grid((Grid)grid);
    }
    return changed;
}

// A typed ID shows in the other rows, and gives way to a plain seed once one of them changes.
static Recipe recipe_shown(const RecipeEditor *editor, bool *is_valid) {
    Recipe recipe;
    Error unused;
    *is_valid = read_typed(editor, &recipe, &unused);
    return *is_valid ? recipe : editor->recipe;
}

static void adopt(RecipeEditor *editor, const Recipe *recipe) {
    editor->recipe = (Recipe){recipe->generator,      recipe->tessellation,
                              recipe->width,          recipe->height,
                              .seed = recipe->seed,   .layout = LAYOUT_BY_SIZE,
                              .braid = recipe->braid, .terrain = recipe->terrain,
                              .weave = recipe->weave, .storeys = recipe->storeys};
    show_recipe(editor);
}

// A typed link shows in these rows, and gives way to its plain ID once one of them changes. A
// pursuer needs loops, so this gives some to a recipe with none, and then returns true.
static bool things_rows(RecipeEditor *editor, Recipe *recipe, Form *form) {
    Rules *rules = &editor->rules;
    char *link_rules = strchr(editor->seed.text, '&');
    Rules linked;
    Error unused;
    if (link_rules && game_link_parse(editor->seed.text, &(Recipe){0}, &linked, &unused)) {
        *rules = linked;
    }
    int32_t gates = rules->gates;
    const bool slid =
        form_slider(form, "Gates", gates > 0 ? text_grouped(rules->gates).text : "none",
                    MOST_GATES + 1, &gates);
    const bool switched = form_switch(form, "Pursuer", &rules->pursuer);
    rules->gates = (uint8_t)gates;
    if (link_rules && (slid || switched)) {
        *link_rules = '\0';
    }
    const bool needs_loops = switched && rules->pursuer && recipe->braid == 0 &&
                             !recipe_is_tiled(recipe) && !maze_id_resembles(editor->seed.text);
    recipe->braid = needs_loops ? LOOPS_FOR_A_PURSUER : recipe->braid;
    return needs_loops;
}

static void change_shape(RecipeEditor *editor, Recipe recipe, size_t choice) {
    const bool is_typed = editor->size.edited || maze_id_resembles(editor->seed.text);
    editor->sized = is_typed ? recipe : editor->sized;
    shape_choice_apply(&recipe, choice, &editor->sized);
    adopt(editor, &recipe);
}

static const ShapeIcon *icon_of(RecipeEditor *editor, size_t choice) {
    assert(choice < COUNT_OF(editor->icons));
    if (editor->icons[choice].count == 0) {
        editor->icons[choice] = shape_icon_create(choice);
    }
    return &editor->icons[choice];
}

size_t recipe_editor_shape(const RecipeEditor *editor) {
    bool is_valid = false;
    const Recipe recipe = recipe_shown(editor, &is_valid);
    return shape_choice_of(&recipe);
}

bool recipe_editor_shape_rows(RecipeEditor *editor, Form *form) {
    bool is_valid = false;
    bool chosen = false;
    const Recipe recipe = recipe_shown(editor, &is_valid);
    for (size_t choice = 0; choice < shape_choice_count(); choice++) {
        if (form_button(form, shape_choice_name(choice), "")) {
            change_shape(editor, recipe, choice);
            chosen = true;
        }
        form_illustrate(form, icon_of(editor, choice));
    }
    return chosen;
}

// Gives what was done to the shape's row. Only a maze that is to be `carved` has all the rows.
static RowInput recipe_rows(RecipeEditor *editor, Form *form, bool carved) {
    bool is_valid = false;
    Recipe recipe = recipe_shown(editor, &is_valid);
    const size_t choice = shape_choice_of(&recipe);
    bool changed = size_rows(editor, &recipe, is_valid, form);
    const RowInput on_shape = form_picker(form, "Shape", shape_choice_name(choice));
    form_illustrate(form, icon_of(editor, choice));
    changed |= recipe.weave > 0 && share_row(form, "Bridges", SHARE_STEP, &recipe.weave);
    changed |= recipe.storeys > 1 && storey_rows(&recipe, form);
    changed |= carved && algorithm_row(&recipe, form);
    changed |= carved && share_row(form, "Loops", 0, &recipe.braid);
    changed |= carved && share_row(form, "Mud", 0, &recipe.terrain);
    changed |= carved && things_rows(editor, &recipe, form);
    if (changed) {
        adopt(editor, &recipe);
        editor->sized = editor->recipe;
    } else if (on_shape != ROW_INPUT_NONE && (on_shape != ROW_INPUT_PRESS || !carved)) {
        change_shape(editor, recipe, stepped_index(choice, shape_choice_count(), on_shape));
    }
    return on_shape;
}

void recipe_editor_room_rows(RecipeEditor *editor, Form *form) {
    recipe_rows(editor, form, false);
}

EditorOutcome recipe_editor_rows(RecipeEditor *editor, Form *form) {
    const RowInput on_shape = recipe_rows(editor, form, true);
    if (form_field(form, "Seed or ID", "Type or paste a seed, a maze ID or a link",
                   &editor->seed)) {
        return EDITOR_DONE;
    }
    return on_shape == ROW_INPUT_PRESS ? EDITOR_SHOWS_SHAPES : EDITOR_GOES_ON;
}
