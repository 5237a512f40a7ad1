#include "open/open.h"

#include "base/path.h"
#include "formats/format.h"
#include "maze/census.h"
#include "open/claimed_id.h"
#include "open/memory_source.h"

#include <inttypes.h>
#include <string.h>

bool open_recipe(OpenMaze *maze, const Recipe *recipe, Progress progress, Error *error) {
    *maze = (OpenMaze){.has_recipe = true, .recipe = *recipe};
    snprintf(maze->name, sizeof maze->name, "%s", maze_id_format(recipe).text);
    if (recipe->mask) {
        snprintf(maze->name, sizeof maze->name, "%s by %s, seed %" PRIu64,
                 path_name(recipe->mask->path), recipe->generator->name, recipe->seed);
    }
    Carving carving;
    if (!recipe_carve(recipe, NO_OBSERVER, progress, &carving, error)) {
        return false;
    }
    maze->notes = carving.notes;
    maze->source = memory_source_create(&carving.maze, &carving.ends, false, error);
    if (maze->source && !recipe->mask) {
        snprintf(maze->source->id, sizeof maze->source->id, "%s", maze_id_format(recipe).text);
    }
    return maze->source != NULL;
}

bool open_id(OpenMaze *maze, const char *id, MovedEnds moved, Progress progress, Error *error) {
    Recipe recipe;
    if (!maze_id_parse(id, &recipe, error)) {
        return false;
    }
    if (moved.has_from) {
        recipe.moved.has_from = true;
        recipe.moved.from = moved.from;
    }
    if (moved.has_to) {
        recipe.moved.has_to = true;
        recipe.moved.to = moved.to;
    }
    return open_recipe(maze, &recipe, progress, error);
}

// A file that marks neither end gets the two extremes of its largest component.
static bool supply_ends(MazeFile *file, MovedEnds moved, Error *error) {
    Ends *ends = &file->ends;
    const bool marks_an_end = ends->has_start || ends->goal_count > 0;
    if (!ends_move(ends, moved, error)) {
        return false;
    }
    if (ends->has_start && ends->goal_count > 0) {
        return true;
    }
    Census census;
    if (!census_take(&file->maze, NO_PROGRESS, &census, error)) {
        return false;
    }
    if (census.cells == 0) {
        return FAIL(error, "it is all wall, with no floor to stand on");
    }
    // A single cell has room for only one marker.
    if (marks_an_end && census.cells > 1) {
        return FAIL(
            error,
            ends->has_start
                ? "it has a start and no goal; mark one (E in a drawing), or give --to X,Y"
                : "it has a goal and no start; mark one (S in a drawing), or give --from X,Y");
    }
    if (!ends->has_start) {
        ends_set_start(ends, census.largest_first);
    }
    if (ends->goal_count == 0 && !ends_add_goal(ends, census.largest_last, error)) {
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

static bool adopt_file(OpenMaze *maze, MazeFile *file, MovedEnds moved, Error *error) {
    moved.from = numbering_resolve(file->numbering, (WrittenCell){moved.from_hecs, moved.from});
    moved.to = numbering_resolve(file->numbering, (WrittenCell){moved.to_hecs, moved.to});
    if (!supply_ends(file, moved, error)) {
        maze_file_destroy(file);
        return false;
    }
    maze->notes = file->notes;
    maze->goal_assumed = file->goal_assumed && !moved.has_to;
    maze->source = memory_source_create(&file->maze, &file->ends, file->tiles, error);
    if (!maze->source) {
        return false;
    }
    maze->source->numbering = file->numbering;
    if (file->id[0]) {
        claimed_id_adopt(maze, file->id, moved);
    }
    return (!moved.has_from || source_check_floor(maze->source, moved.from, "the start", error)) &&
           (!moved.has_to || source_check_floor(maze->source, moved.to, "the goal", error));
}

bool open_argument(OpenMaze *maze, const char *argument, MovedEnds moved, Progress progress,
                   Error *error) {
    *maze = (OpenMaze){0};
    if (!path_exists(argument) && maze_id_resembles(argument)) {
        return open_id(maze, argument, moved, progress, error);
    }
    snprintf(maze->name, sizeof maze->name, "%s", argument);
    MazeFile file;
    if (!format_read(argument, &file, error)) {
        return false;
    }
    if (!adopt_file(maze, &file, moved, error)) {
        open_maze_close(maze);
        return FAIL(error, "%s: %s", argument, error->message);
    }
    return true;
}

void open_maze_close(OpenMaze *maze) {
    source_release(maze->source);
    maze->source = NULL;
}

const char *open_maze_no_route_text(const OpenMaze *maze) {
    return maze->goal_assumed
               ? "no route to the usual goal, as the file marks none; choose a goal with --to"
               : "no route from the start to a goal";
}
