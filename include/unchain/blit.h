/* Drawing: canvases, bitmaps, shapes, text and the palette.
 *
 * Everything draws on a canvas, which is the mode 13h screen, some memory of yours, or a Mode X
 * page from planar.h. Every call clips, and takes coordinates within UC_COORD_MAX of zero.
 *
 *     uc_canvas screen = uc_linear_open();
 *     uc_fill_circle(&screen, 160, 100, 40, 4);
 *     uc_draw_text(&screen, "Hello", 140, 96, 15);
 */
#ifndef UNCHAIN_BLIT_H
#define UNCHAIN_BLIT_H

#include "pc.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The limit on coordinates and sizes: the sum of any two fits a 16-bit int. */
#define UC_COORD_MAX 16383

/* Why a file's bytes were refused. */
typedef struct uc_error {
    const char *cause; /* a constant string */
    uint32_t offset;   /* of the byte at fault */
} uc_error;

typedef struct uc_rect {
    int x, y, width, height;
} uc_rect;

/* ---- Bitmaps: pixels to draw from ---- */

typedef struct uc_bitmap {
    const uint8_t *pixels;
    int width, height;
    int pitch; /* bytes from one row to the next */
} uc_bitmap;

/* The part of a bitmap inside `area`, sharing its pixels. */
uc_bitmap uc_bitmap_part(const uc_bitmap *bitmap, uc_rect area);

/* Reads the simplest sprite file: a byte of width, a byte of height, then the pixels. The bitmap
 * points into `data`. On failure it is empty, and `error`, unless NULL, says why. */
bool uc_bitmap_load(uc_bitmap *bitmap, const void *data, size_t size, uc_error *error);

/* ---- Canvases: places to draw on ---- */

typedef struct uc_canvas {
    const struct uc_layout *layout; /* private: how pixels lie in memory */
    uint8_t *pixels;                /* NULL in video memory */
    uint16_t offset;                /* in video memory, of the top left pixel */
    int width, height;
    int pitch;    /* bytes from one row to the next, in each plane */
    uc_rect clip; /* set it with uc_clip */
} uc_canvas;

/* Sets mode 13h, and returns its 320x200 screen. */
uc_canvas uc_linear_open(void);

/* Shows a back buffer, which is a memory canvas of 320x200, on that screen. It writes only what
 * differs from `shown`: 64,000 bytes of yours, at first as blank as the screen, which it keeps up.
 */
void uc_linear_present(const uc_canvas *back, uint8_t *shown);

/* A canvas on width * height bytes of yours, and such a canvas as a bitmap to draw from. */
uc_canvas uc_memory_canvas(uint8_t *pixels, int width, int height);
uc_bitmap uc_canvas_bitmap(const uc_canvas *canvas);

/* Confines drawing to the part of `area` that is on the canvas, in place of any earlier clip. A
 * canvas is a plain value: clip a copy, and the original is as it was. */
void uc_clip(uc_canvas *canvas, uc_rect area);

/* ---- Plotters. A bitmap must not overlap the canvas that it is drawn on. ---- */

void uc_draw_bitmap(const uc_canvas *canvas, const uc_bitmap *bitmap, int x, int y);

/* The same, but pixels of the index `key` are left out. */
void uc_draw_keyed(const uc_canvas *canvas, const uc_bitmap *bitmap, int x, int y, uint8_t key);

/* The classic ladder of opaque plotters, slowest first, to learn from and to time: three rungs in
 * C, and on DOS three more in assembly. A rung draws on the mode 13h screen and does not clip. */
typedef struct uc_rung {
    const char *name;
    void (*plot)(const uc_bitmap *bitmap, int x, int y);
} uc_rung;

/* Rung 0, 1, 2 and so on, then NULL. */
const uc_rung *uc_ladder_rung(int index);

/* ---- Shapes and text ---- */

void uc_clear(const uc_canvas *canvas, uint8_t color); /* within the clip */
void uc_draw_pixel(const uc_canvas *canvas, int x, int y, uint8_t color);
int uc_read_pixel(const uc_canvas *canvas, int x, int y); /* -1 off the canvas */
void uc_draw_line(const uc_canvas *canvas, int x0, int y0, int x1, int y1, uint8_t color);
void uc_draw_rect(const uc_canvas *canvas, int x, int y, int width, int height, uint8_t color);
void uc_fill_rect(const uc_canvas *canvas, int x, int y, int width, int height, uint8_t color);
void uc_draw_circle(const uc_canvas *canvas, int x, int y, int radius, uint8_t color);
void uc_fill_circle(const uc_canvas *canvas, int x, int y, int radius, uint8_t color);

/* In uc_font, with no background. A newline starts the next row under the first. */
void uc_draw_text(const uc_canvas *canvas, const char *text, int x, int y, uint8_t color);

/* ---- The palette ---- */

typedef struct uc_color {
    uint8_t r, g, b; /* 0 to 63, as the DAC has them */
} uc_color;

/* Write and read entries of the DAC. A write shows at once, so make it after a retrace. */
void uc_palette_set(const uc_color *colors, int first, int count);
void uc_palette_get(uc_color *colors, int first, int count);

/* Writes `colors` as uc_palette_set does, but `amount` of the way to `target`, from 0 to
 * UC_FADE_FULL. */
#define UC_FADE_FULL 64
void uc_palette_fade(const uc_color *colors, int first, int count, uc_color target, int amount);

/* Writes `colors` as uc_palette_set does, but rotated `shift` entries upwards, or down if it is
 * negative. Pass a frame count, and the colours flow. */
void uc_palette_cycle(const uc_color *colors, int first, int count, int shift);

#ifdef __cplusplus
}
#endif

#endif
