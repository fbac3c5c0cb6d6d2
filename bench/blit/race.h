/* Races our plotters against SDL's and Allegro's, which draw in 8-bit memory of their own. */
#ifndef BENCH_BLIT_RACE_H
#define BENCH_BLIT_RACE_H

#include "bench/bench.h"
#include "bench/blit/workload.h"

/* Checks that each draws the right picture (ours on `canvas`), prints every figure, and reports
 * the first of ours against the faster peer. A figure is the best of 40 rounds, in CPU time. */
void race_peers(const char *name, const workload *work, const uc_canvas *canvas,
                const contender *ours, int count);

/* Allegro 4, whose header cannot share a file with SDL's. It will draw on `pixels`. */
contender allegro_contender(const workload *work, uint8_t **pixels);

#endif
