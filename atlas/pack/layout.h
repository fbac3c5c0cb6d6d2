/* Places rectangles on pages. It knows nothing of images. */
#ifndef UNCHAIN_PACK_LAYOUT_H
#define UNCHAIN_PACK_LAYOUT_H

#include <glib.h>
#include <stdbool.h>

typedef struct extent {
    int width, height;
} extent;

typedef struct box {
    int width, height;
    bool may_rotate;
    int page, x, y; /* the answer, with `rotated` */
    bool rotated;
} box;

typedef struct layout_rules {
    extent page; /* at most */
    int padding;
    bool tree; /* the binary tree, and not MaxRects */
} layout_rules;

bool box_fits(const box *self, extent page);

/* Returns the extent that each page needs. A box that does not fit gets a page to itself. Boxes of
 * one size are placed in the order given, so the same input always gives the same answer. */
GArray *lay_out(box *const *boxes, int count, const layout_rules *rules);

#endif
