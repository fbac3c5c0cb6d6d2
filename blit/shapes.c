/* The clip, pixels, rectangles and circles. */
#include "blit/layout.h"

void uc_clip(uc_canvas *canvas, uc_rect area)
{
    static const uc_rect nothing = {0};
    uc_rect whole = {0, 0, canvas->width, canvas->height};

    canvas->clip = crop(&area, &whole) ? area : nothing;
}

void uc_fill_rect(const uc_canvas *canvas, int x, int y, int width, int height, uint8_t color)
{
    uc_rect area = {x, y, width, height};

    if (crop(&area, &canvas->clip))
        canvas->layout->fill(canvas, &area, color);
}

void uc_clear(const uc_canvas *canvas, uint8_t color)
{
    uc_fill_rect(canvas, 0, 0, canvas->width, canvas->height, color);
}

void uc_draw_pixel(const uc_canvas *canvas, int x, int y, uint8_t color)
{
    const uc_rect *clip = &canvas->clip;
    uc_rect area = {x, y, 1, 1};

    if (x < clip->x || x - clip->x >= clip->width || y < clip->y || y - clip->y >= clip->height)
        return;
    *begin_pass_at(canvas, x, y) = color;
    end_pass(canvas, &area, 1, 0);
}

int uc_read_pixel(const uc_canvas *canvas, int x, int y)
{
    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height)
        return -1;
    return canvas->layout->read(canvas, x, y);
}

void uc_draw_rect(const uc_canvas *canvas, int x, int y, int width, int height, uint8_t color)
{
    if (width <= 0 || height <= 0)
        return;
    uc_fill_rect(canvas, x, y, width, 1, color);
    uc_fill_rect(canvas, x, y + 1, 1, height - 2, color);
    uc_fill_rect(canvas, x + width - 1, y + 1, 1, height - 2, color);
    uc_fill_rect(canvas, x, y + height - 1, width, 1, color);
}

/* A disc is the pixels within radius + 1/2 of its centre, so those with
 * along^2 + across^2 <= radius^2 + radius. This walks its rim outwards from the centre line. */
typedef struct rim {
    int along;     /* how far from the centre */
    int across;    /* how far the disc reaches to either side there; -1 past its end */
    int32_t slack; /* the right side of the inequality, less the left */
} rim;

static rim rim_start(int radius)
{
    rim start = {0, radius, radius};

    return start;
}

static inline void rim_step(rim *at)
{
    at->slack -= 2 * (int32_t)at->along++ + 1;
    while (at->slack < 0 && at->across >= 0)
        at->slack += 2 * (int32_t)at->across-- - 1;
}

/* Rows of equal width go as one rectangle. */
void uc_fill_circle(const uc_canvas *canvas, int x, int y, int radius, uint8_t color)
{
    for (rim at = rim_start(radius); at.across >= 0;) {
        int first = at.along, half = at.across;

        while (at.across == half)
            rim_step(&at);
        uc_fill_rect(canvas, x - half, y + 1 - at.along, 2 * half + 1, at.along - first, color);
        first = greater(first, 1); /* the middle row is done */
        uc_fill_rect(canvas, x - half, y + first, 2 * half + 1, at.along - first, color);
    }
}

/* Rows top to bottom of a column that is inside `area`. Returns how many it drew. */
static inline uint32_t draw_column(const uc_canvas *canvas, const plane *p, const uc_rect *area,
                                   int x, int top, int bottom, uint8_t color)
{
    top = greater(top, area->y);
    bottom = lesser(bottom, area->y + area->height - 1);
    if (top > bottom)
        return 0;

    uint8_t *to = p->bytes + index_in(p, canvas, x, top);
    for (int rows = bottom - top; rows >= 0; rows--, to += p->pitch)
        *to = color;
    return (uint32_t)(bottom - top) + 1;
}

/* The pixels of the disc that have a neighbour outside it, above, below or to one side. */
void uc_draw_circle(const uc_canvas *canvas, int x, int y, int radius, uint8_t color)
{
    uc_rect area = {x - radius, y - radius, 2 * radius + 1, 2 * radius + 1};

    if (!crop(&area, &canvas->clip))
        return;
    for (int first = area.x, end = area.x + area.width; first < lesser(end, area.x + PLANES);
         first++) {
        plane p = begin_pass(canvas, first);
        uint32_t stores = 0;

        for (rim at = rim_start(radius); at.across >= 0;) {
            int column = x - at.along, mirror = x + at.along, outer = at.across;

            rim_step(&at);
            for (int inner = lesser(at.across + 1, outer);; column = mirror) {
                if (column >= first && column < end && (unsigned)(column - first) % PLANES == 0) {
                    stores += draw_column(canvas, &p, &area, column, y - outer, y - inner, color);
                    stores += draw_column(canvas, &p, &area, column, y + inner, y + outer, color);
                }
                if (column == mirror)
                    break;
            }
        }
        end_pass(canvas, &area, stores, 0);
    }
}
