/* BMP, through SDL, whose loader keeps indices and needs no SDL_Init. */
#include "image/decode.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <stdlib.h>
#include <string.h>

/* Offsets in the file. */
enum { INFO_SIZE = 14, WIDTH = 18, SIZE_KNOWN = 26, BITS = 28, COMPRESSION = 30, MASKS = 54 };

enum { OS2_INFO_SIZE = 12, INFO_SIZE_WITH_ALPHA = 56, BIT_FIELDS = 3 };

typedef struct masks {
    uint32_t r, g, b, a;
} masks;

/* SDL allocates whatever the header asks for, so look there first. */
static bool check_size(const uint8_t *data, size_t size, uc_reason *why)
{
    if (size < SIZE_KNOWN)
        return uc_refuse(why, "bad BMP: the file is cut short; export it again");
    if (uc_le32(data + INFO_SIZE) == OS2_INFO_SIZE)
        return uc_image_check_size(uc_le16(data + WIDTH), uc_le16(data + WIDTH + 2), 1, why);
    return uc_image_check_size((int32_t)uc_le32(data + WIDTH),
                               llabs((int32_t)uc_le32(data + WIDTH + 4)), 1, why);
}

static bool has_bit_fields(const uint8_t *data, size_t size)
{
    return size >= MASKS + sizeof(masks) && uc_le32(data + INFO_SIZE) != OS2_INFO_SIZE &&
           uc_le32(data + COMPRESSION) == BIT_FIELDS && (data[BITS] == 16 || data[BITS] == 32);
}

/* SDL refuses masks that none of its own formats has. So it reads a copy with everyday ones, which
 * leaves the pixels' bits as they are, and the true masks are applied afterwards. */
static SDL_Surface *load_bit_fields(const uint8_t *data, size_t size, masks *fields)
{
    static const uint8_t rgb565[16] = {0, 0xF8, 0, 0, 0xE0, 0x07, 0, 0, 0x1F};
    static const uint8_t rgb888[16] = {0, 0, 0xFF, 0, 0, 0xFF, 0, 0, 0xFF};
    bool alpha = uc_le32(data + INFO_SIZE) >= INFO_SIZE_WITH_ALPHA;
    uint8_t *copy = malloc(size);

    if (!copy) {
        SDL_OutOfMemory();
        return NULL;
    }
    *fields = (masks){uc_le32(data + MASKS), uc_le32(data + MASKS + 4), uc_le32(data + MASKS + 8),
                      alpha ? uc_le32(data + MASKS + 12) : 0};
    memcpy(copy, data, size);
    memcpy(copy + MASKS, data[BITS] == 16 ? rgb565 : rgb888, alpha ? 16 : 12);

    SDL_Surface *surface = SDL_LoadBMP_RW(SDL_RWFromConstMem(copy, (int)size), 1);

    free(copy);
    return surface;
}

static SDL_Surface *load(const uint8_t *data, size_t size, masks *fields)
{
    if (has_bit_fields(data, size))
        return load_bit_fields(data, size, fields);

    SDL_Surface *surface = SDL_LoadBMP_RW(SDL_RWFromConstMem(data, (int)size), 1);

    if (surface)
        *fields = (masks){surface->format->Rmask, surface->format->Gmask, surface->format->Bmask,
                          surface->format->Amask};
    return surface;
}

/* Widens to the nearest of 256 levels, where SDL's own conversion would round down. */
static uint8_t channel(uint32_t pixel, uint32_t mask, uint8_t otherwise)
{
    return (uint8_t)(mask ? ((uint64_t)(pixel & mask) * 255 + mask / 2) / mask : otherwise);
}

static void copy_colors(uc_rgba *to, const uint8_t *from, int count, int bytes, masks fields)
{
    for (; count--; from += bytes) {
        uint32_t pixel = 0;

        for (int byte = bytes; byte--;)
            pixel = pixel << 8 | from[byte];
        *to++ = (uc_rgba){channel(pixel, fields.r, 0), channel(pixel, fields.g, 0),
                          channel(pixel, fields.b, 0), channel(pixel, fields.a, 255)};
    }
}

static bool copy_surface(uc_image *image, const SDL_Surface *surface, masks fields, uc_reason *why)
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
            copy_colors((uc_rgba *)to, from, image->width, surface->format->BytesPerPixel, fields);
    }
    return true;
}

bool uc_bmp_decode(uc_image *image, const uint8_t *data, size_t size, uc_reason *why)
{
    if (!check_size(data, size, why))
        return false;

    masks fields = {0};
    SDL_Surface *surface = load(data, size, &fields);
    bool decoded = surface ? copy_surface(image, surface, fields, why)
                           : uc_refuse(why, "bad BMP: %s; export it again", SDL_GetError());

    SDL_FreeSurface(surface);
    return decoded;
}
