/* `bsp-lists`: our arrays against the same tree with linked lists through scattered 512-byte
 * actors, on the workload in crowd.h. Every answer must be the same.
 *
 * Lists do better in a finer tree than arrays want, so a third contender shows them there. */
#include <glib.h>
#include <stdio.h>

#include "bench/bench.h"
#include "bench/bsp/lists.h"

enum { FINE_LEAF = 4 };

static void race(int count, bool clustered)
{
    ours o = ours_make(count, clustered, ACTORS_A_LEAF);
    lists same = lists_make(count, clustered, ACTORS_A_LEAF);
    lists fine = lists_make(count, clustered, FINE_LEAF);
    contender all[] = {{.run = ours_run, .context = &o},
                       {.run = lists_run, .context = &same},
                       {.run = lists_run, .context = &fine}};

    bench_race(all, G_N_ELEMENTS(all), ROUNDS, BENCH_CPU);
    double us = ms_a_frame(all[0].seconds), them = ms_a_frame(all[1].seconds);
    printf("%6d %-9s %7.3f ms; lists %7.3f ms; %5.2fx; lists at %d a leaf %7.3f ms\n", count,
           clustered ? "clustered" : "spread", us, them, them / us, FINE_LEAF,
           ms_a_frame(all[2].seconds));
    if (crowd_agreement(&o.crowd, &same.base.crowd) < 1 ||
        crowd_agreement(&o.crowd, &fine.base.crowd) < 1)
        g_error("the trees disagree");
    if (count == HEADLINE && !clustered)
        bench_report("bsp-lists", us, "the same tree with lists", them, "ms/frame");
    ours_free(&o);
    lists_free(&same);
    lists_free(&fine);
}

int main(void)
{
    crowd_each(race);
    return 0;
}
