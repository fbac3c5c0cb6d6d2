/* The free space on one page, as a list of rectangles. */
#ifndef UNCHAIN_PACK_SPACE_H
#define UNCHAIN_PACK_SPACE_H

#include "atlas/pack/layout.h"

typedef struct area {
    int x, y, width, height;
} area;

typedef struct space {
    GArray *free; /* of area */
    GArray *cuts; /* scratch */
    bool tree;
    int padding;     /* every box is this much wider and taller, and so is the page */
    extent smallest; /* no box is narrower or shorter, so a slimmer area is dropped */
} space;

space space_new(const layout_rules *rules, extent smallest);
void space_free(space *self);

/* Sets the box's position and takes its area, if there is room. */
bool space_place(space *self, box *item);

#endif
