/* Amortized jobs: long computations spread over frames, so that no frame is late.
 *
 * A job is a loop cut into cycles, and a cycle is one call of its body. You write the body; the
 * job remembers where it stopped.
 *
 *     static void shade(void *image, int x, int y) { ... }
 *
 *     uc_job job = uc_job_grid(shade, &image, 64, 64);
 *     uc_job_start(&job);
 *     for (;;) {
 *         uc_job_run(&job, 100);
 *         if (job.state == UC_JOB_DONE)
 *             ...
 *     }
 *
 * However the budgets fall, each cycle runs once, in order. A job is a plain value, and owns
 * nothing. Jobs are for computing, not for waiting. */
#ifndef UNCHAIN_AMORTIZE_H
#define UNCHAIN_AMORTIZE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Jobs ---- */

typedef enum uc_job_state { UC_JOB_IDLE, UC_JOB_RUNNING, UC_JOB_DONE } uc_job_state;

typedef void uc_range_body(void *context, int32_t index);
typedef void uc_grid_body(void *context, int x, int y);
typedef bool uc_loop_body(void *context, uint32_t cycle);

typedef struct uc_job {
    uc_job_state state; /* read these three */
    uint32_t cycles;    /* begun since the last start */
    uint32_t total;     /* in the whole job; of a loop, its estimate */

    uint32_t (*run)(struct uc_job *job, uint32_t budget); /* the rest is private */
    void *context;
    union {
        struct {
            uc_range_body *body;
            int32_t first;
        } range;
        struct {
            uc_grid_body *body;
            int width;
        } grid;
        uc_loop_body *loop;
    } as;
} uc_job;

/* Each of these three makes an idle job. */

/* for (index = first; index < end; index++) */
uc_job uc_job_range(uc_range_body *body, void *context, int32_t first, int32_t end);

/* Every cell of a grid, row by row. It may have up to UINT32_MAX cells. */
uc_job uc_job_grid(uc_grid_body *body, void *context, int width, int height);

/* Any other loop. The body keeps its state in `context`, sets it up when `cycle` is 0, and returns
 * true while there is more to do. `estimate` is its likely cycles, used only for progress. */
uc_job uc_job_loop(uc_loop_body *body, void *context, uint32_t estimate);

/* Start a job from its first cycle, or make it idle. Either may be called in any state, and from
 * the job's own body. An empty range or grid is done as soon as it starts. */
void uc_job_start(uc_job *job);
void uc_job_cancel(uc_job *job);

/* Runs up to `budget` cycles, and returns those that it did not use: all of them, unless the job
 * is running. A budget of UC_ALL_CYCLES does the job in one shot. */
#define UC_ALL_CYCLES UINT32_MAX
uint32_t uc_job_run(uc_job *job, uint32_t budget);

/* From 0 to `scale`, such as 100 or the width of a bar. Only a job that is done reaches `scale`. */
int uc_job_progress(const uc_job *job, int scale);

/* ---- Many jobs, one budget ---- */

typedef struct uc_task {
    uc_job *job;      /* or NULL */
    uint8_t priority; /* its share: 3 gets three cycles for each that 1 gets. 0 means 1. */
} uc_task;

typedef struct uc_scheduler {
    uc_task *tasks; /* yours: change a task's job or priority at any time */
    int count;
    int turn; /* this and the next are private */
    uint32_t taken;
} uc_scheduler;

uc_scheduler uc_schedule(uc_task *tasks, int count);

/* Shares `budget` among the jobs that are running. What one leaves goes to the others, so cycles
 * come back only when none is running. Turns carry over from call to call, so even a budget of 1
 * starves no job: each runs within as many cycles as the priorities add up to. */
uint32_t uc_scheduler_run(uc_scheduler *scheduler, uint32_t budget);

/* ---- Deadlines: "use what is left of this frame" ----
 *
 * How far a job gets by a deadline depends on the machine. Only cycle budgets replay exactly. */

typedef struct uc_deadline {
    uint32_t (*clock)(void); /* such as uc_wall_clock. It may wrap. */
    uint32_t time;           /* on that clock, less than 2^31 counts from now */
    uint32_t stride; /* cycles between looks at the clock, so the most overrun. 0 means 1. */
} uc_deadline;

/* These run until the deadline, or until nothing is running, and return the cycles used. If the
 * deadline has already come, that is none. */
uint32_t uc_job_run_until(uc_job *job, uc_deadline deadline);
uint32_t uc_scheduler_run_until(uc_scheduler *scheduler, uc_deadline deadline);

#ifdef __cplusplus
}
#endif

#endif
