/* Hands regions to the plotters and the sprite compiler. */
#include "atlas/format.h"

enum { STRIP = 256 }; /* pixels of a rotated region that are turned upright at a time */

static bool usable(const uc_page *page, const uc_region *region)
{
    return page->pixels && page->depth == 1 && region->width <= UC_COORD_MAX &&
           region->height <= UC_COORD_MAX && uc_region_inside(region, page->width, page->height);
}

static const uint8_t *pixel_at(const uc_page *page, int x, int y)
{
    return page->pixels + (size_t)y * (size_t)page->width + (size_t)x;
}

/* Pixel (i, j) of a rotated region lies at (x + j, y + width - 1 - i). */
static void read_rotated(uint8_t *to, const uc_page *page, const uc_region *region, int i, int j,
                         int count)
{
    while (count--)
        *to++ = *pixel_at(page, region->x + j, region->y + region->width - 1 - i++);
}

static uc_bitmap bitmap_of(const uint8_t *pixels, int width, int height, int pitch)
{
    uc_bitmap bitmap;

    bitmap.pixels = pixels;
    bitmap.width = width;
    bitmap.height = height;
    bitmap.pitch = pitch;
    return bitmap;
}

bool uc_region_bitmap(uc_bitmap *bitmap, const uc_page *page, const uc_region *region,
                      uint8_t *upright)
{
    int width = region->width, height = region->height;

    *bitmap = bitmap_of(NULL, 0, 0, 0);
    if (!usable(page, region) || (region->rotated && !upright))
        return false;
    if (!width || !height)
        return true;
    if (!region->rotated) {
        *bitmap = bitmap_of(pixel_at(page, region->x, region->y), width, height, page->width);
        return true;
    }
    *bitmap = bitmap_of(upright, width, height, width);
    for (int j = 0; j < height; j++, upright += width)
        read_rotated(upright, page, region, 0, j, width);
    return true;
}

/* What starts beyond the plotters' range cannot reach a canvas. */
static void plot(const uc_canvas *canvas, const uc_bitmap *bitmap, int32_t x, int32_t y, int key)
{
    if (x < -UC_COORD_MAX || x > UC_COORD_MAX || y < -UC_COORD_MAX || y > UC_COORD_MAX)
        return;
    if (key == UC_OPAQUE)
        uc_draw_bitmap(canvas, bitmap, (int)x, (int)y);
    else
        uc_draw_keyed(canvas, bitmap, (int)x, (int)y, (uint8_t)key);
}

static void plot_rotated(const uc_canvas *canvas, const uc_page *page, const uc_region *region,
                         int32_t x, int32_t y)
{
    uint8_t pixels[STRIP];

    for (int j = 0; j < region->height; j++) {
        for (int i = 0; i < region->width; i += STRIP) {
            int count = region->width - i < STRIP ? region->width - i : STRIP;
            uc_bitmap strip = bitmap_of(pixels, count, 1, count);

            read_rotated(pixels, page, region, i, j, count);
            plot(canvas, &strip, x + i, y + j, region->transparent);
        }
    }
}

bool uc_draw_region(const uc_canvas *canvas, const uc_page *page, const uc_region *region, int x,
                    int y)
{
    int32_t left = (int32_t)x + region->left, top = (int32_t)y + region->top;
    uc_bitmap bitmap;

    if (!usable(page, region))
        return false;
    if (uc_region_bitmap(&bitmap, page, region, NULL))
        plot(canvas, &bitmap, left, top, region->transparent);
    else
        plot_rotated(canvas, page, region, left, top);
    return true;
}

size_t uc_region_sprite(uc_sprite *sprite, const uc_bitmap *bitmap, const uc_region *region,
                        void *buffer, size_t capacity)
{
    size_t size;

    if (bitmap->width > UC_SPRITE_MAX || bitmap->height > UC_SPRITE_MAX)
        return 0;
    size = uc_sprite_compile(sprite, bitmap, region->transparent, buffer, capacity);
    if (size <= capacity) {
        sprite->left = region->left;
        sprite->top = region->top;
    }
    return size;
}
