#include "formats/maze_file.h"

void maze_file_destroy(MazeFile *file) {
    maze_destroy(&file->maze);
    dotmaze_close(file->dotmaze);
    file->dotmaze = NULL;
    picture_file_release(file->picture_file);
    file->picture_file = NULL;
    ends_destroy(&file->ends);
}

static bool refuse_count(uint64_t held, const char *about, uint64_t needed, Error *error) {
    return FAIL(error, "it does not fit its shape: it has %s cells, and that shape has %s%s",
                text_grouped(held).text, about, text_grouped(needed).text);
}

bool maze_file_create_rooms(MazeFile *file, Shape shape, uint64_t cell_count, Planes planes,
                            Progress progress, Error *error) {
    if (shape.width < 1 || shape.height < 1 ||
        max_i64(shape.width, shape.height) > MOST_STORED_CELLS) {
        return FAIL(error, "its shape needs a width and a height, each from 1 to 2^24");
    }
    if (shape_is_lattice(shape)) {
        return FAIL(error, "it is a flat %s maze, which belongs in version 1 of the format",
                    shape.tessellation->name);
    }
    if (!shape_check(shape, error)) {
        return false;
    }
    const double estimate = shape_patch(shape).cells * shape_storeys(shape);
    if (estimate > 4 * (double)cell_count + 1024) {
        return refuse_count(cell_count, "about ", (uint64_t)estimate, error);
    }
    const FloorPlan *plan = plan_create(shape, progress, error);
    const bool ok =
        plan &&
        (plan->cell_count == cell_count || refuse_count(cell_count, "", plan->cell_count, error)) &&
        maze_create_on(&file->maze, plan, planes, error);
    plan_release(plan);
    return ok;
}
