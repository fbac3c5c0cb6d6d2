/* INT 10h. */
#include "pc/host/bios/services.h"
#include "pc/rom.h"

#include <string.h>

/* The program chose these values, so observers hear of them. */
static void set_color(uint8_t index, const uint8_t rgb[3])
{
    uc_vga_out(&uc_host.card, UC_DAC_WRITE_INDEX, index);
    for (int channel = 0; channel < 3; channel++) {
        UC_NOTIFY(out, (UC_DAC_DATA, rgb[channel], 1));
        uc_vga_out(&uc_host.card, UC_DAC_DATA, rgb[channel]);
    }
}

static bool palette_function(uc_regs *r)
{
    const uc_vga *card = &uc_host.card;
    const uint8_t *color = card->dac.color[low(r->bx)];
    uint8_t *block;

    switch (low(r->ax)) {
    case 0x00: uc_bios_set_attribute(low(r->bx), high(r->bx)); break;
    case 0x01: uc_bios_set_attribute(UC_AC_OVERSCAN, high(r->bx)); break;
    case 0x02:
        block = uc_bios_take_buffer(17);
        for (uint8_t i = 0; i < 17; i++)
            uc_bios_set_attribute(i < 16 ? i : UC_AC_OVERSCAN, block[i]);
        break;
    case 0x03: break; /* blinking, which only text has */
    case 0x07: r->bx = word_of(card->ac[low(r->bx) % sizeof card->ac], r->bx); break;
    case 0x10:
        set_color(low(r->bx), (const uint8_t[]){high(r->dx), high(r->cx), low(r->cx)});
        break;
    case 0x12:
        block = uc_bios_take_buffer(3u * r->cx);
        for (int i = 0; i < r->cx; i++)
            set_color((uint8_t)(r->bx + i), block + 3 * i);
        break;
    case 0x15:
        r->dx = word_of(color[0], r->dx);
        r->cx = word_of(color[1], color[2]);
        break;
    case 0x17:
        block = uc_bios_take_buffer(3u * r->cx);
        for (int i = 0; i < r->cx; i++)
            memcpy(block + 3 * i, card->dac.color[(uint8_t)(r->bx + i)], 3);
        break;
    default: return false;
    }
    return true;
}

/* BH says which. The 9-dot fonts differ from these in no glyph, so they have no list of changes. */
static bool font_address(uc_regs *r)
{
    const int height = uc_host.bios.data[UC_BDA_FONT_HEIGHT], upper_half = UC_ROM_FONT_8 + 128 * 8;
    const int current = height == 8    ? UC_ROM_FONT_8
                        : height == 14 ? UC_ROM_FONT_14
                                       : UC_ROM_FONT_16;
    const int empty_list = UC_ROM_FONT_8; /* a zero */
    const int fonts[] = {upper_half, current,    UC_ROM_FONT_14, UC_ROM_FONT_8,
                         upper_half, empty_list, UC_ROM_FONT_16, empty_list};

    if (low(r->ax) != 0x30 || high(r->bx) >= sizeof fonts / sizeof *fonts)
        return false;
    r->es = UC_ROM_SEGMENT;
    r->bp = (uint16_t)fonts[high(r->bx)];
    r->cx = uc_host.bios.data[UC_BDA_FONT_HEIGHT];
    r->dx = uc_host.bios.data[UC_BDA_LAST_ROW];
    return true;
}

static void repeat_glyph(const uc_regs *r)
{
    for (int i = 0;
         i < r->cx && uc_host.bios.data[UC_BDA_CURSOR] + i < uc_host.bios.data[UC_BDA_COLUMNS]; i++)
        uc_bios_put_glyph(uc_host.bios.data[UC_BDA_CURSOR] + i,
                          uc_host.bios.data[UC_BDA_CURSOR + 1], low(r->ax), low(r->bx));
}

bool uc_bios_video(uc_regs *r)
{
    switch (high(r->ax)) {
    case 0x00: uc_bios_mode(low(r->ax)); break;
    case 0x01: break; /* the cursor's shape, which only text has */
    case 0x02: set_data_word(UC_BDA_CURSOR, r->dx); break;
    case 0x03:
        r->cx = 0x0607;
        r->dx = data_word(UC_BDA_CURSOR);
        break;
    case 0x09:
    case 0x0A: repeat_glyph(r); break;
    case 0x0C: uc_bios_put_pixel(r->cx, r->dx, low(r->ax)); break;
    case 0x0D: r->ax = word_of(high(r->ax), uc_bios_get_pixel(r->cx, r->dx)); break;
    case 0x0E: uc_bios_teletype(low(r->ax), low(r->bx)); break;
    case 0x0F:
        r->ax = word_of(uc_host.bios.data[UC_BDA_COLUMNS], uc_host.bios.data[UC_BDA_MODE]);
        r->bx = word_of(uc_host.bios.data[UC_BDA_PAGE], r->bx);
        break;
    case 0x10: return palette_function(r);
    case 0x11: return font_address(r);
    case 0x12: /* how programs ask for an EGA or better: colour, 256 KB */
        if (low(r->bx) != 0x10)
            return false;
        r->bx = 0x0003;
        break;
    case 0x1A: /* and for a VGA: one with a colour monitor */
        r->ax = word_of(high(r->ax), 0x1A);
        r->bx = 0x0008;
        break;
    default: return false;
    }
    return true;
}
