#include "tests/support/support.h"

#include <unchain/amortize.h>

enum { MOST_UNITS = 400, MOST_JOBS = 6 };
enum { RANGE, GRID, LOOP, KINDS };

/* A job that writes down each unit that it does. */
typedef struct worker {
    uc_job job;
    int count;
    int64_t units[MOST_UNITS];
    int64_t seed, value;         /* of the loop */
    int interrupt_at;            /* after this many units, the body calls `interrupt` */
    void (*interrupt)(uc_job *); /* once */
} worker;

static void note(worker *w, int64_t unit)
{
    assert_true(w->count < MOST_UNITS);
    w->units[w->count++] = unit;
    if (w->interrupt && w->count == w->interrupt_at) {
        w->interrupt(&w->job);
        w->interrupt = NULL;
        w->count = 0;
    }
}

static void note_index(void *context, int32_t index)
{
    note(context, index);
}

static void note_cell(void *context, int x, int y)
{
    note(context, 1000 * y + x);
}

static int64_t hailstone(int64_t n)
{
    return n % 2 ? 3 * n + 1 : n / 2;
}

static bool note_hailstone(void *context, uint32_t cycle)
{
    worker *w = context;

    w->value = cycle == 0 ? w->seed : hailstone(w->value);
    note(w, w->value);
    return w->value != 1;
}

/* Gives `w` a random idle job, and `expected` the units of the same loop written plainly. */
static void make_job(uint64_t *seed, worker *w, worker *expected)
{
    static const int32_t firsts[] = {0, -7, INT32_MIN + 2, INT32_MAX - 300};
    int32_t first = firsts[random_between(seed, 0, 3)], end = first + random_between(seed, -2, 300);
    int width = random_between(seed, -1, 19), height = random_between(seed, -1, 19);

    *w = *expected = (worker){.seed = random_between(seed, 1, 999)};
    switch (random_between(seed, 0, KINDS - 1)) {
    case RANGE:
        w->job = uc_job_range(note_index, w, first, end);
        for (int32_t index = first; index < end; index++)
            note_index(expected, index);
        break;
    case GRID:
        w->job = uc_job_grid(note_cell, w, width, height);
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                note_cell(expected, x, y);
        break;
    case LOOP:
        w->job = uc_job_loop(note_hailstone, w, (uint32_t)random_between(seed, 0, 100));
        for (int64_t n = w->seed; n != 1; n = hailstone(n))
            note(expected, n);
        note(expected, 1);
    }
}

static void assert_finished(const worker *w, const worker *expected)
{
    assert_int_equal(w->job.state, UC_JOB_DONE);
    assert_int_equal(w->count, expected->count);
    assert_memory_equal(w->units, expected->units, (size_t)w->count * sizeof *w->units);
}

static uint32_t random_budget(uint64_t *seed)
{
    return random_next(seed) % 64 >> random_next(seed) % 7;
}

static void any_budgets_do_each_unit_once(void **state)
{
    uint64_t seed = test_seed();
    worker w, expected;

    (void)state;
    for (int round = 0; round < 3000; round++) {
        make_job(&seed, &w, &expected);
        assert_int_equal(uc_job_run(&w.job, 9), 9);
        uc_job_start(&w.job);
        for (int progress = 0; w.job.state == UC_JOB_RUNNING;) {
            uint32_t budget = random_budget(&seed), left = (uint32_t)(expected.count - w.count);

            assert_in_range(uc_job_progress(&w.job, 100), progress, 99);
            progress = uc_job_progress(&w.job, 100);
            assert_int_equal(uc_job_run(&w.job, budget), budget > left ? budget - left : 0);
            assert_int_equal(w.job.state == UC_JOB_DONE, budget >= left);
        }
        assert_int_equal(uc_job_run(&w.job, 9), 9);
        assert_int_equal(uc_job_progress(&w.job, 100), 100);
        assert_finished(&w, &expected);

        w.count = 0;
        uc_job_start(&w.job);
        assert_int_equal(UC_ALL_CYCLES - uc_job_run(&w.job, UC_ALL_CYCLES), expected.count);
        assert_finished(&w, &expected);
    }
}

/* From outside or from its own body, and on its last cycle as often as on any other. */
static void a_job_restarts_or_cancels_anywhere(void **state)
{
    uint64_t seed = test_seed();
    worker w, expected;

    (void)state;
    for (int round = 0; round < 4000; round++) {
        bool cancels = round & 1, inside = round & 2;
        void (*interrupt)(uc_job *) = cancels ? uc_job_cancel : uc_job_start;

        make_job(&seed, &w, &expected);
        if (expected.count == 0)
            continue;
        w.interrupt_at = round & 4 ? expected.count : random_between(&seed, 1, expected.count);
        w.interrupt = inside ? interrupt : NULL;
        uc_job_start(&w.job);
        assert_int_equal(uc_job_run(&w.job, (uint32_t)w.interrupt_at), 0);
        if (!inside)
            interrupt(&w.job);
        w.count = 0;
        assert_int_equal(uc_job_progress(&w.job, 100), 0);
        assert_int_equal(w.job.state, cancels ? UC_JOB_IDLE : UC_JOB_RUNNING);
        if (cancels) {
            assert_int_equal(uc_job_run(&w.job, 9), 9);
            uc_job_start(&w.job);
        }
        uc_job_run(&w.job, UC_ALL_CYCLES);
        assert_finished(&w, &expected);
    }
}

static void ignore(void *context, int32_t index)
{
    (void)context;
    (void)index;
}

static uc_job endless_job(void)
{
    uc_job job = uc_job_range(ignore, NULL, INT32_MIN, INT32_MAX);

    uc_job_start(&job);
    return job;
}

