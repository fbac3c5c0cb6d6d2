/* Reads a sprite's code back as its upright runs of pixels, to make the fast forms from. */
#ifndef UNCHAIN_PLANAR_RUNS_H
#define UNCHAIN_PLANAR_RUNS_H

#include "planar/format.h"

typedef struct uc_run {
    int x, y, count;
    const uint8_t *pixels;
} uc_run;

typedef void uc_run_visitor(void *context, const uc_run *run);

/* A band's runs in its stream's columns from `first` to before `end`. Each is given `origin` plus
 * its place in the band, in pixels. Returns the next band. */
const uint8_t *uc_visit_band(const uint8_t *band, int first, int end, const uc_run *origin,
                             uc_run_visitor *visit, void *context);

void uc_visit_sprite(const uc_sprite *sprite, uc_run_visitor *visit, void *context);

#endif
