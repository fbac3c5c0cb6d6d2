#include <unchain/amortize.h>

#include <assert.h>

/* By difference, so that the clock may wrap. */
static bool has_come(const uc_deadline *deadline)
{
    return deadline->clock() - deadline->time < UINT32_C(0x80000000);
}

uint32_t uc_scheduler_run_until(uc_scheduler *scheduler, uc_deadline deadline)
{
    uint32_t stride = deadline.stride ? deadline.stride : 1;
    uint32_t used = 0, unused = 0;

    assert(deadline.clock);
    while (unused == 0 && !has_come(&deadline)) {
        unused = uc_scheduler_run(scheduler, stride);
        used += stride - unused;
    }
    return used;
}

uint32_t uc_job_run_until(uc_job *job, uc_deadline deadline)
{
    uc_task task = {0};
    uc_scheduler alone = uc_schedule(&task, 1);

    task.job = job;
    return uc_scheduler_run_until(&alone, deadline);
}
