#include "open/open_file.h"

#include "maze/stats.h"
#include "open/claimed_id.h"
#include "open/disk_source.h"
#include "open/memory_source.h"

#include <inttypes.h>

// A .maze file of up to this many cells is checked whole on opening.
#define MOST_CELLS_CHECKED_AT_ONCE 0x1p26

static Shape shape_of(const MazeFile *file) {
    if (!file->dotmaze) {
        return plan_shape(file->maze.plan, file->maze.area);
    }
    const DotMazeLayout *layout = &file->dotmaze->layout;
    return plan_shape(plan_of_grid(layout->grid), layout->file_tiles.area);
}

// A file that marks neither end gets the first and last cells of its largest component.
static bool supply_ends(MazeFile *file, MovedEnds moved, Error *error) {
    Ends *ends = &file->ends;
    const bool marks_an_end = ends->has_start || ends->goal_count > 0;
    if (!ends_move(ends, moved, error)) {
        return false;
    }
    if (ends->has_start && ends->goal_count > 0) {
        return true;
    }
    MazeStats stats;
    if (!maze_count_stats(&file->maze, NO_PROGRESS, &stats, error)) {
        return false;
    }
    if (stats.cells == 0) {
        return FAIL(error, "it is all wall, with no floor to stand on");
    }
    // A single cell has room for only one marker.
    if (marks_an_end && stats.cells > 1) {
        return FAIL(
            error,
            ends->has_start
                ? "it has a start and no goal; mark one (E in a drawing), or give --to X,Y"
                : "it has a goal and no start; mark one (S in a drawing), or give --from X,Y");
    }
    if (!ends->has_start) {
        ends_set_start(ends, stats.largest_first);
    }
    if (ends->goal_count == 0 && !ends_add_goal(ends, stats.largest_last, error)) {
        return false;
    }
    if (!marks_an_end) {
        notes_add(&file->notes,
                  "it marks no ends, so it runs from %s to %s; choose others with --from and --to",
                  numbering_name(file->numbering, ends->start).text,
                  numbering_name(file->numbering, ends->goals[0]).text);
    }
    return true;
}

static bool adopt_cells(OpenMaze *maze, MazeFile *file, MovedEnds moved, Error *error) {
    if (!supply_ends(file, moved, error)) {
        return false;
    }
    maze->notes = file->notes;
    maze->goal_assumed = file->goal_assumed && !moved.has_to;
    maze->source = memory_source_create(&file->maze, &file->ends, file->block_walls, error);
    if (maze->source) {
        maze->source->numbering = file->numbering;
        source_set_picture(maze->source, &file->picture);
        maze->source->picture_file = picture_file_retain(file->picture_file);
    }
    return maze->source != NULL;
}

// The recipe takes the file's ends, which may have been moved, so that its routes are the file's.
static bool take_recipe(OpenMaze *maze, const MazeFile *file, Error *error) {
    const bool has_mud =
        file->dotmaze ? file->dotmaze->layout.planes & PLANE_ROUGH : !!file->maze.rough;
    const bool has_other_planes =
        file->dotmaze && file->dotmaze->layout.planes & (PLANE_SOLID | PLANE_WATER);
    Recipe *recipe = &maze->recipe;
    if (!maze_id_parse(file->id, recipe, error) ||
        !shape_equal(recipe_shape(recipe), shape_of(file)) || file->ends.goal_count != 1 ||
        has_other_planes || has_mud != (recipe->terrain > 0)) {
        return FAIL(
            error,
            "this .maze file is damaged, or from a later mazewalk: its maze ID does not fit it");
    }
    recipe->moved = (MovedEnds){
        .has_from = true, .has_to = true, .from = file->ends.start, .to = file->ends.goals[0]};
    maze->has_recipe = true;
    return !recipe_is_tiled(recipe) || recipe_check(recipe, error);
}

