/* `bsp`: our tree against Box2D's dynamic tree, on the workload in crowd.h.
 *
 * For each crowd Box2D first tries every pair of margins below, and races with its best. The two
 * must then name the same nearest sphere. They may differ where a segment grazes one, since Box2D
 * has floats, or starts inside two at once, which is common in a cluster. */
#include <glib.h>
#include <stdio.h>

#include "bench/bench.h"
#include "bench/bsp/box2d.h"

static double trial(int count, bool clustered, margins m)
{
    crowd c = crowd_make(count, clustered);
    contender peer = {.run = box2d_run, .context = box2d_make(&c, m)};

    bench_race(&peer, 1, count > HEADLINE ? 1 : 3, BENCH_CPU);
    box2d_free(peer.context);
    crowd_free(&c);
    return peer.seconds;
}

static margins tune(int count, bool clustered)
{
    static const margins choices[] = {{0, 1},      {0, 4},    {0, 8},     {0, 16},
                                      {0, 32},     {0, 64},   {0.25f, 4}, {0.25f, 8},
                                      {0.25f, 16}, {0.5f, 8}, {1, 1},     {1, 8}};
    margins best = choices[0];
    double least = G_MAXDOUBLE;

    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        double seconds = trial(count, clustered, choices[i]);
        if (seconds < least) {
            least = seconds;
            best = choices[i];
        }
    }
    return best;
}

static void race(int count, bool clustered)
{
    margins m = tune(count, clustered);
    crowd c = crowd_make(count, clustered);
    ours o = ours_make(count, clustered, ACTORS_A_LEAF);
    contender both[] = {{.run = ours_run, .context = &o},
                        {.run = box2d_run, .context = box2d_make(&c, m)}};

    bench_race(both, 2, ROUNDS, BENCH_CPU);
    double us = ms_a_frame(both[0].seconds), them = ms_a_frame(both[1].seconds);
    double agreement = crowd_agreement(&o.crowd, &c);
    printf("%6d %-9s %7.3f ms; Box2D %7.3f ms (margins %.2f, %2.0f); %5.2fx; %.2f%% agree\n", count,
           clustered ? "clustered" : "spread", us, them, m.around, m.ahead, them / us,
           100 * agreement);
    if (agreement < (clustered ? 0.8 : 0.995))
        g_error("the trees disagree");
    if (count == HEADLINE && !clustered)
        bench_report("bsp", us, "Box2D dynamic tree", them, "ms/frame");
    box2d_free(both[1].context);
    crowd_free(&c);
    ours_free(&o);
}

int main(void)
{
    crowd_each(race);
    return 0;
}
