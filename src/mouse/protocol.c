#include "mouse/protocol.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    TAKES_NOTHING,
    TAKES_STEPS, // this and the next may be left out, for 1
    TAKES_HALF_STEPS,
    TAKES_STAT,
    TAKES_CELL,
    TAKES_CELL_AND_SIDE,
    TAKES_CELL_AND_COLOUR,
    TAKES_CELL_AND_TEXT,
} Arguments;

static const struct {
    const char *name;
    MouseRequestKind kind;
    Arguments arguments;
    int32_t eighths;
} commands[] = {
    {"wallFront", REQUEST_WALL, TAKES_HALF_STEPS, 0},
    {"wallRight", REQUEST_WALL, TAKES_HALF_STEPS, 2},
    {"wallLeft", REQUEST_WALL, TAKES_HALF_STEPS, -2},
    {"wallBack", REQUEST_WALL, TAKES_HALF_STEPS, 4},
    {"moveForward", REQUEST_MOVE, TAKES_STEPS, 0},
    {"moveForwardHalf", REQUEST_MOVE, TAKES_HALF_STEPS, 0},
    {"turnRight", REQUEST_TURN, TAKES_NOTHING, 2},
    {"turnLeft", REQUEST_TURN, TAKES_NOTHING, -2},
    {"setText", REQUEST_SET_TEXT, TAKES_CELL_AND_TEXT, 0},
    {"setWall", REQUEST_SET_WALL, TAKES_CELL_AND_SIDE, 0},
    {"setColor", REQUEST_SET_COLOUR, TAKES_CELL_AND_COLOUR, 0},
    {"clearText", REQUEST_SET_TEXT, TAKES_CELL, 0},
    {"clearWall", REQUEST_CLEAR_WALL, TAKES_CELL_AND_SIDE, 0},
    {"clearColor", REQUEST_SET_COLOUR, TAKES_CELL, 0},
    {"clearAllText", REQUEST_CLEAR_TEXTS, TAKES_NOTHING, 0},
    {"clearAllColor", REQUEST_CLEAR_COLOURS, TAKES_NOTHING, 0},
    {"turnRight90", REQUEST_TURN, TAKES_NOTHING, 2},
    {"turnLeft90", REQUEST_TURN, TAKES_NOTHING, -2},
    {"turnRight45", REQUEST_TURN, TAKES_NOTHING, 1},
    {"turnLeft45", REQUEST_TURN, TAKES_NOTHING, -1},
    {"wallFrontRight", REQUEST_WALL, TAKES_HALF_STEPS, 1},
    {"wallFrontLeft", REQUEST_WALL, TAKES_HALF_STEPS, -1},
    {"wallBackRight", REQUEST_WALL, TAKES_HALF_STEPS, 3},
    {"wallBackLeft", REQUEST_WALL, TAKES_HALF_STEPS, -3},
    {"mazeWidth", REQUEST_WIDTH, TAKES_NOTHING, 0},
    {"mazeHeight", REQUEST_HEIGHT, TAKES_NOTHING, 0},
    {"wasReset", REQUEST_WAS_RESET, TAKES_NOTHING, 0},
    {"ackReset", REQUEST_RESET, TAKES_NOTHING, 0},
    {"getStat", REQUEST_STAT, TAKES_STAT, 0},
};

typedef struct {
    const char *text;
    size_t length; // 0 at the end of the line
} Word;

static Word take_word(const char **cursor) {
    const char *text = *cursor + strspn(*cursor, " ");
    *cursor = text + strcspn(text, " ");
    return (Word){text, (size_t)(*cursor - text)};
}

static bool word_is(Word word, const char *name) {
    return strncmp(word.text, name, word.length) == 0 && name[word.length] == '\0';
}

static bool word_as_number(Word word, int64_t *number) {
    const char *digits = word.text + (word.text[0] == '-' || word.text[0] == '+');
    uint64_t size = 0;
    if (!text_take_number(&digits, MAX_SIDE, &size) || digits != word.text + word.length) {
        return false;
    }
    *number = word.text[0] == '-' ? -(int64_t)size : (int64_t)size;
    return true;
}

// As in mms, a word that is not a 32-bit number counts as 0, so a move by it crashes.
static int64_t take_count(const char **cursor) {
    const Word word = take_word(cursor);
    int64_t count = 1;
    return word.length == 0 || (word_as_number(word, &count) && count <= INT32_MAX) ? count : 0;
}

static bool take_stat(const char **cursor, MouseStat *stat) {
    const Word word = take_word(cursor);
    for (*stat = 0; *stat < STAT_COUNT && !word_is(word, mouse_stat_names[*stat]);) {
        ++*stat;
    }
    return *stat < STAT_COUNT;
}

static bool take_cell(const char **cursor, Cell *cell) {
    return word_as_number(take_word(cursor), &cell->x) &&
           word_as_number(take_word(cursor), &cell->y);
}

// Where the next word is among some letters, or NULL.
static const char *take_letter(const char **cursor, const char *letters) {
    const Word word = take_word(cursor);
    return word.length == 1 ? strchr(letters, word.text[0]) : NULL;
}

static bool take_side(const char **cursor, Direction *side) {
    static const char sides[] = "eswn"; // in the order of the grid's directions
    const char *letter = take_letter(cursor, sides);
    if (letter) {
        *side = (Direction)(letter - sides);
    }
    return letter != NULL;
}

static bool take_colour(const char **cursor, char *colour) {
    const char *letter = take_letter(cursor, "kbacgorwyBCAGORVY");
    if (letter) {
        *colour = *letter;
    }
    return letter != NULL;
}

