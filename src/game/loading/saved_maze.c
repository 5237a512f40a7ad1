#include "game/loading/saved_maze.h"

#include "base/input.h"
#include "base/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool restore_recipe(const SavedMaze *saved, OpenMaze *maze, RebuiltMask **mask,
                           Error *error) {
    Recipe *recipe = &maze->recipe;
    if (!saved->recipe.text[0] || !source_is_in_memory(maze->source)) {
        return true;
    }
    const Maze *cells = source_cells(maze->source);
    if (!maze_id_parse(saved->recipe.text, recipe, error) ||
        !shape_equal(recipe_shape(recipe), source_shape(maze->source)) || recipe_is_tiled(recipe)) {
        return FAIL(error, "its recipe does not fit its maze");
    }
    *mask = calloc(1, sizeof **mask);
    if (!*mask) {
        return FAIL_NO_MEMORY(error);
    }
    snprintf((*mask)->name, sizeof(*mask)->name, "%s", saved->mask_name);
    (*mask)->mask.path = (*mask)->name;
    recipe->mask = &(*mask)->mask;
    recipe->both_sides_given = true;
    recipe->has_origin = !cell_equal(recipe->origin, (Cell){0, 0});
    maze->has_recipe = true;
    return mask_from_maze(&(*mask)->mask, cells, error);
}

static bool check_fingerprint(const SavedMaze *saved, const Source *source, Error *error) {
    Fingerprint found = saved->is_edited ? fingerprint_edited(source) : (Fingerprint){""};
    return !saved->fingerprint.text[0] ||
           ((saved->is_edited || fingerprint_whole(source, &found, error)) &&
            (fingerprint_equal(fingerprint_with_rules(found, saved->rules), saved->fingerprint) ||
             FAIL(error, "its maze is no longer the one that was played")));
}

FilePath saved_maze_picture_path(const char *copy) {
    FilePath path = {""};
    text_append(path.text, sizeof path.text, "%.*spicture",
                (int)(strlen(copy) - strlen(path_extension(copy))), copy);
    return path;
}

// If the picture's file has gone, the maze is walked as before, and its map is a plain one.
static void restore_picture(const SavedMaze *saved, Source *source) {
    if (!picture_origin_exists(&saved->picture) || !source_is_in_memory(source) ||
        source_grid(source) != GRID_SQUARE) {
        return;
    }
    source_set_picture(source, &saved->picture);
    const FilePath path = saved_maze_picture_path(saved->file.text);
    Input input;
    Error unused;
    if (!source->picture_file && input_open(&input, path.text, &unused)) {
        size_t size = 0;
        char *bytes = input_read_all(&input, MOST_PICTURE_FILE_BYTES, &size, &unused);
        source->picture_file = bytes ? picture_file_create(bytes, size) : NULL;
        input_close(&input);
    }
}

bool saved_maze_open(const SavedMaze *saved, Progress progress, OpenMaze *maze, RebuiltMask **mask,
                     Error *error) {
    *maze = (OpenMaze){0};
    const bool opened = saved->id.text[0]
                            ? open_id(maze, saved->id.text, (MovedEnds){0}, progress, error)
                            : open_argument(maze, saved->file.text, saved->ends, progress, error);
    maze->is_edited = saved->is_edited;
    // A large copy would stay on the disk, where it could not be drawn on again.
    if (!opened || (saved->is_edited && !open_maze_load(maze, "drawing", 1, progress, error)) ||
        !check_fingerprint(saved, maze->source, error) ||
        !restore_recipe(saved, maze, mask, error)) {
        open_maze_close(maze);
        return false;
    }
    restore_picture(saved, maze->source);
    snprintf(maze->name, sizeof maze->name, "%s", saved->name);
    return true;
}

void rebuilt_masks_destroy(RebuiltMask *first) {
    while (first) {
        RebuiltMask *next = first->next;
        mask_destroy(&first->mask);
        free(first);
        first = next;
    }
}
