// The lines that a program sends to the mms simulator, and what each does to a mouse.
#pragma once

#include "mouse/mouse.h"

typedef enum {
    REQUEST_INVALID,

    // These get no reply.
    REQUEST_SET_WALL,
    REQUEST_CLEAR_WALL,
    REQUEST_SET_COLOUR, // which may be none
    REQUEST_SET_TEXT,   // which may be empty
    REQUEST_CLEAR_COLOURS,
    REQUEST_CLEAR_TEXTS,

    REQUEST_WIDTH,
    REQUEST_HEIGHT,
    REQUEST_WALL,
    REQUEST_WAS_RESET,
    REQUEST_STAT,

    // These are the movements.
    REQUEST_MOVE,
    REQUEST_TURN,
    REQUEST_RESET,
} MouseRequestKind;

typedef struct {
    MouseRequestKind kind;
    int32_t eighths;    // to the right: of a turn, or of where to look for a wall
    int64_t half_steps; // to move or to look
    Cell cell;          // in the mouse's numbers; it may be off the maze
    Direction side;
    char colour;
    char text[MOST_MARKED_CHARACTERS + 1];
    MouseStat stat;
} MouseRequest;

// `line` has no line ending.
MouseRequest mouse_request_parse(const char *line);

// The reply is left empty for a request that gets none.
bool mouse_request_execute(const MouseRequest *request, Mouse *mouse, ShortText *reply,
                           Error *error);

static inline bool mouse_request_is_movement(const MouseRequest *request) {
    return request->kind >= REQUEST_MOVE;
}
