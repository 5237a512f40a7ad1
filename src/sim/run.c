#include "sim/run.h"

#include "sim/footsteps.h"
#include "sim/tour.h"

#include <assert.h>

#define TURN_SPEED 2.3f // radians a second
#define FASTEST_TOUR 1000.0

bool run_record_copy(const RunRecord *record, RunRecord *copy, Error *error) {
    *copy = *record;
    copy->ghost = (Ghost){0};
    if (!trail_copy(&record->trail, &copy->trail, error) ||
        !ghost_copy(&record->ghost, &copy->ghost, error)) {
        run_record_destroy(copy);
        return false;
    }
    return true;
}

void run_record_destroy(RunRecord *record) {
    trail_destroy(&record->trail);
    ghost_destroy(&record->ghost);
}

bool run_create(Run *run, Source *source, Cell from, Error *error) {
    *run = (Run){.record = {from, .finished = ends_is_goal(&source->ends, from)}};
    if (!walker_create(&run->walker, source, from, error)) {
        return false;
    }
    if (!trail_add(&run->record.trail, from, error)) {
        run_destroy(run);
        return false;
    }
    return true;
}

bool run_restore(Run *run, Source *source, const RunSnapshot *snapshot, Error *error) {
    Pose pose = snapshot->pose;
    RunRecord *record = &run->record;
    *run = (Run){.record = snapshot->record};
    if (!source_check_floor(source, record->began_at, "where the run began", error) ||
        !source_check_floor(source, pose.position.cell, "the player's place", error) ||
        !walker_create(&run->walker, source, pose.position.cell, error)) {
        return false;
    }
    if (!run_record_copy(&snapshot->record, record, error) ||
        !trail_add(&record->trail, pose.position.cell, error) ||
        (record->walked.cost < record->walked.moves &&
         !route_length_add_mud(source, &record->trail, &record->walked, error))) {
        run_destroy(run);
        return false;
    }
    if (position_side_passed(source->plan, pose.position) != NO_DIRECTION) {
        pose.position.offset = (Point){0, 0};
    }
    walker_set_pose(&run->walker, pose);
    run->walker.walked = record->walked;
    return true;
}

void run_destroy(Run *run) {
    encounters_destroy(&run->encounters);
    run_record_destroy(&run->record);
    walker_destroy(&run->walker);
}

bool run_add_things(Run *run, const Things *things, Error *error) {
    assert(!run->encounters.things);
    return encounters_begin(&run->encounters, things, &run->record.things, &run->walker,
                            run->record.began_at, error);
}

Source *run_routes_to_key(const Run *run) {
    const Things *things = run->encounters.things;
    const size_t keys = run->record.things.keys_found;
    return things && keys < things->gates.count ? things->stages[keys].routes : NULL;
}

bool run_jump(Run *run, Cell cell, Error *error) {
    if (!source_check_floor(run->walker.source, cell, "that cell", error) ||
        !walker_move_to(&run->walker, cell, error)) {
        return false;
    }
    run->record.took_shortcut |= !run->record.finished;
    run->route = ROUTE_UNKNOWN;
    return true;
}

static bool step_by_intent(Walker *walker, Intent intent, Error *error) {
    const Point ahead = facing_direction(walker->pose.facing);
    const Point wish =
        point_along(point_scale(ahead, intent.forward), (Point){-ahead.y, ahead.x}, intent.right);
    const float speed = intent.run ? RUN_SPEED : WALK_SPEED;
    return walker_step(walker, point_scale(wish, speed / fmaxf(point_length(wish), 1)),
                       intent.turning * TURN_SPEED * (float)STEP_SECONDS, error);
}

static bool record_step(Run *run, RunConditions conditions, Events *events, Error *error) {
    RunRecord *record = &run->record;
    const Walker *walker = &run->walker;
    if (!record->finished) {
        if (record->seconds > 0 || point_length(walker->velocity) > 0) {
            record->seconds += STEP_SECONDS;
        }
        record->helped |= (record->seconds > 0 || conditions.is_strict) &&
                          (conditions.help_shown || run->touring);
        record->took_shortcut |=
            conditions.walls_missing && walker->walked.moves > record->walked.moves;
        record->walked = walker->walked;
        if (conditions.walls_are_final && walker_is_at_goal(conditions.walls, run_cell(run))) {
            record->finished = true;
            events_raise(events, EVENT_GOAL_REACHED);
        }
        const GhostSample sample = {record->seconds, walker->pose};
        if (conditions.is_recorded && !ghost_record(&record->ghost, sample, error)) {
            return false;
        }
    }
    return trail_add(&record->trail, run_cell(run), error);
}

static bool step(Run *run, RunConditions conditions, Intent intent, Events *events, Error *error) {
    Walker *walker = &run->walker;
    const Source *to_key = conditions.walls_are_final ? run_routes_to_key(run) : NULL;
    if (!(run->touring ? tour_step(walker, to_key ? to_key : walker->source, error)
                       : step_by_intent(walker, intent, error)) ||
        !record_step(run, conditions, events, error)) {
        return false;
    }
    const bool is_reading_briefing = conditions.is_strict && run->record.seconds == 0;
    const bool hunted = !run->touring && !run->record.finished && conditions.walls_are_final &&
                        !is_reading_briefing && !conditions.is_drawing;
    return encounters_step(&run->encounters, &run->record.things, walker, hunted, events, error);
}

bool run_advance(Run *run, RunConditions conditions, Intent intent, double seconds, Events *events,
                 Error *error) {
    assert(seconds >= 0 && run->record.trail.count > 0);
    Walker *walker = &run->walker;
    run->touring &= intent.forward == 0 && intent.right == 0;
    const double speed = run->touring ? fmin(conditions.tour_speed, FASTEST_TOUR) : 1;
    walker_change_source(walker, conditions.walls);
    walker_look(walker, intent.turn, intent.tilt);
    run->unsimulated += seconds * speed;
    // The allowance keeps rounding from giving one frame a step too few, and the next one too many.
    const int64_t steps = (int64_t)(run->unsimulated / STEP_SECONDS + 1e-6);
    run->unsimulated -= (double)steps * STEP_SECONDS;
    for (int64_t i = 0; i < steps; i++) {
        if (!step(run, conditions, intent, events, error)) {
            return false;
        }
    }
    footsteps_advance(&run->until_footstep, walker, speed, seconds, events);
    assert(run->record.walked.moves <= walker->walked.moves);
    return true;
}

bool run_carry(Run *run, Pose pose, double seconds, Events *events, Error *error) {
    RunRecord *record = &run->record;
    Walker *walker = &run->walker;
    if (!walker_carry(walker, pose, error)) {
        return false;
    }
    run->was_carried = record->helped = record->took_shortcut = run->result.dismissed = true;
    if (!record->finished) {
        record->seconds += seconds;
        record->walked = walker->walked;
        record->finished = ends_is_goal(&walker->source->ends, run_cell(run));
        events->happened[EVENT_GOAL_REACHED] |= record->finished;
    }
    return trail_add(&record->trail, run_cell(run), error);
}

Pose run_pose(const Run *run) {
    return walker_pose_between(&run->walker, (float)(run->unsimulated / STEP_SECONDS));
}
