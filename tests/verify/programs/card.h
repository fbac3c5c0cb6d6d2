/* What the test programs share. They use the seam alone, so that they test the card and nothing
 * above it. */
#ifndef CARD_H
#define CARD_H

#include <string.h>

#include <unchain/pc.h>

enum { PITCH = 80 }; /* bytes a row, unchained */

typedef struct act {
    const char *name;
    void (*play)(void);
} act;

/* Plays the act that the one argument names. The list ends with a NULL name. */
static inline int play_act(const act *acts, int argc, char **argv)
{
    for (; argc == 2 && acts->name; acts++) {
        if (strcmp(acts->name, argv[1]) == 0) {
            acts->play();
            return 0;
        }
    }
    return 2;
}

static inline void sc(int index, int value)
{
    uc_out_indexed(UC_SC_INDEX, (uint8_t)index, (uint8_t)value);
}

static inline void gc(int index, int value)
{
    uc_out_indexed(UC_GC_INDEX, (uint8_t)index, (uint8_t)value);
}

static inline void crtc(int index, int value)
{
    uc_out_indexed(UC_CRTC_INDEX, (uint8_t)index, (uint8_t)value);
}

static inline void ac(int index, int value)
{
    uc_in(UC_INPUT_STATUS);
    uc_out(UC_AC_INDEX, (uint8_t)(index | UC_AC_SHOW));
    uc_out(UC_AC_INDEX, (uint8_t)value);
}

static inline void set_color(int index, int red, int green, int blue)
{
    uc_out(UC_DAC_WRITE_INDEX, (uint8_t)index);
    uc_out(UC_DAC_DATA, (uint8_t)red);
    uc_out(UC_DAC_DATA, (uint8_t)green);
    uc_out(UC_DAC_DATA, (uint8_t)blue);
}

/* No two entries are alike, even at vgaonly's precision, so equal pictures mean equal bytes. */
static inline void set_distinct_colors(void)
{
    for (int i = 0; i < 256; i++)
        set_color(i, (i & 7) * 9, (i >> 3 & 7) * 9, (i >> 6) * 21);
}

static inline void set_start(uint16_t address)
{
    crtc(UC_CRTC_START_HIGH, address >> 8);
    crtc(UC_CRTC_START_LOW, address & 0xFF);
}

static inline void unchain(void)
{
    sc(UC_SC_MEMORY_MODE, 0x06);
    crtc(UC_CRTC_UNDERLINE, 0x00);
    crtc(UC_CRTC_MODE, 0xE3);
}

static inline uint32_t next_random(uint32_t *state) /* xorshift; any seed but 0 */
{
    *state ^= *state << 13;
    *state ^= *state >> 17;
    return *state ^= *state << 5;
}

/* Every byte of every plane, so that nothing depends on what a BIOS leaves. */
static inline void fill_with_noise(uint32_t seed)
{
    uint8_t run[256];

    for (int plane = 0; plane < 4; plane++) {
        sc(UC_SC_MAP_MASK, 1 << plane);
        for (uint32_t at = 0; at < 0x10000; at += sizeof run) {
            for (size_t i = 0; i < sizeof run; i++)
                run[i] = (uint8_t)next_random(&seed);
            uc_vram_put((uint16_t)at, run, sizeof run);
        }
    }
    sc(UC_SC_MAP_MASK, 0x0F);
}

static inline void wait_frames(int count)
{
    while (count--)
        uc_wait_retrace();
}

/* Unchained 320x200. */
static inline void open_on_noise(void)
{
    uc_bios_mode(0x13);
    unchain();
    set_distinct_colors();
    fill_with_noise(1);
    uc_wait_retrace();
}

#endif
