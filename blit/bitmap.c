/* Bitmaps: their file, their parts, and the clipped plotters. */
#include "blit/layout.h"
#include "blit/loader.h"

enum { HEADER_SIZE = 2 };

static const uc_bitmap empty = {0};

static const uint8_t *pixel_at(const uc_bitmap *bitmap, int x, int y)
{
    return bitmap->pixels + ((size_t)y * (size_t)bitmap->pitch + (size_t)x);
}

uc_bitmap uc_bitmap_part(const uc_bitmap *bitmap, uc_rect area)
{
    uc_rect whole = {0, 0, bitmap->width, bitmap->height};
    uc_bitmap part = *bitmap;

    if (!crop(&area, &whole))
        return empty;
    part.pixels = pixel_at(bitmap, area.x, area.y);
    part.width = area.width;
    part.height = area.height;
    return part;
}

bool uc_bitmap_load(uc_bitmap *bitmap, const void *data, size_t size, uc_error *error)
{
    const uint8_t *bytes = data;

    *bitmap = empty;
    if (size < HEADER_SIZE)
        return refuse(error, "the file ends before its width and height", size);

    size_t end = HEADER_SIZE + (size_t)bytes[0] * bytes[1];
    if (size < end)
        return refuse(error, "the file ends before its last pixel", size);
    if (size > end)
        return refuse(error, "the file goes on after its last pixel", end);
    bitmap->pixels = bytes + HEADER_SIZE;
    bitmap->width = bitmap->pitch = bytes[0];
    bitmap->height = bytes[1];
    return true;
}

void uc_draw_bitmap(const uc_canvas *canvas, const uc_bitmap *bitmap, int x, int y)
{
    uc_rect area = {x, y, bitmap->width, bitmap->height};

    if (crop(&area, &canvas->clip))
        canvas->layout->copy(canvas, &area, pixel_at(bitmap, area.x - x, area.y - y),
                             (size_t)bitmap->pitch);
}

void uc_draw_keyed(const uc_canvas *canvas, const uc_bitmap *bitmap, int x, int y, uint8_t key)
{
    uc_rect area = {x, y, bitmap->width, bitmap->height};

    if (crop(&area, &canvas->clip))
        canvas->layout->copy_keyed(canvas, &area, pixel_at(bitmap, area.x - x, area.y - y),
                                   (size_t)bitmap->pitch, key);
}
