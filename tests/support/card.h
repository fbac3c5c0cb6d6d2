/* For tests that drive the host PC's card by its ports, and look at what its monitor shows. */
#ifndef TESTS_CARD_H
#define TESTS_CARD_H

#include <unchain/check.h>

#include "pc/host/host.h"
#include "tests/support/support.h"

static inline void sequencer(uint8_t index, uint8_t value)
{
    uc_out_indexed(UC_SC_INDEX, index, value);
}

static inline void graphics(uint8_t index, uint8_t value)
{
    uc_out_indexed(UC_GC_INDEX, index, value);
}

static inline void crtc(uint8_t index, uint8_t value)
{
    uc_out_indexed(UC_CRTC_INDEX, index, value);
}

static inline void attribute(uint8_t index, uint8_t value)
{
    uc_in(UC_INPUT_STATUS);
    uc_out(UC_AC_INDEX, index | UC_AC_SHOW);
    uc_out(UC_AC_INDEX, value);
}

static inline void set_dac(uint8_t index, uint8_t r, uint8_t g, uint8_t b)
{
    uc_out(UC_DAC_WRITE_INDEX, index);
    uc_out(UC_DAC_DATA, r);
    uc_out(UC_DAC_DATA, g);
    uc_out(UC_DAC_DATA, b);
}

static inline void fresh_mode(uint8_t mode)
{
    uc_check_begin();
    uc_bios_mode(mode);
}

static inline void unchain(void)
{
    sequencer(UC_SC_MEMORY_MODE, 0x06);
    crtc(UC_CRTC_UNDERLINE, 0x00);
    crtc(UC_CRTC_MODE, 0xE3);
}

static inline void fresh_unchained(void)
{
    fresh_mode(0x13);
    unchain();
    uc_vram_fill(0, 0, 0xFFFF);
    uc_vram_write(0xFFFF, 0);
}

static inline void fresh_mode_x(void)
{
    fresh_unchained();
    crtc(UC_CRTC_V_SYNC_END, 0x2C);
    crtc(UC_CRTC_V_TOTAL, 0x0D);
    crtc(UC_CRTC_OVERFLOW, 0x3E);
    crtc(UC_CRTC_V_SYNC_START, 0xEA);
    crtc(UC_CRTC_V_DISPLAY_END, 0xDF);
}

/* As 0xRRGGBB, in the last frame. */
static inline uint32_t shown(int x, int y)
{
    const uint8_t *rgba = uc_host.card.picture.rgba[y * uc_host.card.picture.width + x];

    return (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}

/* Of the default palette. */
enum { BLACK = 0x000000, BLUE = 0x0000AA, GREEN = 0x00AA00, RED = 0xAA0000, WHITE = 0xFFFFFF };

#endif
