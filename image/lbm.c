/* Deluxe Paint's IFF pictures: ILBM, in bit planes, and the DOS version's PBM, in bytes. */
#include "image/decode.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH, HEIGHT = 2, PLANES = 8, MASKING, COMPRESSION, KEY = 12, HEADER_SIZE = 20 };
enum { MASK_PLANE = 1, MASK_KEY, LONGEST_RUN = 128 };
enum { HALF_BRIGHT = 0x80, HOLD_AND_MODIFY = 0x800 };
enum { RATE = 2, FLAGS = 4, LOW = 6, HIGH, RANGE_SIZE, IDLE_RATE = 36, RUNS = 1, DOWNWARDS = 2 };

typedef struct chunk {
    const uint8_t *bytes;
    size_t size;
} chunk;

typedef struct picture {
    bool in_bytes;
    chunk header, body;
    uint32_t amiga_mode;
} picture;

static uint32_t be32(const uint8_t *bytes)
{
    return uc_be16(bytes) << 16 | uc_be16(bytes + 2);
}

/* A rate of 16384 is 60 steps a second. The DOS version leaves the flag clear on ranges that run.
 */
static void add_range(uc_image *image, const uint8_t *range, bool in_bytes)
{
    const int rate = (int16_t)uc_be16(range + RATE), flags = (int)uc_be16(range + FLAGS);

    if (rate <= IDLE_RATE || range[LOW] >= range[HIGH] || !(flags & RUNS || in_bytes) ||
        image->range_count == UC_IMAGE_RANGES_MAX)
        return;

    const int milliseconds = (16384 * 1000 / 60 + rate / 2) / rate;
    image->ranges[image->range_count++] =
        (uc_range){range[LOW], range[HIGH], flags & DOWNWARDS ? -milliseconds : milliseconds};
}

static void take_chunk(uc_image *image, picture *into, const uint8_t *name, chunk it)
{
    uc_palette *palette = &image->palette;

    if (!memcmp(name, "BMHD", 4))
        into->header = it;
    else if (!memcmp(name, "BODY", 4))
        into->body = it;
    else if (!memcmp(name, "CAMG", 4) && it.size >= 4)
        into->amiga_mode = be32(it.bytes);
    else if (!memcmp(name, "CRNG", 4) && it.size >= RANGE_SIZE)
        add_range(image, it.bytes, into->in_bytes);
    else if (!memcmp(name, "CMAP", 4))
        for (palette->count = 0; palette->count < 256 && it.size >= 3; it.size -= 3, it.bytes += 3)
            palette->colors[palette->count++] =
                (uc_rgba){it.bytes[0], it.bytes[1], it.bytes[2], 255};
}

/* ByteRun1. A run may cross a row's end. */
static bool unpack(uint8_t *to, size_t size, chunk from)
{
    const uint8_t *at = from.bytes, *end = at + from.size;

    while (size > 0 && end - at >= 2) {
        const int code = *at++;
        const size_t length = code < 128    ? (size_t)code + 1
                              : code == 128 ? 0
                                            : (size_t)(257 - code);
        const size_t count = length < size ? length : size;

        if (code < 128 && length > (size_t)(end - at))
            return false;
        if (code < 128)
            memcpy(to, at, count);
        else
            memset(to, *at, count);
        at += code < 128 ? length : code > 128;
        to += count;
        size -= count;
    }
    return size == 0;
}

static uint32_t bits_at(const uint8_t *row, size_t plane_size, int planes, int x)
{
    uint32_t value = 0;

    for (int plane = 0; plane < planes; plane++, row += plane_size)
        value |= (uint32_t)(row[x / 8] >> (7 - x % 8) & 1) << plane;
    return value;
}

static void take_row(uc_image *image, const picture *from, const uint8_t *row, size_t plane_size,
                     int y)
{
    uint8_t *to = image->pixels + (size_t)y * (size_t)image->width * (size_t)image->depth;

    for (int x = 0; x < image->width; x++) {
        const uint32_t value =
            from->in_bytes ? row[x] : bits_at(row, plane_size, from->header.bytes[PLANES], x);

        if (image->depth == 1)
            to[x] = (uint8_t)value;
        else
            ((uc_rgba *)to)[x] =
                (uc_rgba){(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16), 255};
    }
}

/* A mask plane is Deluxe Paint's stencil, which guards pixels from the brush and hides none. */
static bool read_body(uc_image *image, const picture *from, uc_reason *why)
{
    const uint8_t *header = from->header.bytes;
    const size_t width = uc_be16(header + WIDTH), height = uc_be16(header + HEIGHT);
    const size_t plane_size = from->in_bytes ? width + width % 2 : (width + 15) / 16 * 2;
    const size_t row_size =
        plane_size *
        (from->in_bytes ? 1 : header[PLANES] + (size_t)(header[MASKING] == MASK_PLANE));
    const size_t size = row_size * height;

    if (size / (header[COMPRESSION] ? LONGEST_RUN : 1) > from->body.size)
        return uc_refuse(why, "it is cut short; save it again");
    if (!uc_image_allocate(image, (int64_t)width, (int64_t)height, 1, header[PLANES] == 24 ? 4 : 1,
                           why))
        return false;

    uint8_t *unpacked = header[COMPRESSION] ? malloc(size) : NULL;
    const bool whole = !header[COMPRESSION] || (unpacked && unpack(unpacked, size, from->body));
    for (int y = 0; whole && y < image->height; y++)
        take_row(image, from, (unpacked ? unpacked : from->body.bytes) + (size_t)y * row_size,
                 plane_size, y);
    free(unpacked);
    return whole || uc_refuse(why, "it is cut short; save it again");
}

static void finish_palette(uc_image *image, const picture *from)
{
    const uint8_t *header = from->header.bytes;
    uc_palette *palette = &image->palette;
    int kept = 0;

    if (image->depth == 4)
        palette->count = 0;
    else if (header[MASKING] == MASK_KEY && uc_be16(header + KEY) < 256)
        image->transparent = (int)uc_be16(header + KEY);
    if (from->amiga_mode & HALF_BRIGHT && header[PLANES] == 6) {
        uc_palette_cover(palette, 63);
        for (uc_rgba *color = palette->colors; color < palette->colors + 32; color++)
            color[32] = (uc_rgba){color->r / 2, color->g / 2, color->b / 2, 255};
    }
    for (int i = 0; i < image->range_count; i++)
        if (image->ranges[i].last < palette->count)
            image->ranges[kept++] = image->ranges[i];
    image->range_count = kept;
}

bool uc_lbm_decode(uc_image *image, const uint8_t *data, size_t size, uc_reason *why)
{
    picture it = {.in_bytes = data[8] == 'P'};

    for (size_t at = 12, length; at + 8 <= size; at += 8 + length + length % 2) {
        length = be32(data + at + 4) < size - at - 8 ? be32(data + at + 4) : size - at - 8;
        take_chunk(image, &it, data + at, (chunk){data + at + 8, length});
    }
    if (it.header.size < HEADER_SIZE || !it.body.bytes)
        return uc_refuse(why, "it has no picture, or is cut short; save it again");

    const int planes = it.header.bytes[PLANES];
    if (it.amiga_mode & HOLD_AND_MODIFY || it.header.bytes[COMPRESSION] > 1 || planes < 1 ||
        (planes > 8 && (planes != 24 || it.in_bytes)))
        return uc_refuse(
            why, "it is an Amiga HAM or Atari picture, or has %d planes; export it as a PNG",
            planes);
    if (!read_body(image, &it, why))
        return false;
    finish_palette(image, &it);
    return true;
}
