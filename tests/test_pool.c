#include "base/clock.h"
#include "base/pool.h"
#include "support.h"

typedef struct {
    Task task;
    bool until_stopped;
    atomic_int runs, destructions;
} Counted;

static void run(Task *task) {
    Counted *self = (Counted *)task;
    self->runs++;
    while (self->until_stopped && progress_tick(task_progress(task), 0, 0, 1)) {
        clock_sleep(0.001);
    }
}

static void destroy(Task *task) {
    ((Counted *)task)->destructions++;
}

TEST(every_task_runs_once_and_is_destroyed_once) {
    static Counted tasks[500];
    Pool *pool = pool_create(3, &fault);
    REQUIRE(pool);
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        tasks[i].task = (Task){.run = run, .destroy = destroy};
        pool_submit(pool, &tasks[i].task);
    }
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        task_wait(&tasks[i].task);
        assert_int_equal(tasks[i].runs, 1);
        assert_int_equal(tasks[i].destructions, 0);
        task_release(&tasks[i].task);
        assert_int_equal(tasks[i].destructions, 1);
    }
    pool_destroy(pool);
}

TEST(releasing_stops_a_running_task_and_skips_a_waiting_one) {
    Counted running = {.task = {.run = run, .destroy = destroy}, .until_stopped = true};
    Counted waiting = {.task = {.run = run, .destroy = destroy}};
    Pool *pool = pool_create(1, &fault);
    REQUIRE(pool);
    pool_submit(pool, &running.task);
    pool_submit(pool, &waiting.task);
    while (running.runs == 0) {
        clock_sleep(0.001);
    }
    task_release(&waiting.task);
    task_release(&running.task);
    pool_destroy(pool);
    assert_int_equal(waiting.runs, 0);
    assert_int_equal(waiting.destructions, 1);
    assert_int_equal(running.destructions, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_task_runs_once_and_is_destroyed_once),
        cmocka_unit_test(releasing_stops_a_running_task_and_skips_a_waiting_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
