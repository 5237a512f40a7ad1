#include "world/cues.h"

#include "base/random.h"

#define SLOWEST_AUDIBLE_WALK 0.25f // units a second
#define UNTIL_FIRST_STEP 0.2f
#define FASTEST_AUDIBLE_TOUR 2.0
#define NOTE_SECONDS 0.14 // any closer together, and notes blur into a buzz
#define WIDEST_PAN 0.6f

enum { PLACE_DEGREES = 7 }; // how far up the scale a note's place in the maze can move it

static void add(Cues *cues, Cue cue) {
    cues->items[cues->count++] = cue;
}

// Not the walker's velocity, which stays up while they lean on a wall.
static float ground_speed(const Game *game) {
    const Walker *walker = &game->visit->walker;
    const Position now = walker->pose.position;
    const Point earlier = geometry_point(walker->source->grid, now.cell, walker->earlier.position);
    const double haste = game->touring ? fmin(game->options.speed, FASTEST_AUDIBLE_TOUR) : 1;
    return fminf(point_length(point_sub(now.offset, earlier)) * (float)(haste / STEP_SECONDS),
                 RUN_SPEED);
}

static CueKind ground_underfoot(const Walker *walker) {
    const Maze *nearby = &walker->nearby;
    const Cell cell = walker->pose.position.cell;
    if (!nearby->passages || !rect_contains(nearby->area, cell)) {
        return CUE_STEP;
    }
    const Spot spot = maze_spot(nearby, cell);
    return maze_is_water(nearby, spot)   ? CUE_STEP_IN_WATER
           : maze_is_rough(nearby, spot) ? CUE_STEP_IN_MUD
                                         : CUE_STEP;
}

static void listen_to_feet(Listener *listener, const Game *game, Cues *cues) {
    const float speed = ground_speed(game);
    if (speed < SLOWEST_AUDIBLE_WALK) {
        listener->until_step = fmaxf(listener->until_step, UNTIL_FIRST_STEP);
        return;
    }
    // People go faster partly by longer strides, so the rate is not in proportion to the speed.
    const float steps_a_second = 1.0f + 0.7f * speed;
    listener->until_step -= steps_a_second * (float)(game->seconds - listener->seconds);
    if (listener->until_step <= 0) {
        listener->until_step = fmodf(listener->until_step, 1) + 1;
        listener->steps++;
        add(cues, (Cue){.kind = ground_underfoot(&game->visit->walker),
                        .loudness = 0.5f + 0.5f * speed / RUN_SPEED,
                        .pan = listener->steps % 2 ? -0.15f : 0.15f,
                        .seed = listener->steps});
    }
}

// No two notes of the pentatonic scale clash, so any order of them is a tune.
static int32_t pentatonic(int32_t degree) {
    static const int32_t semitones[] = {0, 2, 4, 7, 9};
    return 12 * (degree / 5) + semitones[degree % 5];
}

// From 0 to 1. A solver's notes rise as it nears the goal, and a carver's toward the top.
static double height_of(const Animation *animation, Cell cell) {
    const Rect area = animation->maze->area;
    if (!animation->arena) {
        return 1 - ((double)(cell.y - area.y) + 0.5) / (double)area.height;
    }
    const Cell goal = ends_nearest_goal(&animation->arena->ends, cell);
    return 1 - fmin(hypot((double)(cell.x - goal.x), (double)(cell.y - goal.y)) /
                        hypot((double)area.width, (double)area.height),
                    1);
}

static Cue note_at(const Animation *animation, Spot spot, uint64_t number) {
    // In a large maze the place changes slowly, and alone it would give one note over and over.
    static const int32_t figure[] = {0, 2, 1, 3, 2, 4, 1, 2};
    const Rect area = animation->maze->area;
    const Cell cell = maze_cell(animation->maze, spot);
    const float across = ((float)(cell.x - area.x) + 0.5f) / (float)area.width;
    return (Cue){
        .kind = animation->solver ? CUE_SOLVING : CUE_CARVING,
        .loudness = number % 4 == 0 ? 1 : 0.7f,
        .pan = WIDEST_PAN * (2 * across - 1),
        .semitones = pentatonic((int32_t)(height_of(animation, cell) * PLACE_DEGREES) +
                                figure[number % COUNT_OF(figure)]),
        .seed = number,
    };
}

static void listen_to_show(Listener *listener, const Game *game, Cues *cues) {
    const Animation *animation = &game->animation;
    Spot spot = 0;
    if (animation->finished && !listener->show_finished) {
        const bool failed = animation->solution && animation->solution->verdict != VERDICT_SOLVED;
        add(cues, (Cue){.kind = failed ? CUE_NO_ROUTE : CUE_SHOW_DONE, .loudness = 1});
    } else if (animation->board.shown != listener->steps_shown &&
               game->seconds >= listener->next_note_at &&
               chalkboard_current(&animation->board, &spot)) {
        add(cues, note_at(animation, spot, listener->notes++));
        listener->next_note_at = game->seconds + NOTE_SECONDS;
    }
    listener->steps_shown = animation->board.shown;
    listener->show_finished = animation->finished;
}

Cues cues_listen(Listener *listener, const Game *game) {
    Cues cues = {0};
    listen_to_feet(listener, game, &cues);
    listen_to_show(listener, game, &cues);
    if (game->visit == listener->visit && game->visit->finished && !listener->visit_finished) {
        add(&cues, (Cue){.kind = CUE_FINISH, .loudness = 1});
    }
    listener->visit = game->visit;
    listener->visit_finished = game->visit->finished;
    listener->seconds = game->seconds;
    return cues;
}
