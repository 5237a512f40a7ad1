// Writes an animated GIF a picture at a time. Each stores only the pixels that have changed, in
// colours chosen for those alone, so what stands still costs nothing and cannot flicker.
#pragma once

#include "base/output.h"

typedef struct Gif Gif;

Gif *gif_open(const char *path, int32_t width, int32_t height, Error *error);

// `pixels` are rows of RGBA from the bottom up. They appear at `seconds` from the start.
bool gif_add(Gif *gif, const uint8_t *pixels, double seconds, Error *error);

// True once a write has failed. There is no use in adding more, and gif_close() reports the cause.
bool gif_has_failed(const Gif *gif);

// The last picture is shown until `seconds`. `complete` and `error` are as for output_close().
bool gif_close(Gif *gif, double seconds, bool complete, Error *error);
