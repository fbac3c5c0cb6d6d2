/* What a pilot asks for in one step. */
#ifndef DEMO_CONTROLS_H
#define DEMO_CONTROLS_H

#include <stdbool.h>

typedef struct controls {
    int x, y; /* -1, 0 or 1 */
    bool fire;
} controls;

/* The arrows and Space. */
controls controls_from_keys(void);

#endif
