/* The workload of both BSP benchmarks.
 *
 * A frame moves every sphere, then finds the nearest hit of 1,000 segments. The spheres lie in a
 * plane, one to 25 square units, with radii from 0.25 to 1 and speeds up to 0.1 a frame, and bounce
 * off the edges. Segments are 50 long. In a clustered crowd the same spheres keep to 16 squares
 * that add up to a tenth of the area, and the segments start there too.
 *
 * Every contender has its own copy of the crowd, and its time includes stepping it. A figure is CPU
 * time a frame, in the best of the rounds. */
#ifndef BENCH_BSP_CROWD_H
#define BENCH_BSP_CROWD_H

#include <unchain/bsp.h>

enum { SEGMENTS = 1000, FRAMES = 50, ROUNDS = 9, WARM_UP = 200, HEADLINE = 10000, NO_HIT = -1 };
enum { ACTORS_A_LEAF = 32 };

typedef struct walker {
    uc_fixed x, y, radius;
    uc_fixed speed_x, speed_y;
    uc_fixed left, top; /* of the square that it keeps to */
} walker;

typedef struct segment {
    uc_vec from, to;
} segment;

typedef struct crowd {
    int count;
    bool clustered;
    uc_fixed side, pen; /* of the world, and of the squares */
    walker *walkers;
    segment *segments; /* different ones for each frame of a round */
    int *answers;      /* for each, the walker that it hit in the last round, or NO_HIT */
} crowd;

crowd crowd_make(int count, bool clustered);
void crowd_free(crowd *c);

/* The share of the last round's answers on which two crowds agree. */
double crowd_agreement(const crowd *a, const crowd *b);

/* Calls `race` for each size, spread and clustered. */
void crowd_each(void (*race)(int count, bool clustered));

static inline void crowd_step(const crowd *c, walker *w)
{
    if ((uint32_t)(w->x + w->speed_x - w->left) > (uint32_t)c->pen)
        w->speed_x = -w->speed_x;
    if ((uint32_t)(w->y + w->speed_y - w->top) > (uint32_t)c->pen)
        w->speed_y = -w->speed_y;
    w->x += w->speed_x;
    w->y += w->speed_y;
}

/* The crowd in our tree, through the public calls: built from a box if it is spread, and from the
 * actors if it is clustered. It has already moved for WARM_UP frames. */
typedef struct ours {
    crowd crowd;
    uc_bsp tree;
    void *memory;
    uc_actor *actors;
} ours;

ours ours_make(int count, bool clustered, int actors_a_leaf);
void ours_run(void *context); /* one round */
void ours_free(ours *o);

static inline double ms_a_frame(double seconds)
{
    return seconds * 1000 / FRAMES;
}

#endif
