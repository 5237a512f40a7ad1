// A display holds frames to its own pace, so their times do not show how much is to spare. The only
// way to learn whether a better step would do is to try it, and each failure makes the next try
// wait four times as long. Nor do they show whether the picture is what makes them slow: it may be
// the processor, or a browser that saves power. So steps down that gain little are taken back.
#include "loop/quality_governor.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define TARGET_SECONDS (1.0 / 60)

// As shares of the target. The gap between them keeps a borderline machine where it is.
#define SLOW_ABOVE 1.22
#define FAST_BELOW 1.05

#define LEAST_GAIN 1.4 // in speed, that is worth a worse picture which is still too slow

#define SAMPLE_SECONDS 0.5
#define LONGEST_FRAME_SECONDS 0.25 // a longer one counts as this much play
#define LONG_HOLD_SECONDS 600.0
#define FIRST_WAIT_SECONDS 20.0
#define FIRST_LONG_WAIT_SECONDS 60.0 // before a change of quality, which stalls for its shaders

enum {
    FEWEST_FRAMES = 5,   // in a sample
    SETTLING_FRAMES = 3, // after a change, they pay for new shaders and buffers
    SLOW_SAMPLES_TO_DESCEND = 3,
    FAST_SAMPLES_TO_CLIMB = 6,
    LAST_STEP = GOVERNOR_STEPS - 1,
};

static const float scales[GOVERNOR_SCALES] = {1, 0.8f, 0.65f, 0.5f};

static int32_t first_step_of(Quality quality) {
    return (QUALITY_HIGH - (int32_t)quality) * GOVERNOR_SCALES;
}

QualityGovernor governor_create(Quality best) {
    return (QualityGovernor){.best_step = first_step_of(best),
                             .step = first_step_of(best),
                             .frames_to_skip = SETTLING_FRAMES};
}

Quality governor_quality(const QualityGovernor *governor) {
    return (Quality)(QUALITY_HIGH - governor->step / GOVERNOR_SCALES);
}

float governor_scale(const QualityGovernor *governor) {
    return scales[governor->step % GOVERNOR_SCALES];
}

void governor_pause(QualityGovernor *governor) {
    governor->frame_count = 0;
    governor->frames_to_skip = SETTLING_FRAMES;
}

void governor_forget(QualityGovernor *governor) {
    *governor = (QualityGovernor){.best_step = governor->best_step,
                                  .step = governor->step,
                                  .frames_to_skip = SETTLING_FRAMES};
}

static void move_to(QualityGovernor *governor, int32_t step) {
    governor->step = step;
    governor->step_began = governor->now;
    governor->is_on_trial = true;
    governor->slow_samples = governor->fast_samples = 0;
    governor_pause(governor);
}

// The wait grows, unless what has now failed had held for so long that something must have changed.
static void back_off(Backoff *backoff, double now, double held, double first_wait) {
    backoff->wait =
        fmax(backoff->wait * (held > fmax(backoff->wait, LONG_HOLD_SECONDS) ? 0.5 : 4), first_wait);
    backoff->until = now + backoff->wait;
}

static void step_down(QualityGovernor *governor, double times_too_slow) {
    const double shrinkage = (double)(scales[GOVERNOR_SCALES - 1] / governor_scale(governor));
    const bool is_beyond_scaling =
        governor_quality(governor) == QUALITY_HIGH && times_too_slow * shrinkage * shrinkage > 2;
    const int32_t next = is_beyond_scaling ? first_step_of(QUALITY_LOW) : governor->step + 1;
    for (int32_t step = governor->step; step < next; step++) {
        back_off(&governor->retries[step], governor->now, governor->now - governor->step_began,
                 step + 1 == first_step_of(QUALITY_LOW) ? FIRST_LONG_WAIT_SECONDS
                                                        : FIRST_WAIT_SECONDS);
    }
    move_to(governor, next);
}

// Even the last step is too slow, so this takes the best one that was about as fast.
static void settle(QualityGovernor *governor) {
    const double *descent = governor->descent;
    int32_t step = governor->best_step;
    while (descent[step] == 0 || descent[step] > LEAST_GAIN * descent[LAST_STEP]) {
        step++;
    }
    governor->accepted_seconds = descent[step];
    if (step != LAST_STEP) {
        back_off(&governor->next_descent, governor->now, 0, FIRST_LONG_WAIT_SECONDS);
        move_to(governor, step);
    }
    governor->is_on_trial = false;
    memset(governor->descent, 0, sizeof governor->descent);
}

static void judge_sample(QualityGovernor *governor, double seconds, double display_seconds) {
    const double ideal = fmax(TARGET_SECONDS, display_seconds);
    if (seconds < fmax(FAST_BELOW * ideal, 0.6 * governor->accepted_seconds)) {
        governor->accepted_seconds = 0; // whatever held the frames back has gone
    }
    const double target = fmax(ideal, governor->accepted_seconds);
    const bool is_slow = seconds > SLOW_ABOVE * target;
    governor->slow_samples = is_slow ? governor->slow_samples + 1 : 0;
    governor->fast_samples = seconds < FAST_BELOW * target ? governor->fast_samples + 1 : 0;
    if (!is_slow) {
        governor->is_on_trial = false;
        memset(governor->descent, 0, sizeof governor->descent);
        if (governor->step > governor->best_step &&
            governor->fast_samples >= FAST_SAMPLES_TO_CLIMB &&
            governor->now >= governor->retries[governor->step - 1].until) {
            move_to(governor, governor->step - 1);
        }
    } else if (governor->is_on_trial || (governor->slow_samples >= SLOW_SAMPLES_TO_DESCEND &&
                                         governor->now >= governor->next_descent.until)) {
        governor->descent[governor->step] = seconds;
        if (governor->step == LAST_STEP) {
            settle(governor);
        } else {
            step_down(governor, seconds / target);
        }
    }
}

static int compare_floats(const void *first, const void *second) {
    const float a = *(const float *)first;
    const float b = *(const float *)second;
    return (a > b) - (a < b);
}

// The mean without the slowest tenth, which are hitches. A median would overlook a picture that
// misses one refresh in three.
static double typical_seconds(float *frames, int32_t count) {
    qsort(frames, (size_t)count, sizeof *frames, compare_floats);
    const int32_t kept = count - (int32_t)divide_up(count, 10);
    double sum = 0;
    for (int32_t i = 0; i < kept; i++) {
        sum += (double)frames[i];
    }
    return sum / kept;
}

void governor_add_frame(QualityGovernor *governor, double seconds, double display_seconds) {
    if (governor->frames_to_skip > 0) {
        governor->frames_to_skip--;
        return;
    }
    if (governor->frame_count == 0) {
        governor->sample_began = governor->now;
    }
    governor->now += fmin(seconds, LONGEST_FRAME_SECONDS);
    governor->frames[governor->frame_count++] = (float)seconds;
    if (governor->frame_count == GOVERNOR_MOST_FRAMES ||
        (governor->frame_count >= FEWEST_FRAMES &&
         governor->now - governor->sample_began >= SAMPLE_SECONDS)) {
        const double typical = typical_seconds(governor->frames, governor->frame_count);
        governor->frame_count = 0;
        judge_sample(governor, typical, display_seconds);
    }
}
