#include "base/pipeline.h"
#include "support.h"

#include <stdlib.h>

enum { PIECES = 200, NEVER = PIECES };

static atomic_int in_hand;

typedef struct {
    uint64_t make_fails_at, take_fails_at;
    uint64_t taken;
    int most_in_hand;
} Trial;

static void *make(const void *plan, uint64_t index, Progress progress, Error *error) {
    (void)progress;
    if (index == ((const Trial *)plan)->make_fails_at) {
        FAIL(error, "not made");
        return NULL;
    }
    uint64_t *piece = malloc(sizeof *piece);
    if (piece) {
        *piece = index * index;
        atomic_fetch_add(&in_hand, 1);
    }
    return piece;
}

static bool take(void *taker, uint64_t index, void *piece, Error *error) {
    Trial *trial = taker;
    REQUIRE(index == trial->taken++ && *(uint64_t *)piece == index * index);
    trial->most_in_hand = (int)max_i64(trial->most_in_hand, atomic_load(&in_hand));
    return index != trial->take_fails_at || FAIL(error, "not taken");
}

static void destroy(void *piece) {
    atomic_fetch_sub(&in_hand, 1);
    free(piece);
}

static bool run(Trial *trial, int32_t threads, Progress progress) {
    const bool ok = pipeline_run(
        &(Pipeline){PIECES, make, take, destroy, trial, trial, threads, progress}, &fault);
    assert_int_equal(atomic_load(&in_hand), 0);
    return ok;
}

TEST(pieces_are_taken_in_order_with_few_in_hand) {
    for (int32_t threads = 1; threads <= 5; threads++) {
        Trial trial = {NEVER, NEVER, 0, 0};
        REQUIRE(run(&trial, threads, NO_PROGRESS) && trial.taken == PIECES);
        assert_in_range(trial.most_in_hand, 1, (uintmax_t)threads + 2);
    }
}

static bool stop_half_way(void *context, double share_done) {
    (void)context;
    return share_done < 0.5;
}

TEST(a_failure_on_either_side_or_a_stop_ends_it_and_drops_the_rest) {
    for (int32_t threads = 1; threads <= 3; threads++) {
        Trial trial = {17, NEVER, 0, 0};
        REQUIRE_FAULT(run(&trial, threads, NO_PROGRESS), "not made");
        assert_int_equal(trial.taken, 17);
        trial = (Trial){NEVER, 3, 0, 0};
        REQUIRE_FAULT(run(&trial, threads, NO_PROGRESS), "not taken");
        trial = (Trial){NEVER, NEVER, 0, 0};
        REQUIRE(!run(&trial, threads, (Progress){stop_half_way, NULL}) &&
                fault.kind == ERROR_STOPPED);
        assert_int_equal(trial.taken, PIECES / 2);
    }
}

// Ends only when it is told to.
static void *make_for_ever(const void *plan, uint64_t index, Progress progress, Error *error) {
    (void)plan;
    (void)index;
    for (uint64_t step = 1; progress_report(progress, step, UINT64_C(1) << 50); step++) {
    }
    FAIL_STOPPED(error);
    return NULL;
}

static bool stop_within_the_first_piece(void *calls, double share_done) {
    REQUIRE(share_done > 0 && share_done <= 1.0 / PIECES);
    return ++*(int32_t *)calls < 3;
}

TEST(a_slow_piece_reports_and_is_stopped_part_way) {
    for (int32_t threads = 1; threads <= 3; threads++) {
        int32_t calls = 0;
        const Pipeline pipeline = {
            PIECES,  make_for_ever,      take,
            destroy, .threads = threads, .progress = {stop_within_the_first_piece, &calls}};
        REQUIRE(!pipeline_run(&pipeline, &fault) && fault.kind == ERROR_STOPPED);
        assert_int_equal(calls, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_taken_in_order_with_few_in_hand),
        cmocka_unit_test(a_failure_on_either_side_or_a_stop_ends_it_and_drops_the_rest),
        cmocka_unit_test(a_slow_piece_reports_and_is_stopped_part_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
