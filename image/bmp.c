/* BMP, through SDL, whose loader keeps indices and needs no SDL_Init. */
#include "image/decode.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

enum { HEADER_SIZE = 14, WIDTH = 18, OS2_HEADER_SIZE = 12, SIZE_KNOWN = 26 };

/* SDL allocates whatever the header asks for, so look there first. */
static bool check_size(const uint8_t *data, size_t size, uc_reason *why)
{
    if (size < SIZE_KNOWN)
        return uc_refuse(why, "bad BMP: the file is cut short; export it again");
    if (uc_le32(data + HEADER_SIZE) == OS2_HEADER_SIZE)
        return uc_image_check_size(uc_le16(data + WIDTH), uc_le16(data + WIDTH + 2), 1, why);
    return uc_image_check_size((int32_t)uc_le32(data + WIDTH),
                               llabs((int32_t)uc_le32(data + WIDTH + 4)), 1, why);
}

/* Widens to the nearest of 256 levels, where SDL's own conversion would round down. */
static uint8_t channel(uint32_t pixel, uint32_t mask, uint8_t otherwise)
{
    return mask ? (uint8_t)(((uint64_t)(pixel & mask) * 255 + mask / 2) / mask) : otherwise;
}

static void copy_colors(uc_rgba *to, const uint8_t *from, int count, const SDL_PixelFormat *format)
{
    for (; count--; from += format->BytesPerPixel) {
        uint32_t pixel = 0;

        for (int byte = format->BytesPerPixel; byte--;)
            pixel = pixel << 8 | from[byte];
        *to++ = (uc_rgba){channel(pixel, format->Rmask, 0), channel(pixel, format->Gmask, 0),
                          channel(pixel, format->Bmask, 0), channel(pixel, format->Amask, 255)};
    }
}

static bool copy_surface(uc_image *image, const SDL_Surface *surface, uc_reason *why)
{
    const SDL_Palette *palette = surface->format->palette;

    if (!uc_image_allocate(image, surface->w, surface->h, 1, palette ? 1 : 4, why))
        return false;
    for (int i = 0; palette && i < palette->ncolors && i < 256; i++) {
        SDL_Color color = palette->colors[i];

        image->palette.colors[image->palette.count++] = (uc_rgba){color.r, color.g, color.b, 255};
    }
    for (int y = 0; y < image->height; y++) {
        const uint8_t *from = (const uint8_t *)surface->pixels + y * surface->pitch;
        uint8_t *to = image->pixels + y * image->width * image->depth;

        if (palette)
            memcpy(to, from, (size_t)image->width);
        else
            copy_colors((uc_rgba *)to, from, image->width, surface->format);
    }
    return true;
}

bool uc_bmp_decode(uc_image *image, const uint8_t *data, size_t size, uc_reason *why)
{
    if (!check_size(data, size, why))
        return false;

    SDL_Surface *surface = SDL_LoadBMP_RW(SDL_RWFromConstMem(data, (int)size), 1);
    bool decoded = surface ? copy_surface(image, surface, why)
                           : uc_refuse(why, "bad BMP: %s; export it again", SDL_GetError());

    SDL_FreeSurface(surface);
    return decoded;
}
