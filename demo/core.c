#include "core.h"

#include "tracer.h"

enum { SIZE = CORE_SIZE, FRAMES = CORE_FRAMES, HOLD = 3 };

static uint8_t pixels[FRAMES][SIZE * SIZE];
static tracer rays;
static int traced = FRAMES, moon_ramp;

static void start_frame(void)
{
    tracer_start(&rays, pixels[traced], SIZE, traced * TRACER_PHASES / FRAMES, moon_ramp);
}

void core_start(int ramp)
{
    moon_ramp = ramp;
    traced = 0;
    start_frame();
}

/* What one frame's job leaves of the budget goes to the next. */
void core_trace(uint32_t budget)
{
    while (traced < FRAMES && budget > 0) {
        budget = uc_job_run(&rays.job, budget);
        if (rays.job.state == UC_JOB_DONE && ++traced < FRAMES)
            start_frame();
    }
}

int core_progress(int scale)
{
    if (traced == FRAMES)
        return scale;
    return (traced * scale + uc_job_progress(&rays.job, scale)) / FRAMES;
}

uc_bitmap core_frame(unsigned age)
{
    uc_bitmap frame = {pixels[age / HOLD % FRAMES], SIZE, SIZE, SIZE};

    return frame;
}
