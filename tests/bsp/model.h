/* Random operations on a tree, held against brute force. The tests and the fuzz target share it. */
#ifndef TESTS_BSP_MODEL_H
#define TESTS_BSP_MODEL_H

#include "fuzz/fuzz.h"

/* What a run came across, so that a test can tell that its input reached the hard cases. */
typedef struct model_counts {
    long hits, overlaps, pairs, straddlers, turned_away, refused_full, stale, levels;
    uint32_t digest; /* of every answer, in order */
} model_counts;

/* Makes a tree and its operations from the input, and adds to `counts`. Aborts on a wrong answer.
 */
void model_run(fuzz_input input, model_counts *counts);

#endif
