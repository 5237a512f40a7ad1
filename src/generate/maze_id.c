#include "generate/maze_id.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// What a sentence or its markup may put round an ID. strspn() matches those beyond ASCII bytewise.
#define PUNCTUATION " .,;:!?()[]{}<>'\"`*_‘’“”«»…。"

static void append_cell(MazeId *id, const char *tag, Shape shape, Cell cell) {
    const WrittenCell written = numbering_written(numbering_of_shape(shape), cell);
    text_append(id->text, sizeof id->text, "-%s%" PRId64 ".%" PRId64, tag, written.pair.x,
                written.pair.y);
    if (written.third.given) {
        text_append(id->text, sizeof id->text, ".%" PRId64, written.third.value);
    }
}

static void append_shape(MazeId *id, Shape shape) {
    text_append(id->text, sizeof id->text, "-%s-%" PRId64, shape.tessellation->name, shape.width);
    if (!(shape.tessellation->traits & HAS_RINGS) || shape.height != shape.width) {
        text_append(id->text, sizeof id->text, "x%" PRId64, shape.height);
    }
    text_append(id->text, sizeof id->text, "-s%" PRIu64, shape.seed);
    if (shape.weave > 0) {
        text_append(id->text, sizeof id->text, "-w%" PRIu32, shape.weave);
    }
    if (shape.storeys > 1) {
        text_append(id->text, sizeof id->text, "-n%" PRIu32, shape.storeys);
    }
}

MazeId maze_id_format(const Recipe *recipe) {
    const Shape shape = recipe_shape(recipe);
    const Cell origin = recipe_origin(recipe);
    MazeId id;
    snprintf(id.text, sizeof id.text, "%s", recipe->generator->name);
    append_shape(&id, shape);
    if (recipe_is_tiled(recipe)) {
        text_append(id.text, sizeof id.text, "-tiled");
    }
    // Ends that were moved to where they already stood are left out: one maze, one ID.
    const MovedEnds moved = recipe->moved;
    if (!cell_equal(origin, shape_start(shape))) {
        append_cell(&id, "o", shape, origin);
    }
    if (recipe->braid > 0) {
        text_append(id.text, sizeof id.text, "-b%" PRIu32, recipe->braid);
    }
    if (recipe->terrain > 0) {
        text_append(id.text, sizeof id.text, "-t%" PRIu32, recipe->terrain);
    }
    if (moved.has_from && !cell_equal(moved.from, origin)) {
        append_cell(&id, "from", shape, moved.from);
    }
    if (moved.has_to && !cell_equal(moved.to, shape_goal(shape))) {
        append_cell(&id, "to", shape, moved.to);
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
    if (last_word && names_find(tessellation_names(), "grid", last_word + 1, &index, error)) {
        recipe->tessellation = tessellation_at(index);
        *last_word = '\0';
    }
    if (!names_find(generator_names(), "algorithm", algorithm, &index, error)) {
        return false;
    }
    recipe->generator = generator_at(index);
    return true;
}

static bool take_cell(const char **cursor, const char *tag, Shape shape, Cell *cell) {
    const Numbering numbering = numbering_of_shape(shape);
    const char *text = *cursor;
    WrittenCell written = {0};
    if (!text_take(&text, tag) || !cell_take(&text, ".", &written.pair)) {
        return false;
    }
    const char *rest = text;
    uint64_t level = 0;
    if (numbering.level_rows > 0 && text_take(&rest, ".") &&
        text_take_number(&rest, MOST_STOREYS, &level)) {
        written.third = (ThirdNumber){true, (int64_t)level};
        text = rest;
    }
    *cell = numbering_resolve(numbering, written);
    *cursor = cell->y < 0 ? *cursor : text;
    return cell->y >= 0;
}

static uint32_t take_count(const char **cursor, const char *tag, uint32_t most) {
    const char *text = *cursor;
    uint64_t count = 0;
    if (text_take(&text, tag) && text_take_number(&text, most, &count)) {
        *cursor = text;
    }
    return (uint32_t)count;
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
    recipe->weave = take_count(&cursor, "-w", THOUSANDTHS);
    recipe->storeys = take_count(&cursor, "-n", MOST_STOREYS);
    const Shape shape = recipe_shape(recipe);
    recipe->layout = text_take(&cursor, "-tiled") ? LAYOUT_TILED : LAYOUT_WHOLE;
    recipe->has_origin = take_cell(&cursor, "-o", shape, &recipe->origin);
    recipe->braid = take_count(&cursor, "-b", THOUSANDTHS);
    recipe->terrain = take_count(&cursor, "-t", THOUSANDTHS);
    recipe->moved.has_from = take_cell(&cursor, "-from", shape, &recipe->moved.from);
    recipe->moved.has_to = take_cell(&cursor, "-to", shape, &recipe->moved.to);
    return !cursor[strspn(cursor, PUNCTUATION)] ||
           FAIL(error, "%s: a maze ID cannot end in '%s'", text, cursor);
}
