/* What the drawing benchmarks draw, and where: the same on both PCs, and for every contender. */
#ifndef BENCH_BLIT_WORKLOAD_H
#define BENCH_BLIT_WORKLOAD_H

#include <unchain/planar.h>

enum { SPRITES_MAX = 64, DRAWS_MAX = 20000, KEY = 0 };

typedef struct draw {
    int sprite, x, y;
} draw;

typedef struct workload {
    int width, height; /* of the screen */
    bool keyed;        /* KEY is transparent */
    int sprite_count, draw_count;
    uc_bitmap bitmaps[SPRITES_MAX];
    draw draws[DRAWS_MAX];
} workload;

/* One 27x31 sprite, at random places wholly on a 320x200 screen. */
const workload *opaque_workload(int draws);

/* Sprites of 16 to 64 pixels a side: ellipses, with round holes punched until 60% is opaque. They
 * go to random places on a 320x240 screen, and every fourth draw crosses an edge. */
const workload *transparent_workload(int sprites, int draws);

/* Compiles each bitmap, and expands it if asked. Returns the bytes that it took. */
size_t compile_workload(const workload *work, uc_sprite *sprites, bool expand);

/* Draws the workload pixel by pixel, on black, and exits unless `canvas` has that picture. */
void check_picture(const workload *work, const uc_canvas *canvas, const char *contender);

#endif
