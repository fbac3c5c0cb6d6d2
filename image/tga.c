/* Truevision TGA: mapped, true colour or grey, plain or in runs. */
#include "image/decode.h"

enum {
    ID_LENGTH,
    HAS_MAP,
    TYPE,
    MAP_FIRST,
    MAP_COUNT = 5,
    MAP_BITS = 7,
    WIDTH = 12,
    HEIGHT = 14,
    BITS = 16,
    DESCRIPTOR,
    HEADER_SIZE
};
enum { MAPPED = 1, TRUE_COLOR, GREY, IN_RUNS = 8 };
enum { FROM_RIGHT = 0x10, FROM_TOP = 0x20, REPEATED = 0x80, LONGEST_RUN = 128 };

static bool is_color_size(int bits)
{
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

static uint8_t widen(uint32_t five_bits)
{
    five_bits &= 31;
    return (uint8_t)(five_bits << 3 | five_bits >> 2);
}

/* Programs disagree about the sixteenth bit, so it is not taken for alpha. */
static uc_rgba color_at(const uint8_t *bytes, size_t size, bool grey)
{
    if (grey)
        return (uc_rgba){bytes[0], bytes[0], bytes[0], size == 2 ? bytes[1] : 255};
    if (size == 2)
        return (uc_rgba){widen(uc_le16(bytes) >> 10), widen(uc_le16(bytes) >> 5), widen(bytes[0]),
                         255};
    return (uc_rgba){bytes[2], bytes[1], bytes[0], size == 4 ? bytes[3] : 255};
}

static bool is_known(const uint8_t *header)
{
    const int bits = header[BITS];

    if (header[HAS_MAP] > 1 || (header[HAS_MAP] && !is_color_size(header[MAP_BITS])))
        return false;
    switch (header[TYPE] & ~IN_RUNS) {
    case MAPPED: return header[HAS_MAP] && bits == 8;
    case TRUE_COLOR: return is_color_size(bits);
    case GREY: return bits == 8 || bits == 16;
    default: return false;
    }
}

static void put(uc_image *image, const uint8_t *header, size_t number, const uint8_t *bytes)
{
    const size_t width = (size_t)image->width, x = number % width, y = number / width;
    const size_t at = (header[DESCRIPTOR] & FROM_TOP ? y : (size_t)image->height - 1 - y) * width +
                      (header[DESCRIPTOR] & FROM_RIGHT ? width - 1 - x : x);

    if (image->depth == 1)
        image->pixels[at] = *bytes;
    else
        ((uc_rgba *)image->pixels)[at] =
            color_at(bytes, (header[BITS] + 7u) / 8, (header[TYPE] & ~IN_RUNS) == GREY);
}

/* A run may cross a row's end. */
static bool read_pixels(uc_image *image, const uint8_t *header, const uint8_t *at,
                        const uint8_t *end)
{
    const size_t size = (header[BITS] + 7u) / 8, total = uc_image_pixel_count(image);

    for (size_t done = 0; done < total;) {
        const int packet = header[TYPE] & IN_RUNS && at < end ? *at++ : 0;
        const size_t count = (size_t)packet % LONGEST_RUN + 1, step = packet & REPEATED ? 0 : size;
        const size_t stored = step ? count * size : size;

        if ((size_t)(end - at) < stored)
            return false;
        for (size_t i = 0; i < count && done < total; i++)
            put(image, header, done++, at + i * step);
        at += stored;
    }
    return true;
}

/* Many programs write a fourth byte of 0, and mean nothing by it. */
static void mend_alpha(uc_rgba *colors, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (colors[i].a)
            return;
    for (size_t i = 0; i < count; i++)
        colors[i].a = 255;
}

bool uc_tga_decode(uc_image *image, const uint8_t *data, size_t size, uc_reason *why)
{
    if (size < HEADER_SIZE || !is_known(data))
        return uc_refuse(why, "not a TGA of a kind that can be read; export it as a PNG");

    const size_t first = uc_le16(data + MAP_FIRST),
                 count = data[HAS_MAP] ? uc_le16(data + MAP_COUNT) : 0;
    const size_t map = HEADER_SIZE + (size_t)data[ID_LENGTH], entry = (data[MAP_BITS] + 7u) / 8;
    const size_t pixels = map + count * entry, width = uc_le16(data + WIDTH),
                 height = uc_le16(data + HEIGHT);
    const bool mapped = (data[TYPE] & ~IN_RUNS) == MAPPED;

    if (pixels > size || width * height / LONGEST_RUN > size)
        return uc_refuse(why, "it is cut short; export it again");
    if (!uc_image_allocate(image, (int64_t)width, (int64_t)height, 1, mapped ? 1 : 4, why))
        return false;
    for (size_t i = 0; mapped && i < count && first + i < 256; i++) {
        uc_palette_cover(&image->palette, (int)(first + i));
        image->palette.colors[first + i] = color_at(data + map + i * entry, entry, false);
    }
    if (!read_pixels(image, data, data + pixels, data + size))
        return uc_refuse(why, "it is cut short; export it again");
    if (mapped)
        mend_alpha(image->palette.colors, (size_t)image->palette.count);
    else if (data[DESCRIPTOR] % 16 == 0) /* it claims no bits of alpha */
        mend_alpha((uc_rgba *)image->pixels, width * height);
    return true;
}
