/* The decoder a stream at a time, for a fast form that leaves it some columns. */
#ifndef UNCHAIN_PLANAR_DECODE_H
#define UNCHAIN_PLANAR_DECODE_H

#include "planar/outline.h"
#include "planar/page.h"

/* A sprite with its top left pixel at (x, y). */
typedef struct uc_decoder {
    const uc_canvas *canvas;
    const uint8_t *code; /* of the next stream */
    int x, y, height;
    int top, bottom;       /* the sprite's rows that show */
    int skipped, skip_end; /* a stream's columns that something else draws */
} uc_decoder;

static inline uc_decoder begin_decoding(const uc_canvas *canvas, const uc_sprite *sprite, int x,
                                        int y, const uc_rect *area)
{
    uc_decoder from = {
        canvas, sprite->code, x, y, sprite->height, area->y - y, area->y - y + area->height, 0, 0};

    return from;
}

/* Draws the next stream where it lies in `area`, in a pass that has begun. Returns its stores. */
uint32_t uc_decode_stream(uc_decoder *from, const plane *to, int stream, const uc_rect *area);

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
