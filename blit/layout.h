/* How a canvas's pixels lie in memory, so that one set of shapes and text serves every canvas.
 *
 * Pixel (x, y) is the byte at y * pitch + (x >> shift) of plane x & 3, where a linear canvas has a
 * shift of 0, and its four "planes" are the same memory. Whatever draws pixel by pixel makes four
 * passes, each over every fourth column, so on a page it writes the map mask only four times. */
#ifndef UNCHAIN_BLIT_LAYOUT_H
#define UNCHAIN_BLIT_LAYOUT_H

#include <unchain/blit.h>

#include "pc/plot.h"

enum { PLANES = 4, ALL_PLANES = 0x0F };

/* Each function is given an area that is inside the canvas, and not empty. */
typedef struct uc_layout {
    int shift;
    int (*read)(const uc_canvas *canvas, int x, int y);
    void (*fill)(const uc_canvas *canvas, const uc_rect *area, uint8_t color);
    void (*copy)(const uc_canvas *canvas, const uc_rect *area, const uint8_t *from, size_t pitch);
    void (*copy_keyed)(const uc_canvas *canvas, const uc_rect *area, const uint8_t *from,
                       size_t pitch, uint8_t key);
} uc_layout;

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

/* Shrinks `area` to its part inside `limit`. If there is none, returns false and leaves it. */
static inline bool crop(uc_rect *area, const uc_rect *limit)
{
    int left = greater(area->x, limit->x), top = greater(area->y, limit->y);
    int right = limit->x + limit->width, bottom = limit->y + limit->height;

    if (left >= right || top >= bottom || area->width <= 0 || area->height <= 0)
        return false; /* first, so that the sums below fit 16 bits */
    right = lesser(right, area->x + area->width);
    bottom = lesser(bottom, area->y + area->height);
    if (left >= right || top >= bottom)
        return false;
    area->x = left;
    area->y = top;
    area->width = right - left;
    area->height = bottom - top;
    return true;
}

/* A whole canvas, in memory or, with no `pixels`, in video memory. */
static inline uc_canvas make_canvas(const uc_layout *layout, int width, int height, int pitch)
{
    uc_canvas canvas = {0};

    canvas.layout = layout;
    canvas.width = canvas.clip.width = width;
    canvas.height = canvas.clip.height = height;
    canvas.pitch = pitch;
    return canvas;
}

/* A pixel's place in its plane, or in the canvas's own memory. */
static inline size_t pixel_offset(const uc_canvas *canvas, int x, int y)
{
    return canvas->offset + (size_t)y * (size_t)canvas->pitch +
           ((size_t)x >> canvas->layout->shift);
}

static inline void set_map_mask(unsigned planes)
{
    uc_out_indexed(UC_SC_INDEX, UC_SC_MAP_MASK, (uint8_t)planes);
}

/* What a pass writes through. On DOS the stride is always 1, which the compiler sees. */
typedef struct plane {
    uint8_t *bytes;
    size_t stride; /* from one offset to the next */
    size_t step;   /* from one column of the pass to the next */
    size_t pitch;
} plane;

/* Begins a pass over the plane that holds column x. */
static inline plane begin_pass(const uc_canvas *canvas, int x)
{
    plane p;

    if (!canvas->pixels && canvas->layout->shift)
        set_map_mask(1u << ((unsigned)x % PLANES));
    p.bytes = canvas->pixels ? canvas->pixels : uc_plot_borrow();
    p.stride = canvas->pixels ? 1 : uc_plot_stride(); // NOLINT(bugprone-branch-clone)
    p.step = ((size_t)PLANES >> canvas->layout->shift) * p.stride;
    p.pitch = (size_t)canvas->pitch * p.stride;
    return p;
}

/* A pixel's index in `bytes`. */
static inline size_t index_in(const plane *p, const uc_canvas *canvas, int x, int y)
{
    return pixel_offset(canvas, x, y) * p->stride;
}

/* Begins a pass, and returns its pixel at (x, y). */
static inline uint8_t *begin_pass_at(const uc_canvas *canvas, int x, int y)
{
    plane p = begin_pass(canvas, x);

    return p.bytes + index_in(&p, canvas, x, y);
}

static inline uint16_t first_offset(const uc_canvas *canvas, const uc_rect *area)
{
    return (uint16_t)pixel_offset(canvas, area->x, area->y);
}

static inline uint16_t last_offset(const uc_canvas *canvas, const uc_rect *area)
{
    return (uint16_t)pixel_offset(canvas, area->x + area->width - 1, area->y + area->height - 1);
}

/* Ends a pass, having made so many stores inside `area`. On DOS this is nothing at all, and the
 * counting that feeds it is optimised away. */
static inline void end_pass(const uc_canvas *canvas, const uc_rect *area, uint32_t bytes,
                            uint32_t dwords)
{
    if (!canvas->pixels)
        uc_plot_release(first_offset(canvas, area), last_offset(canvas, area), bytes, dwords);
}

/* Ends a pass that wrote all of `area`, as a 386 would: four bytes a store, then the odd ones. */
static inline void end_solid_pass(const uc_canvas *canvas, const uc_rect *area)
{
    uint32_t width = (uint32_t)area->width, height = (uint32_t)area->height;

    end_pass(canvas, area, width % 4 * height, width / 4 * height);
}

#endif
