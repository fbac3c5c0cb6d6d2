/* Lines. They are Bresenham's pixels, but found column by column, so that a pass can go straight
 * to its first visible column, and then to every fourth.
 *
 * Take the line from its left end, dx columns across and dy rows up or down, and count rows from
 * that end. A shallow line has one pixel in column i, on row (2 dy i + dx) / 2 dx. A steep one has
 * a pixel on each row j, in column (2 dx j + dy) / 2 dy; so column i's run of them ends just before
 * row (2 dy i + dy + 2 dx - 1) / 2 dx, and begins where column i - 1's ends. */
#include <stdlib.h>

#include "blit/layout.h"

typedef struct line {
    int x, y;             /* the left end */
    uint32_t dx, dy;      /* neither is 0 */
    int down;             /* 1, or -1 for up */
    uint32_t top, bottom; /* the first row that is visible, and the one after the last */
    uc_rect area;         /* the visible part of its bounding box */
    uint8_t color;
} line;

/* (2 dy i + bias) / 2 dx, for i, i + 4, i + 8 and so on, with no more dividing. */
typedef struct ramp {
    uint32_t row, remainder, row_step, remainder_step, divisor;
} ramp;

static ramp ramp_at(const line *l, int column, uint32_t bias)
{
    uint32_t start = 2 * l->dy * (uint32_t)(column - l->x) + bias, step = 2 * l->dy * PLANES;
    uint32_t divisor = 2 * l->dx;
    ramp r = {start / divisor, start % divisor, step / divisor, step % divisor, divisor};

    return r;
}

static inline void ramp_step(ramp *r)
{
    r->row += r->row_step;
    r->remainder += r->remainder_step;
    if (r->remainder >= r->divisor) {
        r->remainder -= r->divisor;
        r->row++;
    }
}

/* Offsets are unsigned, so going up is adding a pitch that wraps round. */
static inline size_t signed_pitch(const plane *p, const line *l)
{
    return p->pitch * (size_t)l->down;
}

static void draw_shallow(const uc_canvas *canvas, const line *l, int x)
{
    plane p = begin_pass(canvas, x);
    size_t origin = index_in(&p, canvas, x, l->y), pitch = signed_pitch(&p, l);
    uint8_t color = l->color;
    uint32_t top = l->top, rows = l->bottom - top, stores = 0;
    ramp at = ramp_at(l, x, l->dx);

    for (int left = l->area.x + l->area.width - x; left > 0; left -= PLANES, origin += p.step) {
        if (at.row - top < rows) {
            p.bytes[origin + (size_t)at.row * pitch] = color;
            stores++;
        }
        ramp_step(&at);
    }
    end_pass(canvas, &l->area, stores, 0);
}

static void draw_steep(const uc_canvas *canvas, const line *l, int x)
{
    plane p = begin_pass(canvas, x);
    size_t origin = index_in(&p, canvas, x, l->y), pitch = signed_pitch(&p, l);
    uint8_t color = l->color;
    uint32_t stores = 0;
    ramp end = ramp_at(l, x, l->dy + 2 * l->dx - 1);
    /* Every run has one of two lengths, and the remainder tells which. */
    uint32_t short_run = l->dy / l->dx, long_below = 2 * (l->dy % l->dx);

    for (int left = l->area.x + l->area.width - x; left > 0; left -= PLANES, origin += p.step) {
        uint32_t run = short_run + (end.remainder < long_below);
        uint32_t row = end.row > l->top + run ? end.row - run : l->top;
        uint32_t stop = end.row < l->bottom ? end.row : l->bottom;

        for (size_t at = origin + (size_t)row * pitch; row < stop; row++, at += pitch) {
            p.bytes[at] = color;
            stores++;
        }
        ramp_step(&end);
    }
    end_pass(canvas, &l->area, stores, 0);
}

void uc_draw_line(const uc_canvas *canvas, int x0, int y0, int x1, int y1, uint8_t color)
{
    uc_rect area = {lesser(x0, x1), lesser(y0, y1), abs(x1 - x0) + 1, abs(y1 - y0) + 1};
    line l;

    if (!crop(&area, &canvas->clip))
        return;
    if (x0 == x1 || y0 == y1) {
        canvas->layout->fill(canvas, &area, color);
        return;
    }
    l.x = lesser(x0, x1);
    l.y = x0 < x1 ? y0 : y1;
    l.dx = (uint32_t)abs(x1 - x0);
    l.dy = (uint32_t)abs(y1 - y0);
    l.down = (x0 < x1) == (y0 < y1) ? 1 : -1;
    l.top = (uint32_t)(l.down > 0 ? area.y - l.y : l.y - (area.y + area.height - 1));
    l.bottom = l.top + (uint32_t)area.height;
    l.area = area;
    l.color = color;
    for (int pass = 0; pass < lesser(PLANES, area.width); pass++)
        (l.dy > l.dx ? draw_steep : draw_shallow)(canvas, &l, area.x + pass);
}