static void progress_is_the_share_done(void **state)
{
    uc_job job = endless_job();

    (void)state;
    uc_job_run(&job, 1 << 20);
    assert_int_equal(uc_job_progress(&job, 1 << 14), 4);
}

static void a_scheduler_finishes_every_job_and_wastes_nothing(void **state)
{
    uint64_t seed = test_seed();
    static worker workers[MOST_JOBS], expected[MOST_JOBS];

    (void)state;
    for (int round = 0; round < 500; round++) {
        uc_task tasks[MOST_JOBS + 1] = {{NULL, 0}};
        int count = random_between(&seed, 0, MOST_JOBS);
        uc_scheduler scheduler = uc_schedule(tasks, count + round % 2);
        uint32_t left = 0;

        for (int i = 0; i < count; i++) {
            make_job(&seed, &workers[i], &expected[i]);
            uc_job_start(&workers[i].job);
            tasks[i].job = &workers[i].job;
            left += (uint32_t)expected[i].count;
        }
        do {
            uint32_t budget = random_budget(&seed), used = MIN(budget, left);

            tasks[random_between(&seed, 0, count)].priority = (uint8_t)random_budget(&seed);
            assert_int_equal(uc_scheduler_run(&scheduler, budget), budget - used);
            left -= used;
        } while (left > 0);
        for (int i = 0; i < count; i++)
            assert_finished(&workers[i], &expected[i]);
    }
}

/* However the budgets fall, no job is ever a whole turn from its exact share. */
static void shares_follow_priority_and_none_starves(void **state)
{
    uint64_t seed = test_seed();

    (void)state;
    for (int round = 0; round < 60; round++) {
        uc_job jobs[MOST_JOBS];
        uc_task tasks[MOST_JOBS];
        uc_scheduler scheduler = uc_schedule(tasks, MOST_JOBS);
        uint32_t weight = 0, spent = 0;

        for (int i = 0; i < MOST_JOBS; i++) {
            jobs[i] = endless_job();
            tasks[i] = (uc_task){&jobs[i], (uint8_t)(random_byte(&seed) >> (round + i) % 9)};
            weight += MAX(tasks[i].priority, 1u);
        }
        for (int frame = 0; frame < 1000; frame++) {
            uint32_t budget = round % 3 ? random_budget(&seed) << frame % 5 : 1;

            assert_int_equal(uc_scheduler_run(&scheduler, budget), 0);
            spent += budget;
            for (int i = 0; i < MOST_JOBS; i++) {
                uint32_t turn = MAX(tasks[i].priority, 1u), rounds = spent / weight;
                assert_in_range(jobs[i].cycles, rounds * turn, (rounds + 1) * turn);
            }
        }
    }
}

static void start_other(void *context, int32_t index)
{
    (void)index;
    uc_job_start(context);
}

static void a_job_may_start_another(void **state)
{
    uc_job second = uc_job_range(ignore, state, 0, 10);
    uc_job first = uc_job_range(start_other, &second, 0, 1);
    uc_task tasks[] = {{&second, 200}, {&first, 1}};
    uc_scheduler scheduler = uc_schedule(tasks, 2);

    uc_job_start(&first);
    assert_int_equal(uc_scheduler_run(&scheduler, 50), 39);
    assert_int_equal(second.state, UC_JOB_DONE);
}

static uint32_t now;

static uint32_t read_clock(void)
{
    return now;
}

static void take_ten(void *context, int32_t index)
{
    ignore(context, index);
    now += 10;
}

static void a_deadline_stops_a_job_even_as_the_clock_wraps(void **state)
{
    uc_job job = uc_job_range(take_ten, state, 0, 100);

    now = UINT32_MAX - 50;
    uc_job_start(&job);
    assert_int_equal(uc_job_run_until(&job, (uc_deadline){read_clock, now, 0}), 0);
    assert_int_equal(uc_job_run_until(&job, (uc_deadline){read_clock, now - 1, 0}), 0);
    assert_int_equal(uc_job_run_until(&job, (uc_deadline){read_clock, now + 95, 0}), 10);
    assert_int_equal(uc_job_run_until(&job, (uc_deadline){read_clock, now + 95, 4}), 12);
    assert_int_equal(uc_job_run_until(&job, (uc_deadline){read_clock, now + 9999, 7}), 78);
    assert_int_equal(job.state, UC_JOB_DONE);
    assert_int_equal(uc_job_run_until(&job, (uc_deadline){read_clock, now + 9999, 7}), 0);
}

static void a_deadline_is_shared_by_priority(void **state)
{
    uc_job a = uc_job_range(take_ten, state, 0, 100), b = a;
    uc_task tasks[] = {{&a, 3}, {&b, 1}};
    uc_scheduler scheduler = uc_schedule(tasks, 2);

    uc_job_start(&a);
    uc_job_start(&b);
    assert_int_equal(uc_scheduler_run_until(&scheduler, (uc_deadline){read_clock, now + 400, 1}),
                     40);
    assert_int_equal(a.cycles, 30);
    assert_int_equal(b.cycles, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_budgets_do_each_unit_once),
        cmocka_unit_test(a_job_restarts_or_cancels_anywhere),
        cmocka_unit_test(progress_is_the_share_done),
        cmocka_unit_test(a_scheduler_finishes_every_job_and_wastes_nothing),
        cmocka_unit_test(shares_follow_priority_and_none_starves),
        cmocka_unit_test(a_job_may_start_another),
        cmocka_unit_test(a_deadline_stops_a_job_even_as_the_clock_wraps),
        cmocka_unit_test(a_deadline_is_shared_by_priority),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