// Loads a small .maze file into memory. A large one stays on the disk, and so does a tiled one of
// any size, since a source in memory would lose its tiers.
static bool place_dotmaze(OpenMaze *maze, MazeFile *file, MovedEnds moved, Error *error) {
    const DotMazeLayout *layout = &file->dotmaze->layout;
    const Recipe *recipe = maze->has_recipe ? &maze->recipe : NULL;
    const bool small = rect_cell_count(layout->file_tiles.area) <= MOST_CELLS_CHECKED_AT_ONCE;
    if (small && !(recipe && recipe_is_tiled(recipe))) {
        return maze_create(&file->maze, layout->grid, layout->file_tiles.area, layout->planes,
                           error) &&
               dotmaze_read_cells(file->dotmaze, &file->maze, error) &&
               adopt_cells(maze, file, moved, error);
    }
    if (!file->ends.has_start || file->ends.goal_count == 0) {
        return FAIL(
            error,
            "it marks no ends, and is too large to look for some; give --from X,Y and --to X,Y");
    }
    if (small && !dotmaze_check_tiles(file->dotmaze, error)) {
        return false;
    }
    maze->source = disk_source_create(file, recipe, error);
    return maze->source != NULL;
}

// A .maze file's checksums show that it has not been edited, so its ID is trusted.
static bool adopt_dotmaze(OpenMaze *maze, MazeFile *file, MovedEnds moved, Error *error) {
    if (!ends_move(&file->ends, moved, error) || (file->id[0] && !take_recipe(maze, file, error)) ||
        !(file->dotmaze ? place_dotmaze : adopt_cells)(maze, file, moved, error)) {
        return false;
    }
    if (maze->has_recipe) {
        snprintf(maze->source->id, sizeof maze->source->id, "%s",
                 maze_id_format(&maze->recipe).text);
    }
    return true;
}

static bool check_ends(const Source *source, Error *error) {
    bool ok = source_check_floor(source, source->ends.start, "the start", error);
    for (size_t i = 0; ok && i < source->ends.goal_count; i++) {
        ok = source_check_floor(source, source->ends.goals[i], "the goal", error);
    }
    return ok;
}

// Turns an end that is given in pixels into the nearest cell of floor.
static bool locate_pixel(const MazeFile *file, bool *in_pixels, Cell *end, Error *error) {
    const PictureOrigin *picture = &file->picture;
    if (!*in_pixels) {
        return true;
    }
    *in_pixels = false;
    if (!picture_origin_exists(picture)) {
        return FAIL(error,
                    "it is not a picture, so an end cannot be in pixels; give a cell, as X,Y");
    }
    if (!rect_contains((Rect){0, 0, picture->width, picture->height}, *end)) {
        return FAIL(error,
                    "pixel %" PRId64 ",%" PRId64 " is outside the picture, which is %" PRId64
                    "x%" PRId64,
                    end->x, end->y, picture->width, picture->height);
    }
    return picture_origin_nearest_floor(picture, &file->maze, *end, end) ||
           FAIL(error, "it is all wall, with no floor to stand on");
}

static bool adopt(OpenMaze *maze, MazeFile *file, MovedEnds moved, Error *error) {
    const Shape shape = shape_of(file);
    file->numbering.level_rows = numbering_of_shape(shape).level_rows;
    if (!moved_ends_resolve(&moved, file->numbering, shape, error)) {
        return false;
    }
    if (!locate_pixel(file, &moved.from_in_pixels, &moved.from, error) ||
        !locate_pixel(file, &moved.to_in_pixels, &moved.to, error)) {
        return false;
    }
    return file->id_is_trusted ? adopt_dotmaze(maze, file, moved, error)
                               : adopt_cells(maze, file, moved, error) &&
                                     claimed_id_adopt(maze, file->id, moved, error);
}

bool open_file(OpenMaze *maze, MazeFile *file, MovedEnds moved, Error *error) {
    const bool adopted = adopt(maze, file, moved, error);
    maze_file_destroy(file);
    if (!adopted || !check_ends(maze->source, error)) {
        open_maze_close(maze);
        // Put the file's name in front, unless a disk source has done so already.
        const char *rest = error->message;
        return !(text_take(&rest, maze->name) && text_take(&rest, ": ")) &&
               FAIL_AGAIN(error, "%s: %s", maze->name, error->message);
    }
    return true;
}
