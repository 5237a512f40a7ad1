// What a saved game keeps of the picture that its maze was read from: where the maze lies in it,
// among the game's JSON, and its bytes, in a file beside the maze's copy.
#pragma once

#include "app/storage/stored_file.h"
#include "formats/json_line.h"
#include "maze/source.h"

void saved_picture_write_origin(JsonLine json, const PictureOrigin *origin);

// A maze can be played without its picture, so keys that are missing or make no sense give none.
PictureOrigin saved_picture_read_origin(yajl_val object);

// Does nothing if the source has no picture, or the file is there already.
bool saved_picture_write_file(const Source *source, const char *copy, Error *error);
