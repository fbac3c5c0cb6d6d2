/* Each kind of job has its own loop, which runs from one to `budget` cycles and says how many.
 * A body may restart or cancel its own job. Either zeroes the job's cycles, so a loop counts a
 * cycle before calling the body, and stops if it then finds that count changed. */
#include <unchain/amortize.h>

#include <assert.h>
#include <string.h>

/* Ends a run of a range or a grid, which began its cycles from `first` up to `end`. */
static uint32_t conclude(uc_job *job, uint32_t first, uint32_t end)
{
    if (job->cycles == end && end == job->total)
        job->state = UC_JOB_DONE;
    return end - first;
}

static uint32_t run_range(uc_job *job, uint32_t budget)
{
    uint32_t first = job->cycles, cycle = first;
    uint32_t stop = job->total - first < budget ? job->total : first + budget;
    int32_t index = (int32_t)((uint32_t)job->as.range.first + first);

    do {
        job->cycles = ++cycle;
        job->as.range.body(job->context, index++);
    } while (job->cycles == cycle && cycle < stop);
    return conclude(job, first, cycle);
}

/* It goes no further than the end of the row. */
static uint32_t run_grid(uc_job *job, uint32_t budget)
{
    uint32_t width = (uint32_t)job->as.grid.width, first = job->cycles, cycle = first;
    uint32_t rest_of_row = width - first % width;
    uint32_t stop = first + (rest_of_row < budget ? rest_of_row : budget);
    int x = (int)(first % width), y = (int)(first / width);

    do {
        job->cycles = ++cycle;
        job->as.grid.body(job->context, x++, y);
    } while (job->cycles == cycle && cycle < stop);
    return conclude(job, first, cycle);
}

static uint32_t run_loop(uc_job *job, uint32_t budget)
{
    uint32_t used = 0;
    bool more;

    do {
        uint32_t cycle = job->cycles;

        job->cycles += cycle < UINT32_MAX; /* cycle 0 would tell the body to begin again */
        more = job->as.loop(job->context, cycle);
    } while (++used < budget && more && job->cycles > 0);
    if (!more && job->cycles > 0)
        job->state = UC_JOB_DONE;
    return used;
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
    job->state = job->total > 0 || job->run == run_loop ? UC_JOB_RUNNING : UC_JOB_DONE;
}

void uc_job_cancel(uc_job *job)
{
    job->cycles = 0;
    job->state = UC_JOB_IDLE;
}

uint32_t uc_job_run(uc_job *job, uint32_t budget)
{
    while (budget > 0 && job->state == UC_JOB_RUNNING)
        budget -= job->run(job, budget);
    return budget;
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
