/* The crowd in Box2D's dynamic tree. */
#ifndef BENCH_BSP_BOX2D_H
#define BENCH_BSP_BOX2D_H

#include "bench/bsp/crowd.h"

/* Box2D fixes its margins when it is compiled, so these widen what it is told. */
typedef struct margins {
    float around; /* units, beyond its own 0.1 */
    float ahead;  /* times its own four frames of motion */
} margins;

/* It takes the crowd through WARM_UP frames. */
struct box2d *box2d_make(crowd *c, margins m);
void box2d_run(void *context); /* one round */
void box2d_free(struct box2d *b);

#endif