// All that follows the next space, so a text can hold spaces.
static void take_text(const char **cursor, char text[MOST_MARKED_CHARACTERS + 1]) {
    const char *end = *cursor + strlen(*cursor);
    *cursor += *cursor < end;
    for (size_t i = 0; i < MOST_MARKED_CHARACTERS && *cursor < end; i++) {
        const uint32_t character = text_take_character(cursor, end);
        text[i] = (char)(character >= ' ' && character <= '~' ? character : '?');
    }
    *cursor = end;
}

static bool take_arguments(const char **cursor, Arguments arguments, MouseRequest *request) {
    if (arguments >= TAKES_CELL && !take_cell(cursor, &request->cell)) {
        return false;
    }
    switch (arguments) {
    case TAKES_NOTHING:
    case TAKES_CELL:
        break;
    case TAKES_STEPS:
    case TAKES_HALF_STEPS:
        request->half_steps = take_count(cursor) * (arguments == TAKES_STEPS ? 2 : 1);
        break;
    case TAKES_STAT:
        return take_stat(cursor, &request->stat);
    case TAKES_CELL_AND_SIDE:
        return take_side(cursor, &request->side);
    case TAKES_CELL_AND_COLOUR:
        return take_colour(cursor, &request->colour);
    case TAKES_CELL_AND_TEXT:
        take_text(cursor, request->text);
        break;
    }
    return true;
}

MouseRequest mouse_request_parse(const char *line) {
    const Word name = take_word(&line);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (word_is(name, commands[i].name)) {
            MouseRequest request = {.kind = commands[i].kind, .eighths = commands[i].eighths};
            if (take_arguments(&line, commands[i].arguments, &request) &&
                take_word(&line).length == 0) {
                return request;
            }
        }
    }
    return (MouseRequest){.kind = REQUEST_INVALID};
}

// Cells that are off the maze are ignored.
static bool mark(Mouse *mouse, const MouseRequest *request, Cell cell, Direction side,
                 Error *error) {
    if (!rect_contains(mouse->source->bounds, cell)) {
        return true;
    }
    Marking *marking = markings_edit(&mouse->markings, cell, error);
    if (!marking) {
        return false;
    }
    if (request->kind == REQUEST_SET_WALL) {
        marking->walls |= (uint8_t)(1 << side);
    } else if (request->kind == REQUEST_CLEAR_WALL) {
        marking->walls &= (uint8_t) ~(1 << side);
    } else if (request->kind == REQUEST_SET_COLOUR) {
        marking->colour = request->colour;
    } else {
        memcpy(marking->text, request->text, sizeof marking->text);
    }
    return true;
}

static bool mark_wall(Mouse *mouse, const MouseRequest *request, Cell cell, Error *error) {
    const Direction side = request->side;
    return !rect_contains(mouse->source->bounds, cell) ||
           (mark(mouse, request, cell, side, error) &&
            mark(mouse, request, grid_neighbour(GRID_SQUARE, cell, side),
                 grid_opposite(GRID_SQUARE, side), error));
}

static ShortText reply_flag(bool flag) {
    return flag ? (ShortText){"true"} : (ShortText){"false"};
}

// Six digits are as many as mms gives of a number that need not be whole.
static ShortText reply_number(double number, bool is_whole) {
    ShortText reply;
    snprintf(reply.text, sizeof reply.text, "%.*g", is_whole ? 17 : 6, number);
    return reply;
}

static bool sense_wall(Mouse *mouse, const MouseRequest *request, ShortText *reply, Error *error) {
    const int64_t reach = max_i64(request->half_steps, 1);
    int64_t clear = 0;
    const bool ok = mouse_look(mouse, request->eighths, reach, &clear, error);
    *reply = reply_flag(clear < reach);
    return ok;
}

static bool move(Mouse *mouse, const MouseRequest *request, ShortText *reply, Error *error) {
    bool crashed = false;
    const bool ok = mouse_move(mouse, request->half_steps, &crashed, error);
    *reply = crashed ? (ShortText){"crash"} : (ShortText){"ack"};
    return ok;
}

bool mouse_request_execute(const MouseRequest *request, Mouse *mouse, ShortText *reply,
                           Error *error) {
    const Cell cell = mouse_flip(mouse->source, request->cell);
    *reply = (ShortText){""};
    switch (request->kind) {
    case REQUEST_INVALID:
        break;
    case REQUEST_SET_WALL:
    case REQUEST_CLEAR_WALL:
        return mark_wall(mouse, request, cell, error);
    case REQUEST_SET_COLOUR:
    case REQUEST_SET_TEXT:
        return mark(mouse, request, cell, NO_DIRECTION, error);
    case REQUEST_CLEAR_COLOURS:
        markings_clear_colours(&mouse->markings);
        break;
    case REQUEST_CLEAR_TEXTS:
        markings_clear_texts(&mouse->markings);
        break;
    case REQUEST_WIDTH:
        *reply = reply_number((double)mouse->source->bounds.width, true);
        break;
    case REQUEST_HEIGHT:
        *reply = reply_number((double)mouse->source->bounds.height, true);
        break;
    case REQUEST_WALL:
        return sense_wall(mouse, request, reply, error);
    case REQUEST_WAS_RESET:
        *reply = reply_flag(mouse->reset_pressed);
        break;
    case REQUEST_STAT:
        *reply = reply_number(mouse_stats_value(&mouse->stats, request->stat),
                              mouse_stat_is_whole(request->stat));
        break;
    case REQUEST_MOVE:
        return move(mouse, request, reply, error);
    case REQUEST_TURN:
        mouse_turn(mouse, request->eighths);
        *reply = (ShortText){"ack"};
        break;
    case REQUEST_RESET:
        mouse_return_to_start(mouse);
        *reply = (ShortText){"ack"};
        break;
    }
    return true;
}
