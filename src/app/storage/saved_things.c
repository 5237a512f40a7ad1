#include "app/storage/saved_things.h"

#include "app/storage/stored_file.h"

// For each cell in "chalk", "chalk_places" has an offset from its centre and a facing.
enum { NUMBERS_A_MARK = 3 };

#define FURTHEST_OFFSET 4.0

// 0 if it is missing.
static bool read_count(yajl_val object, const char *name, int64_t most, int64_t *count,
                       Error *error) {
    yajl_val value = json_member(object, name, yajl_t_any);
    *count = !value ? 0 : YAJL_IS_INTEGER(value) ? YAJL_GET_INTEGER(value) : -1;
    return (*count >= 0 && *count <= most) || FAIL(error, "its '%s' makes no sense", name);
}

static bool read_chalk(yajl_val object, ChalkMarks *chalk) {
    yajl_val cells = json_member(object, "chalk", yajl_t_array);
    yajl_val places = json_member(object, "chalk_places", yajl_t_array);
    if (!cells || !places) {
        return !cells && !places;
    }
    if (cells->u.array.len > MOST_CHALK_MARKS ||
        places->u.array.len != NUMBERS_A_MARK * cells->u.array.len) {
        return false;
    }
    for (; chalk->count < cells->u.array.len; chalk->count++) {
        ChalkMark *mark = &chalk->items[chalk->count];
        float *const numbers[NUMBERS_A_MARK] = {&mark->at.offset.x, &mark->at.offset.y,
                                                &mark->facing};
        for (size_t i = 0; i < NUMBERS_A_MARK; i++) {
            yajl_val number = places->u.array.values[NUMBERS_A_MARK * chalk->count + i];
            if (!YAJL_IS_DOUBLE(number) || fabs(YAJL_GET_DOUBLE(number)) > FURTHEST_OFFSET) {
                return false;
            }
            *numbers[i] = (float)YAJL_GET_DOUBLE(number);
        }
        if (!json_to_cell(cells->u.array.values[chalk->count], &mark->at.cell)) {
            return false;
        }
    }
    return true;
}

bool saved_things_read(yajl_val object, Rules *rules, RunRecord *record, Error *error) {
    int64_t gates = 0;
    int64_t pace = 0;
    int64_t keys = 0;
    int64_t opened = 0;
    int64_t caught = 0;
    if (!read_count(object, "gates", MOST_GATES, &gates, error) ||
        !read_count(object, "pursuer_pace", UINT8_MAX, &pace, error) ||
        !read_count(object, "keys_found", gates, &keys, error) ||
        !read_count(object, "gates_opened", keys, &opened, error) ||
        !read_count(object, "caught", UINT32_MAX, &caught, error)) {
        return false;
    }
    *rules = (Rules){(uint8_t)gates, pace > 0, .pursuer_pace = (uint8_t)pace};
    ThingsRecord *things = &record->things;
    *things = (ThingsRecord){(uint8_t)keys, (uint8_t)opened, .caught = (uint32_t)caught};
    things->has_pursuer =
        json_to_cell(json_member(object, "pursuer", yajl_t_array), &things->pursuer);
    return read_chalk(object, &record->chalk) || FAIL(error, "its 'chalk' makes no sense");
}

static void write_chalk(JsonLine json, const ChalkMarks *chalk) {
    Cell cells[MOST_CHALK_MARKS];
    float places[MOST_CHALK_MARKS][NUMBERS_A_MARK];
    for (size_t i = 0; i < chalk->count; i++) {
        const ChalkMark *mark = &chalk->items[i];
        cells[i] = mark->at.cell;
        memcpy(places[i], (float[]){mark->at.offset.x, mark->at.offset.y, mark->facing},
               sizeof places[i]);
    }
    json_cells(json, "chalk", PLAIN_NUMBERING, cells, chalk->count);
    json_reals(json, "chalk_places", (const float *)places, NUMBERS_A_MARK * chalk->count);
}

void saved_things_write(JsonLine json, Rules rules, const RunRecord *record) {
    const ThingsRecord *things = &record->things;
    if (rules.gates > 0) {
        json_count(json, "gates", rules.gates);
        json_count(json, "keys_found", things->keys_found);
        json_count(json, "gates_opened", things->gates_opened);
    }
    if (rules.pursuer) {
        json_count(json, "pursuer_pace", rules_pursuer_pace(rules));
        json_count(json, "caught", things->caught);
    }
    if (things->has_pursuer) {
        json_cell(json, "pursuer", PLAIN_NUMBERING, things->pursuer);
    }
    if (record->chalk.count > 0) {
        write_chalk(json, &record->chalk);
    }
}
