/* From video memory to one row of the picture. */
#include "vga/parts.h"

#include <string.h>

enum { SCREEN_OFF = 0x20, SPLIT_UNPANNED = 0x20, EIGHT_BIT = 0x40, SELECT_BITS_4_5 = 0x80 };

void uc_vga_black_row(uint8_t *rgba, int width)
{
    static const uint8_t black[4] = {0, 0, 0, 0xFF};

    for (int x = 0; x < width; x++)
        memcpy(rgba + 4 * x, black, 4);
}

/* How far the CRTC shifts its counter to make an address: doubleword, byte or word mode. */
static int address_shift(const uc_vga *card)
{
    if (card->crtc[UC_CRTC_UNDERLINE] & 0x40)
        return 2;
    return card->crtc[UC_CRTC_MODE] & 0x40 ? 0 : 1;
}

static uint8_t fetch(const uc_vga *card, int plane, int cell)
{
    return uc_vga_peek(card, plane, (uint16_t)((card->beam.address + cell) << address_shift(card)));
}

static void put_pixel(const uc_vga_dac *dac, uint8_t *rgba, uint8_t index)
{
    memcpy(rgba, &dac->left[index], 4);
}

static void put_pair(const uc_vga_dac *dac, uint8_t *rgba, uint8_t left, uint8_t right)
{
    uint64_t pair = dac->left[left] | dac->right[right];

    memcpy(rgba, &pair, 8);
}

/* Pixel x is source[x & 3][x / 4 * step], which serves the planes and the linear buffer alike. */
static inline void weave(const uc_vga_dac *dac, uint8_t *rgba, int width,
                         const uint8_t *const source[4], int step)
{
    const uint8_t *a = source[0], *b = source[1], *c = source[2], *d = source[3];

#pragma GCC unroll 4
    for (ptrdiff_t i = 0; i < width / 4 * step; i += step, rgba += 16) {
        put_pair(dac, rgba, a[i], b[i]);
        put_pair(dac, rgba + 8, c[i], d[i]);
    }
}

static void scan_256_colors(const uc_vga *card, uint8_t *rgba, int width, int skip)
{
    bool chained = uc_vga_chained(card);
    int shift = address_shift(card), start = (uint16_t)(card->beam.address << shift);
    bool wraps = start + ((width / 4 + 1) << shift) > UC_VGA_PLANE_SIZE;
    const uint8_t *source[4];

    if (wraps || shift != (chained ? 2 : 0)) {
        for (int x = skip; x < skip + width; x++, rgba += 4)
            put_pixel(&card->dac, rgba, fetch(card, x & 3, x / 4));
    } else if (chained) {
        for (int x = skip; x < skip + 4; x++)
            source[x - skip] = card->memory[UC_VGA_LINEAR] + UC_VGA_SLACK + start + x;
        weave(&card->dac, rgba, width, source, 4);
    } else {
        for (int x = skip; x < skip + 4; x++)
            source[x - skip] = card->memory[x & 3] + UC_VGA_SLACK + start + x / 4;
        weave(&card->dac, rgba, width, source, 1);
    }
}

/* The DAC entry that the attribute controller makes of a four-bit pixel. */
static uint8_t attribute(const uc_vga *card, int pixel)
{
    int entry = card->ac[pixel & card->ac[UC_AC_PLANE_ENABLE]];
    int select = card->ac[UC_AC_COLOR_SELECT];

    if (card->ac[UC_AC_MODE] & SELECT_BITS_4_5)
        entry = (entry & 0x0F) | (select & 0x03) << 4;
    return (uint8_t)(entry | (select & 0x0C) << 4);
}

static void scan_16_colors(const uc_vga *card, uint8_t *rgba, int width, int skip)
{
    uint8_t entry[16], indices[UC_PICTURE_MAX_WIDTH + 16] = {0};

    for (int pixel = 0; pixel < 16; pixel++)
        entry[pixel] = attribute(card, pixel);
    for (int cell = 0; cell * 8 < skip + width; cell++) {
        uint64_t pixels = 0;

        /* The product holds eight copies of the byte, nine bits apart, so that bit 7 of the
         * product's byte n is the plane's bit 7 - n. */
        for (int plane = 0; plane < 4; plane++)
            pixels |= (fetch(card, plane, cell) * 0x8040201008040201u & 0x8080808080808080u) >>
                      (7 - plane);
        for (int x = 0; x < 8; x++)
            indices[cell * 8 + x] = entry[pixels >> 8 * x & 0x0F];
    }
    for (int x = 0; x < width; x++)
        put_pixel(&card->dac, rgba + 4 * x, indices[skip + x]);
}

void uc_vga_scan_row(const uc_vga *card, uint8_t *rgba, int width)
{
    uint8_t mode = card->ac[UC_AC_MODE];
    int panning = card->beam.split && mode & SPLIT_UNPANNED ? 0 : card->beam.panning & 7;

    if (!uc_vga_graphics(card) || card->sc[UC_SC_CLOCKING] & SCREEN_OFF ||
        !(card->ac_index & UC_AC_SHOW))
        uc_vga_black_row(rgba, width);
    else if (mode & EIGHT_BIT)
        scan_256_colors(card, rgba, width, panning / 2);
    else
        scan_16_colors(card, rgba, width, panning);
}
