/* The crowd in the same tree, but with each node's actors in a linked list. */
#ifndef BENCH_BSP_LISTS_H
#define BENCH_BSP_LISTS_H

#include "bench/bsp/crowd.h"

typedef struct lists {
    ours base; /* lends its crowd and its planes; its arrays lie unused */
    struct linked **heads, **actors;
    struct linked *pool;
} lists;

lists lists_make(int count, bool clustered, int actors_a_leaf);
void lists_run(void *context); /* one round */
void lists_free(lists *l);

#endif
