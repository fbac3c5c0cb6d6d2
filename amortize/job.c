/* Each kind of job has its own loop, so that a cycle costs one call. A loop moves the job on before
 * it calls the body and reads it afresh afterwards: the body may restart or cancel its own job. */
#include <unchain/amortize.h>

#include <assert.h>
#include <string.h>

static void finish_if_counted(uc_job *job)
{
    if (job->cycles == job->total && job->state == UC_JOB_RUNNING)
        job->state = UC_JOB_DONE;
}

static uint32_t run_range(uc_job *job, uint32_t budget)
{
    for (; budget > 0 && job->state == UC_JOB_RUNNING; budget--) {
        int32_t index = (int32_t)((uint32_t)job->as.range.first + job->cycles++);

        job->as.range.body(job->context, index);
        finish_if_counted(job);
    }
    return budget;
}

static uint32_t run_grid(uc_job *job, uint32_t budget)
{
    for (; budget > 0 && job->state == UC_JOB_RUNNING; budget--) {
        if (job->cycles++ == 0) {
            job->as.grid.x = job->as.grid.y = 0;
        } else if (++job->as.grid.x == job->as.grid.width) {
            job->as.grid.x = 0;
            job->as.grid.y++;
        }
        job->as.grid.body(job->context, job->as.grid.x, job->as.grid.y);
        finish_if_counted(job);
    }
    return budget;
}

static uint32_t run_loop(uc_job *job, uint32_t budget)
{
    for (; budget > 0 && job->state == UC_JOB_RUNNING; budget--) {
        uint32_t cycle = job->cycles;

        /* The count must not wrap: cycle 0 tells the body to begin again. */
        job->cycles += cycle < UINT32_MAX;
        bool more = job->as.loop(job->context, cycle);
        bool interrupted = job->cycles == 0;
        if (!more && !interrupted)
            job->state = UC_JOB_DONE;
    }
    return budget;
}

static uc_job idle_job(uint32_t (*run)(uc_job *, uint32_t), void *context, uint32_t total)
{
    uc_job job;

    memset(&job, 0, sizeof job);
    job.run = run;
    job.context = context;
    job.total = total;
    return job;
}

uc_job uc_job_range(uc_range_body *body, void *context, int32_t first, int32_t end)
{
    uc_job job = idle_job(run_range, context, first < end ? (uint32_t)end - (uint32_t)first : 0);

    assert(body);
    job.as.range.body = body;
    job.as.range.first = first;
    return job;
}

uc_job uc_job_grid(uc_grid_body *body, void *context, int width, int height)
{
    uint32_t columns = width > 0 ? (uint32_t)width : 0;
    uint32_t rows = height > 0 ? (uint32_t)height : 0;
    uc_job job = idle_job(run_grid, context, columns * rows);

    assert(body && (rows == 0 || columns <= UINT32_MAX / rows));
    job.as.grid.body = body;
    job.as.grid.width = width;
    return job;
}

uc_job uc_job_loop(uc_loop_body *body, void *context, uint32_t estimate)
{
    uc_job job = idle_job(run_loop, context, estimate);

    assert(body);
    job.as.loop = body;
    return job;
}

void uc_job_start(uc_job *job)
{
    assert(job->run);
    job->cycles = 0;
    job->state = UC_JOB_RUNNING;
    if (job->run != run_loop)
        finish_if_counted(job);
}

void uc_job_cancel(uc_job *job)
{
    job->cycles = 0;
    job->state = UC_JOB_IDLE;
}

uint32_t uc_job_run(uc_job *job, uint32_t budget)
{
    return job->state == UC_JOB_RUNNING ? job->run(job, budget) : budget;
}

int uc_job_progress(const uc_job *job, int scale)
{
    assert(scale > 0);
    if (job->state == UC_JOB_DONE)
        return scale;
    if (job->cycles == 0)
        return 0;
    if (job->cycles >= job->total) /* a loop has outrun its estimate */
        return scale - 1;
    return (int)((uint64_t)job->cycles * (uint32_t)scale / job->total);
}
