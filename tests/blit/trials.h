/* Seeded trials: each draws one random thing on a rig's canvas and in its model. */
#ifndef TESTS_BLIT_TRIALS_H
#define TESTS_BLIT_TRIALS_H

#include "tests/blit/rig.h"

typedef void trial(rig *r, uint64_t *seed);

trial try_pixel, try_rects, try_line, try_circles, try_text, try_bitmap, try_keyed;
trial try_rung;                 /* on RIG_LINEAR */
trial try_sprite, try_expanded; /* compile, then draw */
trial try_latch_copy;           /* on RIG_PAGE */

/* Runs it on so many rigs of random sizes, several times on each, under random clips. */
bool run_trials(trial *attempt, rig_kind kind, int rigs, uint64_t seed);

/* Compiles a bitmap, expands it if asked, and draws it on the canvas and in the model. */
void draw_compiled(const rig *r, const uc_bitmap *bitmap, int key, int x, int y, bool expand);

#endif
