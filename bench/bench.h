/* The harness: times contenders in turns, and keeps each benchmark's row in build/bench.tsv. */
#ifndef BENCH_H
#define BENCH_H

#include "tests/support/random.h"

typedef struct contender {
    const char *name;
    void (*run)(void *context); /* the whole workload, once */
    void *context;
    double seconds; /* set by bench_race: its best round */
} contender;

typedef enum bench_clock { BENCH_CPU, BENCH_WALL } bench_clock;

/* Turns the hardware warnings on, here and in what this starts. Call it before the seam. */
void warn_as_run_does(void);

double bench_now(bench_clock clock);

/* Runs all of them once a round, so that they share the machine's good and bad moments. */
void bench_race(contender *contenders, int count, int rounds, bench_clock clock);

/* Prints and stores the row: name, our figure, the peer's name and figure, unit, and the ratio,
 * which is peer / ours, since every figure is a cost. */
void bench_report(const char *name, double ours, const char *peer_name, double peer,
                  const char *unit);

#endif
