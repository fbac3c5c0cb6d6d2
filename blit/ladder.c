/* The ladder of opaque plotters: the three rungs in C. Each does less work a pixel than the last,
 * and draws the same picture. They are here to be read; a game calls uc_draw_bitmap. */
#include "blit/ladder.h"

/* Rung 1: work out both indices for every pixel. */
static void plot_indexed(const uc_bitmap *bitmap, int x, int y)
{
    uint8_t *screen = begin_plot(bitmap, x, y);

    for (int row = 0; row < bitmap->height; row++)
        for (int column = 0; column < bitmap->width; column++)
            screen[(size_t)(y + row) * SCREEN_WIDTH + (size_t)(x + column)] =
                bitmap->pixels[(size_t)row * (size_t)bitmap->pitch + (size_t)column];
    end_plot(bitmap, x, y);
}

/* Rung 2: walk two pointers, and step each to its next row at the end of this one. */
static void plot_pointers(const uc_bitmap *bitmap, int x, int y)
{
    uint8_t *to = begin_plot(bitmap, x, y) + screen_offset(x, y);
    const uint8_t *from = bitmap->pixels;
    int width = bitmap->width, height = bitmap->height;

    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++)
            *to++ = *from++;
        to += SCREEN_WIDTH - width;
        from += bitmap->pitch - width;
    }
    end_plot(bitmap, x, y);
}

/* Rung 3: count down, so that the decrement is its own test. */
static void plot_count_down(const uc_bitmap *bitmap, int x, int y)
{
    uint8_t *to = begin_plot(bitmap, x, y) + screen_offset(x, y);
    const uint8_t *from = bitmap->pixels;
    int width = bitmap->width, rows = bitmap->height;
    int to_gap = SCREEN_WIDTH - width, from_gap = bitmap->pitch - width;

    do {
        int columns = width;
        do {
            *to++ = *from++;
        } while (--columns);
        to += to_gap;
        from += from_gap;
    } while (--rows);
    end_plot(bitmap, x, y);
}

const uc_rung *uc_ladder_rung(int index)
{
    enum { C_RUNGS = 3 };
    static const uc_rung rungs[C_RUNGS] = {
        {"indexed C", plot_indexed},
        {"pointers", plot_pointers},
        {"count-down", plot_count_down},
    };

    assert(index >= 0);
    return index < C_RUNGS ? &rungs[index] : uc_assembly_rung(index - C_RUNGS);
}
