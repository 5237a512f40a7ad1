// A recipe while the player is making it up in the menu.
#pragma once

#include "game/game_maze.h"
#include "ui/menu/form.h"

enum { MOST_SHAPE_CHOICES = 12 };

typedef struct {
    Recipe recipe;
    Rules rules;
    TextField size, seed; // the seed may be a whole maze ID, or a link
    Recipe sized; // as it was before its shape was last changed, so that its size can come back
    ShapeIcon icons[MOST_SHAPE_CHOICES]; // each is made when it is first shown
} RecipeEditor;

// Like another maze, with a fresh seed.
RecipeEditor recipe_editor_from(const GameMaze *like);

typedef enum {
    EDITOR_GOES_ON,
    EDITOR_DONE,         // the player has pressed Enter on what they typed
    EDITOR_SHOWS_SHAPES, // they want to see them all
} EditorOutcome;

// Declares its rows.
EditorOutcome recipe_editor_rows(RecipeEditor *editor, Form *form);

// Declares only the rows that matter to an empty room: its size and its shape.
void recipe_editor_room_rows(RecipeEditor *editor, Form *form);

// Declares a row for each shape, in the order of ui/menu/shape_choice.h. True once one is chosen.
bool recipe_editor_shape_rows(RecipeEditor *editor, Form *form);
size_t recipe_editor_shape(const RecipeEditor *editor);

// Fails, saying why, if it cannot be made.
bool recipe_editor_recipe(const RecipeEditor *editor, Recipe *recipe, Error *error);
