/* Weighted round robin. In a round, each running job has a turn of `priority` cycles. Where the
 * budget ends, the scheduler remembers whose turn it is and how much of it was taken, which is why
 * no job starves. Whole rounds are dealt in bulk, so that a job runs in long stretches. */
#include <unchain/amortize.h>

#include <assert.h>

/* Nothing, unless its job is running. */
static uint32_t turn_length(const uc_task *task)
{
    if (!task->job || task->job->state != UC_JOB_RUNNING)
        return 0;
    return task->priority ? task->priority : 1;
}

static uint32_t round_length(const uc_scheduler *scheduler)
{
    uint32_t length = 0;

    for (int i = 0; i < scheduler->count; i++)
        length += turn_length(&scheduler->tasks[i]);
    return length;
}

/* Returns the cycles used. */
static uint32_t give(const uc_task *task, uint32_t share, uint32_t budget)
{
    if (share > budget)
        share = budget;
    return share ? share - uc_job_run(task->job, share) : 0;
}

static uint32_t deal_rounds(const uc_scheduler *scheduler, uint32_t rounds, uint32_t budget)
{
    for (int i = 0; i < scheduler->count; i++) {
        const uc_task *task = &scheduler->tasks[i];
        budget -= give(task, rounds * turn_length(task), budget);
    }
    return budget;
}

/* At most one round, from where the last stopped. */
static uint32_t deal_turns(uc_scheduler *scheduler, uint32_t budget)
{
    for (int i = 0; i < scheduler->count && budget > 0; i++) {
        const uc_task *task = &scheduler->tasks[scheduler->turn];

        if (scheduler->taken < turn_length(task)) {
            uint32_t used = give(task, turn_length(task) - scheduler->taken, budget);
            scheduler->taken += used;
            budget -= used;
        }
        if (scheduler->taken >= turn_length(task)) {
            scheduler->taken = 0;
            scheduler->turn = (scheduler->turn + 1) % scheduler->count;
        }
    }
    return budget;
}

uc_scheduler uc_schedule(uc_task *tasks, int count)
{
    uc_scheduler scheduler = {0};

    assert(count >= 0);
    scheduler.tasks = tasks;
    scheduler.count = count;
    return scheduler;
}

uint32_t uc_scheduler_run(uc_scheduler *scheduler, uint32_t budget)
{
    uint32_t length;

    while (budget > 0 && (length = round_length(scheduler)) > 0)
        budget = budget >= length ? deal_rounds(scheduler, budget / length, budget)
                                  : deal_turns(scheduler, budget);
    return budget;
}
