/* The registers, and the ports that reach them. */
#include "vga/parts.h"

#include <string.h>

enum { OPEN_BUS = 0xFF, CRTC_LOCK = 0x80, LINE_COMPARE_BIT_8 = 0x10 };

void uc_vga_reset(uc_vga *card)
{
    memset(card, 0, offsetof(uc_vga, picture.rgba));
    uc_dac_reset(&card->dac);
    uc_vga_reroute(card);
    uc_vga_retime(card);
}

static void write_sequencer(uc_vga *card, uint8_t value)
{
    bool was_chained = uc_vga_chained(card);

    if (card->sc_index >= sizeof card->sc)
        return;
    card->sc[card->sc_index] = value;
    if (uc_vga_chained(card) != was_chained)
        uc_vga_rechain(card);
    if (card->sc_index == UC_SC_CLOCKING)
        uc_vga_retime(card);
    uc_vga_reroute(card);
}

static void write_graphics(uc_vga *card, uint8_t value)
{
    if (card->gc_index >= sizeof card->gc)
        return;
    card->gc[card->gc_index] = value;
    if (card->gc_index == UC_GC_MISC)
        uc_vga_retime(card);
    uc_vga_reroute(card);
}

static void write_crtc(uc_vga *card, uint8_t value)
{
    uint8_t index = card->crtc_index, writable = 0xFF;

    if (index >= sizeof card->crtc)
        return;
    if (index <= UC_CRTC_OVERFLOW && card->crtc[UC_CRTC_V_SYNC_END] & CRTC_LOCK)
        writable = index == UC_CRTC_OVERFLOW ? LINE_COMPARE_BIT_8 : 0;
    card->crtc[index] = (uint8_t)((card->crtc[index] & ~writable) | (value & writable));
    uc_vga_retime(card);
}

static void write_attribute(uc_vga *card, uint8_t value)
{
    uint8_t index = card->ac_index & 0x1F;

    if (!card->ac_wants_data) {
        card->ac_index = value & 0x3F;
    } else if (index < UC_AC_MODE) {
        if (!(card->ac_index & UC_AC_SHOW)) /* the display has the palette while it shows */
            card->ac[index] = value & 0x3F;
    } else if (index < sizeof card->ac) {
        card->ac[index] = value;
        uc_vga_retime(card);
    }
    card->ac_wants_data = !card->ac_wants_data;
}

void uc_vga_out(uc_vga *card, uint16_t port, uint8_t value)
{
    switch (port) {
    case UC_SC_INDEX: card->sc_index = value; break;
    case UC_SC_DATA: write_sequencer(card, value); break;
    case UC_GC_INDEX: card->gc_index = value & 0x0F; break;
    case UC_GC_DATA: write_graphics(card, value); break;
    case UC_CRTC_INDEX: card->crtc_index = value; break;
    case UC_CRTC_DATA: write_crtc(card, value); break;
    case UC_AC_INDEX: write_attribute(card, value); break;
    case UC_MISC_OUTPUT:
        card->misc = value;
        uc_vga_retime(card);
        break;
    case UC_PEL_MASK:
    case UC_DAC_READ_INDEX:
    case UC_DAC_WRITE_INDEX:
    case UC_DAC_DATA: uc_dac_out(&card->dac, port, value); break;
    }
}

static uint8_t indexed(const uint8_t *registers, size_t count, uint8_t index)
{
    return index < count ? registers[index] : OPEN_BUS;
}

uint8_t uc_vga_in(uc_vga *card, uint16_t port, uint32_t into_line)
{
    switch (port) {
    case UC_INPUT_STATUS: card->ac_wants_data = false; return uc_vga_status(card, into_line);
    case UC_SC_INDEX: return card->sc_index;
    case UC_SC_DATA: return indexed(card->sc, sizeof card->sc, card->sc_index);
    case UC_GC_INDEX: return card->gc_index;
    case UC_GC_DATA: return indexed(card->gc, sizeof card->gc, card->gc_index);
    case UC_CRTC_INDEX: return card->crtc_index;
    case UC_CRTC_DATA: return indexed(card->crtc, sizeof card->crtc, card->crtc_index);
    case UC_AC_INDEX: return card->ac_index;
    case UC_AC_READ: return indexed(card->ac, sizeof card->ac, card->ac_index & 0x1F);
    case UC_MISC_READ: return card->misc;
    case UC_PEL_MASK:
    case UC_DAC_READ_INDEX:
    case UC_DAC_WRITE_INDEX:
    case UC_DAC_DATA: return uc_dac_in(&card->dac, port);
    default: return OPEN_BUS;
    }
}
