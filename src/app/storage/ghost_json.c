#include "app/storage/ghost_json.h"

#include "sim/run.h"

#define KEY "ghost"
#define PARTS 1000.0 // of a second, or of a unit

typedef enum { AT_TIME, AT_X, AT_Y, AT_ACROSS, AT_DOWN, AT_DEGREES, FIELD_COUNT } Field;

static int64_t field_of(const void *ghost, size_t index) {
    const GhostSample *sample = &((const Ghost *)ghost)->samples[index / FIELD_COUNT];
    const Position position = sample->pose.position;
    const int64_t fields[FIELD_COUNT] = {
        [AT_TIME] = llround(sample->seconds * PARTS),
        [AT_X] = position.cell.x,
        [AT_Y] = position.cell.y,
        [AT_ACROSS] = llround((double)position.offset.x * PARTS),
        [AT_DOWN] = llround((double)position.offset.y * PARTS),
        [AT_DEGREES] = llroundf(glm_deg(sample->pose.facing)),
    };
    return fields[index % FIELD_COUNT];
}

void ghost_json_write(JsonLine json, const Ghost *ghost) {
    if (ghost->count > 0) {
        json_integers(json, KEY, ghost->count * FIELD_COUNT, field_of, ghost);
    }
}

static bool read_sample(const yajl_val *values, double earliest, GhostSample *sample) {
    int64_t fields[FIELD_COUNT];
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (!YAJL_IS_INTEGER(values[field])) {
            return false;
        }
        fields[field] = YAJL_GET_INTEGER(values[field]);
    }
    const Point offset = {(float)((double)fields[AT_ACROSS] / PARTS),
                          (float)((double)fields[AT_DOWN] / PARTS)};
    *sample = (GhostSample){
        (double)fields[AT_TIME] / PARTS,
        {{{fields[AT_X], fields[AT_Y]}, offset}, glm_rad((float)(fields[AT_DEGREES] % 360)), 0}};
    return sample->seconds >= earliest && sample->seconds <= LONGEST_RUN_SECONDS &&
           (double)fmaxf(fabsf(offset.x), fabsf(offset.y)) <= ROOM_REACH;
}

bool ghost_json_read(yajl_val object, Ghost *ghost, Error *error) {
    yajl_val list = json_member(object, KEY, yajl_t_array);
    const size_t length = list ? list->u.array.len : 0;
    GhostSample sample = {0};
    *ghost = (Ghost){0};
    for (size_t at = 0; at < length; at += FIELD_COUNT) {
        if (length - at < FIELD_COUNT ||
            !read_sample(list->u.array.values + at, sample.seconds, &sample)) {
            return FAIL(error, "its '" KEY "' makes no sense");
        }
        if (!ghost_add(ghost, sample, error)) {
            return false;
        }
    }
    return true;
}
