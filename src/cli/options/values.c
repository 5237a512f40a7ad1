#include "cli/options/values.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

bool value_refuse(const char *value, const char *expected, Error *error) {
    return FAIL(error, "'%.100s' is not %s", value, expected);
}

bool value_count(const char *value, uint64_t least, uint64_t most, uint64_t *count, Error *error) {
    const char *cursor = value;
    return (text_take_number(&cursor, most, count) && !*cursor && *count >= least) ||
           FAIL(error, "'%.100s' is not a whole number from %s to %s", value,
                text_grouped(least).text, text_grouped(most).text);
}

bool value_small_count(const char *value, int32_t least, int32_t most, int32_t *count,
                       Error *error) {
    assert(least >= 0 && least <= most);
    uint64_t wide = 0;
    const bool ok = value_count(value, (uint64_t)least, (uint64_t)most, &wide, error);
    *count = (int32_t)wide;
    return ok;
}

bool value_cell(const char *value, Cell *pair, ThirdNumber *third, Error *error) {
    const char *cursor = value;
    WrittenCell written;
    if (!written_cell_take(&cursor, &written) || *cursor) {
        return value_refuse(value,
                            "a cell: write X,Y, counting from 0,0 at the top left; X,Y,Z above the "
                            "ground; or a hex labyrinth's own A,R,C",
                            error);
    }
    *pair = written.pair;
    *third = written.third;
    return true;
}

bool value_is_real(const char *value, double *number) {
    char *end = NULL;
    *number = strtod(value, &end);
    return end != value && !*end && isfinite(*number);
}

bool value_is_pair(const char *value, const char *separator, Cell *pair) {
    return cell_take(&value, separator, pair) && !*value && min_i64(pair->x, pair->y) >= 1;
}
