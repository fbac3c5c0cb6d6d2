/* The BIOS's own drawing. It trusts the mode number, so in Mode X it scrawls as a real one does. */
#include "pc/host/bios/services.h"
#include "pc/rom.h"

#include <string.h>

enum { XOR_COLOR = 0x80 }; /* in the 16-colour modes */

static bool in_mode_13h(void)
{
    return uc_host.bios.data[UC_BDA_MODE] == 0x13;
}

/* Bytes to a row of pixels. */
static int pitch(void)
{
    return uc_host.bios.data[UC_BDA_COLUMNS] * (in_mode_13h() ? 8 : 1);
}

static uint16_t offset_of(int x, int y)
{
    return (uint16_t)(y * pitch() + (in_mode_13h() ? x : x / 8));
}

void uc_bios_put_pixel(int x, int y, uint8_t color)
{
    if (in_mode_13h()) {
        uc_vga_write(&uc_host.card, offset_of(x, y), color);
    } else if (uc_bios_graphics()) {
        for (int plane = 0; plane < 4; plane++) {
            uint8_t *byte = uc_vga_byte(&uc_host.card, plane, offset_of(x, y));
            int bit = 0x80 >> x % 8, kept = color & XOR_COLOR ? *byte : *byte & ~bit;

            *byte = (uint8_t)(kept ^ (color >> plane & 1 ? bit : 0));
        }
    }
}

uint8_t uc_bios_get_pixel(int x, int y)
{
    int color = 0;

    if (in_mode_13h())
        return uc_vga_read(&uc_host.card, offset_of(x, y));
    for (int plane = 0; plane < 4; plane++)
        color |= (uc_vga_peek(&uc_host.card, plane, offset_of(x, y)) >> (7 - x % 8) & 1) << plane;
    return (uint8_t)color;
}

void uc_bios_put_glyph(int column, int row, uint8_t character, uint8_t color)
{
    int height = uc_host.bios.data[UC_BDA_FONT_HEIGHT];
    uint8_t paper = in_mode_13h() ? 0 : color & XOR_COLOR;

    for (int y = 0; y < height && uc_bios_graphics(); y++) {
        uint8_t bits = uc_rom_glyph_row(character, (unsigned)y, (unsigned)height);

        for (int x = 0; x < 8; x++)
            uc_bios_put_pixel(column * 8 + x, row * height + y, bits << x & 0x80 ? color : paper);
    }
}

static void scroll_up(void)
{
    uc_vga *card = &uc_host.card;
    size_t row = (size_t)pitch() * uc_host.bios.data[UC_BDA_FONT_HEIGHT];
    size_t kept = row * uc_host.bios.data[UC_BDA_LAST_ROW];

    if (!uc_bios_graphics() || kept + row >= UC_VGA_PLANE_SIZE)
        return;
    if (in_mode_13h()) {
        uc_vga_copy(card, 0, (uint16_t)row, kept);
        uc_vga_fill(card, (uint16_t)kept, 0, row);
        return;
    }
    for (int plane = 0; plane < 4; plane++)
        for (size_t at = 0; at < kept + row; at++)
            *uc_vga_byte(card, plane, at) = at < kept ? *uc_vga_byte(card, plane, at + row) : 0;
}

void uc_bios_teletype(uint8_t character, uint8_t color)
{
    int column = uc_host.bios.data[UC_BDA_CURSOR], row = uc_host.bios.data[UC_BDA_CURSOR + 1];

    switch (character) {
    case '\a': break;
    case '\b': column -= column > 0; break;
    case '\r': column = 0; break;
    case '\n': row++; break;
    default: uc_bios_put_glyph(column++, row, character, color);
    }
    if (column >= uc_host.bios.data[UC_BDA_COLUMNS]) {
        column = 0;
        row++;
    }
    if (row > uc_host.bios.data[UC_BDA_LAST_ROW]) {
        row = uc_host.bios.data[UC_BDA_LAST_ROW];
        scroll_up();
    }
    set_data_word(UC_BDA_CURSOR, word_of(row, column));
}
