/* Canvases of one byte a pixel, row after row: the mode 13h screen, and the caller's memory. */
#include <assert.h>
#include <string.h>

#include "blit/layout.h"
#include "blit/tuned.h"

static int linear_read(const uc_canvas *canvas, int x, int y)
{
    size_t offset = pixel_offset(canvas, x, y);

    return canvas->pixels ? canvas->pixels[offset] : uc_vram_read((uint16_t)offset);
}

static void linear_fill(const uc_canvas *canvas, const uc_rect *area, uint8_t color)
{
    uint8_t *to = begin_pass_at(canvas, area->x, area->y);
    size_t width = (size_t)area->width, pitch = (size_t)canvas->pitch;

    if (width == pitch)
        memset(to, color, width * (size_t)area->height);
    else if (width == 1)
        for (int rows = area->height; rows > 0; rows--, to += pitch)
            *to = color;
    else
        for (int rows = area->height; rows > 0; rows--, to += pitch)
            memset(to, color, width);
    end_solid_pass(canvas, area);
}

static void linear_copy_keyed(const uc_canvas *canvas, const uc_rect *area, const uint8_t *from,
                              size_t pitch, uint8_t key)
{
    uint8_t *to = begin_pass_at(canvas, area->x, area->y);
    size_t width = (size_t)area->width, to_pitch = (size_t)canvas->pitch;
    uint32_t stores = 0;

    for (int rows = area->height; rows > 0; rows--, to += to_pitch, from += pitch) {
        for (size_t x = 0; x < width; x++) {
            if (from[x] != key) {
                to[x] = from[x];
                stores++;
            }
        }
    }
    end_pass(canvas, area, stores, 0);
}

static const uc_layout linear = {0, linear_read, linear_fill, uc_linear_copy, linear_copy_keyed};

uc_canvas uc_linear_open(void)
{
    uc_bios_mode(0x13);
    return make_canvas(&linear, SCREEN_WIDTH, SCREEN_HEIGHT, SCREEN_WIDTH);
}

uc_canvas uc_memory_canvas(uint8_t *pixels, int width, int height)
{
    uc_canvas canvas = make_canvas(&linear, width, height, width);

    assert(pixels && "a memory canvas needs memory");
    assert(width >= 0 && width <= UC_COORD_MAX && height >= 0 && height <= UC_COORD_MAX);
    canvas.pixels = pixels;
    return canvas;
}

uc_bitmap uc_canvas_bitmap(const uc_canvas *canvas)
{
    uc_bitmap bitmap = {canvas->pixels, canvas->width, canvas->height, canvas->pitch};

    assert(canvas->pixels && "video memory is not a bitmap");
    return bitmap;
}
