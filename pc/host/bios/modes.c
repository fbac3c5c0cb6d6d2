/* Mode sets. The BIOS programs the card through its ports like anyone else, but unobserved. */
#include "pc/host/bios/services.h"

enum { KEEP_MEMORY = 0x80 };

typedef struct video_mode {
    uint8_t number, columns, rows, font_height;
    uint16_t page_size;
    uc_bios_palette palette;
    uint8_t misc, clocking, map_mask, memory_mode, gc_mode, gc_misc, ac_mode, panning;
    uint8_t crtc[25];
} video_mode;

/* clang-format off */
static const video_mode modes[] = {
    {0x03, 80, 25, 16, 0x1000, UC_PALETTE_EGA, 0x67, 0x00, 0x03, 0x02, 0x10, 0x0E, 0x0C, 0x08,
     {0x5F, 0x4F, 0x50, 0x82, 0x55, 0x81, 0xBF, 0x1F, 0x00, 0x4F, 0x0D, 0x0E, 0, 0, 0, 0,
      0x9C, 0x8E, 0x8F, 0x28, 0x1F, 0x96, 0xB9, 0xA3, 0xFF}},
    {0x0D, 40, 25, 8, 0x2000, UC_PALETTE_CGA, 0x63, 0x09, 0x0F, 0x06, 0x00, 0x05, 0x01, 0x00,
     {0x2D, 0x27, 0x28, 0x90, 0x2B, 0x80, 0xBF, 0x1F, 0x00, 0xC0, 0x00, 0x00, 0, 0, 0, 0,
      0x9C, 0x8E, 0x8F, 0x14, 0x00, 0x96, 0xB9, 0xE3, 0xFF}},
    {0x10, 80, 25, 14, 0x8000, UC_PALETTE_EGA, 0xA3, 0x01, 0x0F, 0x06, 0x00, 0x05, 0x01, 0x00,
     {0x5F, 0x4F, 0x50, 0x82, 0x54, 0x80, 0xBF, 0x1F, 0x00, 0x40, 0x00, 0x00, 0, 0, 0, 0,
      0x83, 0x85, 0x5D, 0x28, 0x0F, 0x63, 0xBA, 0xE3, 0xFF}},
    {0x12, 80, 30, 16, 0xA000, UC_PALETTE_EGA, 0xE3, 0x01, 0x0F, 0x06, 0x00, 0x05, 0x01, 0x00,
     {0x5F, 0x4F, 0x50, 0x82, 0x54, 0x80, 0x0B, 0x3E, 0x00, 0x40, 0x00, 0x00, 0, 0, 0, 0,
      0xEA, 0x8C, 0xDF, 0x28, 0x00, 0xE7, 0x04, 0xE3, 0xFF}},
    {0x13, 40, 25, 8, 0x2000, UC_PALETTE_VGA, 0x63, 0x01, 0x0F, 0x0E, 0x40, 0x05, 0x41, 0x00,
     {0x5F, 0x4F, 0x50, 0x82, 0x54, 0x80, 0xBF, 0x1F, 0x00, 0x41, 0x00, 0x00, 0, 0, 0, 0,
      0x9C, 0x8E, 0x8F, 0x28, 0x40, 0x96, 0xB9, 0xA3, 0xFF}},
};
/* clang-format on */

/* The other text modes all stand for mode 3, since none is shown. */
static const video_mode *find_mode(int number)
{
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++)
        if (modes[i].number == (number < 3 || number == 7 ? 3 : number))
            return &modes[i];
    return NULL;
}

static void write_registers(uint16_t port, uint8_t first, const uint8_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uc_vga_out(&uc_host.card, port, (uint8_t)(first + i));
        uc_vga_out(&uc_host.card, (uint16_t)(port + 1), values[i]);
    }
}

void uc_bios_set_attribute(uint8_t index, uint8_t value)
{
    uc_vga_in(&uc_host.card, UC_INPUT_STATUS, 0);
    uc_vga_out(&uc_host.card, UC_AC_INDEX, index & 0x1F);
    uc_vga_out(&uc_host.card, UC_AC_INDEX, value);
    uc_vga_out(&uc_host.card, UC_AC_INDEX, UC_AC_SHOW);
    uc_vga_in(&uc_host.card, UC_INPUT_STATUS, 0);
}

