/* The fonts in the video BIOS's ROM, which the host has and `verify` gives to DOSBox. The taller
 * two are uc_font stretched. They lie where DOSBox has its own, so a program's pointers match too.
 */
#ifndef UNCHAIN_PC_ROM_H
#define UNCHAIN_PC_ROM_H

#include <unchain/pc.h>

/* Offsets in the ROM's segment. */
enum {
    UC_ROM_SEGMENT = 0xC000,
    UC_ROM_FONT_8 = 0x100,
    UC_ROM_FONT_14 = UC_ROM_FONT_8 + 256 * 8,
    UC_ROM_FONT_16 = UC_ROM_FONT_14 + 256 * 14,
    UC_ROM_FONTS_END = UC_ROM_FONT_16 + 256 * 16
};

/* Every PC has the first half of the 8x8 font at F000:FA6E as well. */
enum { UC_ROM_PC_FONT = 0xFFA6E, UC_ROM_PC_FONT_SIZE = 128 * 8 };

static inline uint8_t uc_rom_glyph_row(unsigned glyph, unsigned row, unsigned height)
{
    return uc_font[glyph][row * UC_FONT_HEIGHT / height];
}

/* The byte at an address, or -1 where there is no font. */
static inline int uc_rom_font_byte(uint32_t address)
{
    const uint32_t offset = address - UC_ROM_PC_FONT < UC_ROM_PC_FONT_SIZE
                                ? address - UC_ROM_PC_FONT + UC_ROM_FONT_8
                                : address - UC_ROM_SEGMENT * 16;
    const unsigned height = offset < UC_ROM_FONT_14 ? 8 : offset < UC_ROM_FONT_16 ? 14 : 16;
    const uint32_t start = height == 8    ? UC_ROM_FONT_8
                           : height == 14 ? UC_ROM_FONT_14
                                          : UC_ROM_FONT_16;

    if (offset < UC_ROM_FONT_8 || offset >= UC_ROM_FONTS_END)
        return -1;
    return uc_rom_glyph_row((offset - start) / height, (offset - start) % height, height);
}

#endif
