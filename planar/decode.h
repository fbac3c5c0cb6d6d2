/* The decoder in parts, for a fast form that leaves it some of the work. */
#ifndef UNCHAIN_PLANAR_DECODE_H
#define UNCHAIN_PLANAR_DECODE_H

#include "planar/format.h"
#include "planar/outline.h"
#include "planar/page.h"

/* One stream being drawn. Columns count the stream's own, and rows are the band's. */
typedef struct uc_pass {
    uint8_t *plane;
    size_t corner; /* index of column 0, row 0; it may have wrapped, being off the canvas */
    size_t step, pitch;
    int left, right, top, bottom; /* what is visible: from the first, to before the second */
    uint32_t stores;
} uc_pass;

/* Begins the pass of a stream of the sprite whose top left pixel is at (x, y). */
static inline void begin_stream(uc_pass *p, const uc_canvas *canvas, int stream, int x, int y,
                                const uc_rect *area)
{
    plane to = begin_pass(canvas, x + stream);

    p->plane = to.bytes;
    p->step = to.step;
    p->pitch = to.pitch;
    p->left = stream_columns(area->x - x, stream);
    p->right = stream_columns(area->x - x + area->width, stream);
    p->top = area->y - y;
    p->bottom = p->top + area->height;
    p->corner =
        index_in(&to, canvas, x + stream + p->left * STREAMS, y) - (size_t)p->left * p->step;
    p->stores = 0;
}

static inline void next_band(uc_pass *p)
{
    p->top -= BAND_ROWS;
    p->bottom -= BAND_ROWS;
    p->corner += BAND_ROWS * p->pitch;
}

/* Draws a band of so many rows, from the code of `column`. Returns the code where it stopped. */
const uint8_t *uc_decode_columns(uc_pass *p, const uint8_t *code, int column, int rows);

/* Returns the code of the next stream. */
const uint8_t *uc_decode_stream(uc_pass *p, const uint8_t *code, int height);

/* The slabs that are wholly in view: from the first, to before the end. */
static inline int first_whole_slab(int x, const uc_rect *area)
{
    return (int)((unsigned)(area->x - x + SLAB - 1) / SLAB);
}

static inline int end_of_whole_slabs(const uc_sprite *sprite, int x, const uc_rect *area)
{
    int right = area->x - x + area->width;

    return right == sprite->width ? count_slabs(sprite) : (int)((unsigned)right / SLAB);
}

#endif
