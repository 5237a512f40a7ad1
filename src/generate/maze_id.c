#include "generate/maze_id.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// What a sentence or its markup may put round an ID. strspn() matches those beyond ASCII bytewise.
#define PUNCTUATION " .,;:!?()[]{}<>'\"`*_‘’“”«»…。"

static void append_cell(MazeId *id, const char *tag, Cell cell) {
    text_append(id->text, sizeof id->text, "-%s%" PRId64 ".%" PRId64, tag, cell.x, cell.y);
}

MazeId maze_id_format(const Recipe *recipe) {
    MazeId id;
    snprintf(id.text, sizeof id.text, "%s-%s-%" PRId64 "x%" PRId64 "-s%" PRIu64,
             recipe->generator->name, grid_names[recipe->grid], recipe->width, recipe->height,
             recipe->seed);
    if (recipe_is_tiled(recipe)) {
        text_append(id.text, sizeof id.text, "-tiled");
    }
    // Ends that were moved to where they already stood are left out: one maze, one ID.
    const MovedEnds moved = recipe->moved;
    if (!cell_equal(recipe->origin, (Cell){0, 0})) {
        append_cell(&id, "o", recipe->origin);
    }
    if (recipe->braid > 0) {
        text_append(id.text, sizeof id.text, "-b%" PRIu32, recipe->braid);
    }
    if (recipe->terrain > 0) {
        text_append(id.text, sizeof id.text, "-t%" PRIu32, recipe->terrain);
    }
    if (moved.has_from && !cell_equal(moved.from, recipe->origin)) {
        append_cell(&id, "from", moved.from);
    }
    if (moved.has_to && !cell_equal(moved.to, (Cell){recipe->width - 1, recipe->height - 1})) {
        append_cell(&id, "to", moved.to);
    }
    return id;
}

// The dash before the size. Algorithms have dashes of their own, but no digits.
static const char *find_size(const char *text) {
    const char *digit = strpbrk(text, "0123456789");
    return digit && digit > text && digit[-1] == '-' ? digit - 1 : NULL;
}

// Where the ID begins: after the address of a link, and after any opening bracket or quote.
static const char *skip_to_id(const char *text) {
    const char *fragment = strrchr(text, '#');
    text = fragment ? fragment + 1 : text;
    return text + strspn(text, PUNCTUATION);
}

bool maze_id_resembles(const char *text) {
    text = skip_to_id(text);
    const char *size = find_size(text);
    const char *after = size ? strchr(size + 1, '-') : NULL;
    return after && !strchr(text, '/') && text_take(&after, "-s") && *after >= '0' && *after <= '9';
}

static bool parse_names(const char *text, const char *size, Recipe *recipe, Error *error) {
    char algorithm[64];
    snprintf(algorithm, sizeof algorithm, "%.*s", (int)(size - text), text);
    char *last_word = strrchr(algorithm, '-');
    size_t index = 0;
    if (last_word && names_find(NAME_TABLE(grid_names), "grid", last_word + 1, &index, error)) {
        recipe->grid = (Grid)index;
        *last_word = '\0';
    }
    if (!names_find(generator_names(), "algorithm", algorithm, &index, error)) {
        return false;
    }
    recipe->generator = generator_at(index);
    return true;
}

static bool take_cell(const char **cursor, const char *tag, Cell *cell) {
    const char *text = *cursor;
    if (!text_take(&text, tag) || !cell_take(&text, ".", cell)) {
        return false;
    }
    *cursor = text;
    return true;
}

static uint32_t take_thousandths(const char **cursor, const char *tag) {
    const char *text = *cursor;
    uint64_t share = 0;
    if (text_take(&text, tag) && text_take_number(&text, THOUSANDTHS, &share)) {
        *cursor = text;
    }
    return (uint32_t)share;
}

bool maze_id_parse(const char *text, Recipe *recipe, Error *error) {
    *recipe = recipe_default();
    const char *id = skip_to_id(text);
    const char *cursor = find_size(id);
    if (cursor && !parse_names(id, cursor, recipe, error)) {
        return FAIL(error, "%s: %s", text, error->message);
    }
    if (!cursor || !text_take(&cursor, "-") || !recipe_take_size(&cursor, recipe) ||
        !text_take(&cursor, "-s") || !text_take_number(&cursor, UINT64_MAX, &recipe->seed)) {
        return FAIL(error,
                    "%s: a maze ID looks like backtracker-hex-64x48-s42, with sides from 1 to 2^48 "
                    "and a seed below 2^64",
                    text);
    }
    recipe->layout = text_take(&cursor, "-tiled") ? LAYOUT_TILED : LAYOUT_WHOLE;
    take_cell(&cursor, "-o", &recipe->origin);
    recipe->braid = take_thousandths(&cursor, "-b");
    recipe->terrain = take_thousandths(&cursor, "-t");
    recipe->moved.has_from = take_cell(&cursor, "-from", &recipe->moved.from);
    recipe->moved.has_to = take_cell(&cursor, "-to", &recipe->moved.to);
    return !cursor[strspn(cursor, PUNCTUATION)] ||
           FAIL(error, "%s: a maze ID cannot end in '%s'", text, cursor);
}
