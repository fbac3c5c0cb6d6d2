/* A ray-traced sprite: a chrome ball that mirrors the sunset, and three moons in orbit round it.
 *
 *     tracer_start(&tracer, pixels, 56, phase, RAMP_GOLD);
 *     uc_job_run(&tracer.job, 90);     // each frame, until its state is UC_JOB_DONE
 *
 * A cycle is a pixel. The job points at its tracer, so do not copy one that is running. */
#ifndef DEMO_TRACER_H
#define DEMO_TRACER_H

#include <unchain/amortize.h>

enum { TRACER_MOONS = 3, TRACER_PHASES = 256 };

typedef struct tracer_vec {
    int32_t x, y, z;
} tracer_vec;

typedef struct tracer {
    uc_job job;
    uint32_t rays; /* cast since the start: the measure of work */
    /* The rest is private. */
    uint8_t *pixels;
    int size, ramp;
    tracer_vec moons[TRACER_MOONS];
} tracer;

/* Starts to fill size * size pixels, of up to 255 a side, with COLOR_CLEAR around the objects. The
 * phases make a seamless loop, and `ramp` colours the moons. */
void tracer_start(tracer *t, uint8_t *pixels, int size, int phase, int ramp);

#endif
