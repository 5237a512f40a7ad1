#include "game/playback/mouse_legs.h"

#include "mouse/outcome.h"

#include <stdlib.h>

#define EIGHTH (GLM_PIf / 4)
#define SECONDS_AN_EIGHTH 0.12
#define STANDING_SECONDS 0.25 // after a reset, or a crash that went nowhere

static Point offset_in(Cell cell, HalfPlace place) {
    return (Point){(float)(place.x - 2 * cell.x - 1) / 2, (float)(place.y - 2 * cell.y - 1) / 2};
}

static bool is_same_place(HalfPlace a, HalfPlace b) {
    return a.x == b.x && a.y == b.y;
}

static Leg half_step(MouseLegs *legs) {
    const MousePose from = legs->shown;
    const Cell cell = mouse_cell_ahead(from);
    legs->shown = mouse_pose_ahead(from);
    legs->is_moving = !is_same_place(legs->shown.place, legs->session->mouse.pose.place);
    Leg leg = leg_between(cell, offset_in(cell, from.place), offset_in(cell, legs->shown.place));
    leg.ends_step = !legs->is_moving;
    return leg;
}

// The mouse has just turned by this much, which may be nothing.
static Leg on_the_spot(const Mouse *mouse, int32_t eighths) {
    const Point offset = offset_in(mouse->cell, mouse->pose.place);
    return (Leg){.cell = mouse->cell,
                 .from = offset,
                 .to = offset,
                 .facing = EIGHTH * (float)(mouse->pose.heading - eighths),
                 .turn = EIGHTH * (float)eighths,
                 .seconds = eighths ? SECONDS_AN_EIGHTH * abs(eighths) : STANDING_SECONDS,
                 .ends_step = true};
}

static void log_outcome(const MouseSession *session) {
    const MouseOutcome outcome = mouse_outcome(session);
    char words[512] = "";
    mouse_outcome_describe(&outcome, words, sizeof words);
    session->options.log(session->maze_name, words, true);
}

LegAnswer mouse_legs_next(MouseLegs *legs, double seconds, bool may_move, Leg *leg) {
    MouseSession *session = legs->session;
    if (legs->is_moving) {
        *leg = half_step(legs);
        return LEG_READY;
    }
    mouse_session_listen(session, seconds);
    if (session->ending != ENDED_NOT_YET) {
        log_outcome(session);
        return LEG_NO_MORE;
    }
    if (!session->is_held || !may_move) {
        return LEG_NOT_YET;
    }
    const MouseRequest request = session->request;
    legs->shown = session->mouse.pose;
    mouse_session_move(session);
    const bool goes_forward = request.kind == REQUEST_MOVE &&
                              !is_same_place(legs->shown.place, session->mouse.pose.place);
    *leg = goes_forward ? half_step(legs) : on_the_spot(&session->mouse, request.eighths);
    return LEG_READY;
}
