/* `amortize`: the demo's ray tracer over 36 frames, against the same picture in one shot.
 *
 * The one shot is two plain loops around the job's body, with no job at all, so the ratio counts
 * all that the library adds. The frames follow one another with nothing in between. A figure is
 * CPU time for a picture of 96x96, in the best of the rounds. */
#include <glib.h>
#include <string.h>

#include "bench/bench.h"
#include "demo/palette.h"
#include "demo/tracer.h"

enum { SIZE = 96, FRAMES = 36, PICTURES = 8, ROUNDS = 1500 };

static void start(tracer *t, uint8_t *pictures, int picture)
{
    tracer_start(t, pictures + picture * SIZE * SIZE, SIZE, picture * TRACER_PHASES / PICTURES,
                 RAMP_GOLD);
}

static void amortized(void *pictures)
{
    tracer t;

    for (int picture = 0; picture < PICTURES; picture++) {
        start(&t, pictures, picture);
        for (int frame = 0; frame < FRAMES; frame++)
            uc_job_run(&t.job, SIZE * SIZE / FRAMES);
    }
}

static void one_shot(void *pictures)
{
    tracer t;

    for (int picture = 0; picture < PICTURES; picture++) {
        start(&t, pictures, picture);
        uc_grid_body *trace_pixel = t.job.as.grid.body;
        for (int y = 0; y < SIZE; y++)
            for (int x = 0; x < SIZE; x++)
                trace_pixel(&t, x, y);
    }
}

int main(void)
{
    static uint8_t pictures[2][PICTURES * SIZE * SIZE];
    contender both[] = {{.run = amortized, .context = pictures[0]},
                        {.run = one_shot, .context = pictures[1]}};

    bench_race(both, 2, ROUNDS, BENCH_CPU);
    if (memcmp(pictures[0], pictures[1], sizeof pictures[0]) != 0)
        g_error("the pictures differ");
    bench_report("amortize", both[0].seconds * 1e6 / PICTURES, "one shot",
                 both[1].seconds * 1e6 / PICTURES, "us/picture");
    return 0;
}