/* Where each of the 16 colours is in the mode's palette. */
static uint8_t attribute(uc_bios_palette palette, uint8_t color)
{
    switch (palette) {
    case UC_PALETTE_CGA: return color < 8 ? color : color + 0x08;
    case UC_PALETTE_EGA: return color == 6 ? 0x14 : color < 8 ? color : color + 0x30;
    default: return color;
    }
}

static void program(const video_mode *mode)
{
    const uint8_t unlocked = 0;
    const uint8_t sc[] = {0x03, mode->clocking, mode->map_mask, 0, mode->memory_mode};
    const uint8_t gc[] = {0, 0, 0, 0, 0, mode->gc_mode, mode->gc_misc, 0x0F, 0xFF};
    const uint8_t ac[] = {mode->ac_mode, 0, 0x0F, mode->panning, 0};

    uc_vga_out(&uc_host.card, UC_MISC_OUTPUT, mode->misc);
    write_registers(UC_SC_INDEX, 0, sc, sizeof sc);
    write_registers(UC_GC_INDEX, 0, gc, sizeof gc);
    write_registers(UC_CRTC_INDEX, UC_CRTC_V_SYNC_END, &unlocked, 1);
    write_registers(UC_CRTC_INDEX, 0, mode->crtc, sizeof mode->crtc);
    for (uint8_t color = 0; color < 16; color++)
        uc_bios_set_attribute(color, attribute(mode->palette, color));
    for (size_t i = 0; i < sizeof ac; i++)
        uc_bios_set_attribute((uint8_t)(UC_AC_MODE + i), ac[i]);
    uc_bios_load_palette(mode->palette);
    uc_vga_park_beam(&uc_host.card);
}

/* Text mode is never shown, but what it leaves behind is the rubbish that a program sees if it
 * unchains without clearing: grey blanks in planes 0 and 1, and the font in plane 2. */
static void clear_text(void)
{
    uc_vga *card = &uc_host.card;

    for (size_t address = 0; address < 0x8000; address += 2) {
        *uc_vga_byte(card, 0, address) = ' ';
        *uc_vga_byte(card, 1, address) = 0x07;
    }
    for (int glyph = 0; glyph < 256; glyph++)
        for (int line = 0; line < 16; line++)
            *uc_vga_byte(card, 2, (size_t)glyph * 32 + (size_t)line) = uc_font[glyph][line / 2];
}

void uc_bios_load_mode(uint8_t mode)
{
    const video_mode *found = find_mode(mode & ~KEEP_MEMORY);

    program(found);
    if (!(mode & KEEP_MEMORY) && uc_vga_graphics(&uc_host.card))
        uc_vga_fill(&uc_host.card, 0, 0, UC_VGA_PLANE_SIZE);
    else if (!(mode & KEEP_MEMORY))
        clear_text();
    uc_host.bios.data[UC_BDA_MODE] = found->number;
    uc_host.bios.data[UC_BDA_LAST_ROW] = found->rows - 1;
    uc_host.bios.data[UC_BDA_FONT_HEIGHT] = found->font_height;
    uc_host.bios.data[UC_BDA_PAGE] = 0;
    set_data_word(UC_BDA_COLUMNS, found->columns);
    set_data_word(UC_BDA_PAGE_SIZE, found->page_size);
    set_data_word(UC_BDA_CURSOR, 0);
    set_data_word(UC_BDA_CRTC_PORT, UC_CRTC_INDEX);
    uc_bios_mouse_mode_set();
}

bool uc_bios_graphics(void)
{
    return uc_host.bios.data[UC_BDA_MODE] > 0x03;
}

/* A real mode set takes a frame or more. Ours lets the old mode's last drawing be seen, and starts
 * the new one between frames. */
void uc_bios_mode(uint8_t mode)
{
    uc_host_spend(UC_COST_BIOS);
    if (!find_mode(mode & ~KEEP_MEMORY)) {
        uc_host_notice("video mode %02Xh is not modelled; the modes are 3, 0Dh, 10h, 12h and 13h",
                       mode & ~KEEP_MEMORY);
        return;
    }
    UC_NOTIFY(mode_set, ());
    if (uc_vga_graphics(&uc_host.card))
        uc_host_show_frame();
    while (!uc_host.card.beam.synced)
        uc_host_idle();
    uc_bios_load_mode(mode);
}
