/* ZSoft's PCX: a 128-byte header, then rows of run-length code, each one plane after another. */
#include "image/decode.h"

#include <stdlib.h>

/* Offsets in the header. */
enum { VERSION = 1, ENCODING, BITS, WINDOW, COLORS = 16, PLANES = 65, STRIDE, HEADER_SIZE = 128 };

enum { RUN = 0xC0, RUN_MAX = 63, PALETTE_MARK = 12, PALETTE_SIZE = 1 + 768 };

/* The run is kept between rows, since many writers let one cross a row's end. */
typedef struct pcx {
    const uint8_t *next, *end;
    bool encoded;
    int bits, planes, stride;
    int run;
    uint8_t value;
} pcx;

static bool refuse(uc_reason *why, const char *cause)
{
    return uc_refuse(why, "bad PCX: %s; export it again", cause);
}

static bool start_run(pcx *file)
{
    if (file->next == file->end)
        return false;
    file->run = 1;
    file->value = *file->next++;
    if (!file->encoded || file->value < RUN)
        return true;
    if (file->next == file->end)
        return false;
    file->run = file->value - RUN;
    file->value = *file->next++;
    return true;
}

static bool read_row(pcx *file, uint8_t *row)
{
    for (int i = 0; i < file->planes * file->stride; i++, file->run--) {
        while (!file->run)
            if (!start_run(file))
                return false;
        row[i] = file->value;
    }
    return true;
}

static uint8_t index_at(const pcx *file, const uint8_t *row, int x)
{
    int bit = x * file->bits, shift = 8 - file->bits - bit % 8, index = 0;

    for (int plane = file->planes; plane--;)
        index = index << file->bits |
                (row[plane * file->stride + bit / 8] >> shift & ((1 << file->bits) - 1));
    return (uint8_t)index;
}

static uc_rgba color_at(const pcx *file, const uint8_t *row, int x)
{
    return (uc_rgba){row[x], row[file->stride + x], row[2 * file->stride + x],
                     file->planes == 4 ? row[3 * file->stride + x] : 255};
}

static bool read_pixels(pcx *file, uc_image *image, uc_reason *why)
{
    uint8_t *row = calloc((size_t)file->planes, (size_t)file->stride);
    int y = 0;

    if (!row)
        return uc_refuse(why, "out of memory");
    for (; y < image->height && read_row(file, row); y++) {
        for (int x = 0, at = y * image->width; x < image->width; x++, at++) {
            if (image->depth == 1)
                image->pixels[at] = index_at(file, row, x);
            else
                ((uc_rgba *)image->pixels)[at] = color_at(file, row, x);
        }
    }
    free(row);
    return y == image->height || refuse(why, "the file is cut short");
}

static void set_palette(uc_palette *palette, const uint8_t *rgb, int count)
{
    for (; palette->count < count; rgb += 3)
        palette->colors[palette->count++] = (uc_rgba){rgb[0], rgb[1], rgb[2], 255};
}

/* 256 colours end the file, unless something has padded it since. */
static bool read_long_palette(const pcx *file, uc_palette *palette, uc_reason *why)
{
    if (file->end - file->next < PALETTE_SIZE)
        return refuse(why, "its palette is missing or cut short");

    const uint8_t *mark = *file->next == PALETTE_MARK ? file->next : file->end - PALETTE_SIZE;

    if (*mark != PALETTE_MARK)
        return refuse(why, "no palette follows its pixels");
    set_palette(palette, mark + 1, 256);
    return true;
}

/* Up to 16 stand in the header, unless the version says to use the display's own. */
static void read_short_palette(const pcx *file, const uint8_t *header, uc_palette *palette)
{
    static const uint8_t mono[] = {0, 0, 0, 255, 255, 255};
    static const uint8_t ega[] = {0,   0,  0,  0,   0,  170, 0,   170, 0,  0,   170, 170,
                                  170, 0,  0,  170, 0,  170, 170, 85,  0,  170, 170, 170,
                                  85,  85, 85, 85,  85, 255, 85,  255, 85, 85,  255, 255,
                                  255, 85, 85, 255, 85, 255, 255, 255, 85, 255, 255, 255};
    int count = 1 << file->bits * file->planes;
    const uint8_t *rgb = header + COLORS;
    bool blank = rgb[0] == rgb[3] && rgb[1] == rgb[4] && rgb[2] == rgb[5];

    if (header[VERSION] == 0 || header[VERSION] == 3 || (count == 2 && blank))
        rgb = count == 2 ? mono : ega;
    set_palette(palette, rgb, count);
}

bool uc_pcx_decode(uc_image *image, const uint8_t *data, size_t size, uc_reason *why)
{
    if (size < HEADER_SIZE)
        return refuse(why, "the file is cut short");

    pcx file = {.next = data + HEADER_SIZE,
                .end = data + size,
                .encoded = data[ENCODING],
                .bits = data[BITS],
                .planes = data[PLANES],
                .stride = (int)uc_le16(data + STRIDE)};
    int64_t width = (int64_t)uc_le16(data + WINDOW + 4) - uc_le16(data + WINDOW) + 1;
    int64_t height = (int64_t)uc_le16(data + WINDOW + 6) - uc_le16(data + WINDOW + 2) + 1;
    int bits = file.bits * file.planes;
    bool true_color = file.bits == 8 && (file.planes == 3 || file.planes == 4);

    if (!uc_image_check_size(width, height, 1, why))
        return false;
    if (!file.planes || !(true_color || bits <= 4 || (file.bits == 8 && file.planes == 1)))
        return uc_refuse(why, "PCX has no layout of %d planes of %d bits; export it again",
                         file.planes, file.bits);
    if (width * file.bits > file.stride * 8)
        return refuse(why, "its rows are shorter than its width");
    if (height * file.planes * file.stride > (file.end - file.next) / 2 * RUN_MAX + 1)
        return refuse(why, "the file is cut short"); /* even the longest runs could not fill it */
    if (!uc_image_allocate(image, width, height, 1, true_color ? 4 : 1, why) ||
        !read_pixels(&file, image, why))
        return false;
    if (bits <= 4)
        read_short_palette(&file, data, &image->palette);
    return bits != 8 || read_long_palette(&file, &image->palette, why);
}
