#include "inspect/registers.h"
#include "inspect/raster.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct listing {
    uc_register_row *next;
    const uint8_t *chip;
} listing;

static void heading(listing *list, const char *name, const uint8_t *chip)
{
    *list->next++ = (uc_register_row){.name = name, .heading = true};
    list->chip = chip;
}

__attribute__((format(printf, 4, 5))) static void row(listing *list, int index, const char *name,
                                                      const char *format, ...)
{
    va_list arguments;

    *list->next = (uc_register_row){name, false, index, list->chip[index < 0 ? 0 : index], ""};
    va_start(arguments, format);
    vsnprintf(list->next->meaning, sizeof list->next->meaning, format, arguments);
    va_end(arguments);
    list->next++;
}

static const char *planes(int bits)
{
    static const char *const names[16] = {
        "no planes",  "plane 0",      "plane 1",      "planes 0 1", "plane 2",    "planes 0 2",
        "planes 1 2", "planes 0 1 2", "plane 3",      "planes 0 3", "planes 1 3", "planes 0 1 3",
        "planes 2 3", "planes 0 2 3", "planes 1 2 3", "all planes"};

    return names[bits & 0x0F];
}

static void describe_general(listing *list, const uc_vga *card)
{
    heading(list, "General", &card->misc);
    row(list, -1, "Misc output", "%s MHz clock", card->misc & 0x04 ? "28.3" : "25.2");
    list->chip = &card->dac.mask;
    row(list, -1, "PEL mask", "%s",
        card->dac.mask == 0xFF ? "all 256 colours" : "hides index bits");
}

static void describe_sequencer(listing *list, const uc_vga *card)
{
    const uint8_t *sc = card->sc;

    heading(list, "Sequencer, 3C4", sc);
    row(list, UC_SC_RESET, "Reset", "%s", (sc[UC_SC_RESET] & 3) == 3 ? "running" : "stopped");
    row(list, UC_SC_CLOCKING, "Clocking", "%d dots, screen %s", sc[UC_SC_CLOCKING] & 1 ? 8 : 9,
        sc[UC_SC_CLOCKING] & 0x20 ? "OFF" : "on");
    row(list, UC_SC_MAP_MASK, "Map mask", "writes %s", planes(sc[UC_SC_MAP_MASK]));
    row(list, UC_SC_CHARACTER_MAP, "Character map", "for text");
    row(list, UC_SC_MEMORY_MODE, "Memory mode", "%s",
        uc_vga_chained(card)           ? "chain-4"
        : sc[UC_SC_MEMORY_MODE] & 0x04 ? "unchained"
                                       : "odd/even");
}

static void describe_graphics(listing *list, const uc_vga *card)
{
    static const char *const operations[] = {"copy", "AND", "OR", "XOR"};
    static const char *const windows[] = {"A000", "A000", "B000", "B800"};
    const uint8_t *gc = card->gc;

    heading(list, "Graphics controller, 3CE", gc);
    row(list, UC_GC_SET_RESET, "Set/reset", "colour %d", gc[UC_GC_SET_RESET] & 0x0F);
    row(list, UC_GC_ENABLE_SET_RESET, "Enable s/r", "%s", planes(gc[UC_GC_ENABLE_SET_RESET]));
    row(list, UC_GC_COLOR_COMPARE, "Colour compare", "colour %d", gc[UC_GC_COLOR_COMPARE] & 0x0F);
    row(list, UC_GC_DATA_ROTATE, "Data rotate", "by %d, then %s", gc[UC_GC_DATA_ROTATE] & 7,
        operations[gc[UC_GC_DATA_ROTATE] >> 3 & 3]);
    row(list, UC_GC_READ_MAP, "Read map", "reads plane %d", gc[UC_GC_READ_MAP] & 3);
    row(list, UC_GC_MODE, "Mode", "write %d, read %d", gc[UC_GC_MODE] & 3, gc[UC_GC_MODE] >> 3 & 1);
    row(list, UC_GC_MISC, "Miscellaneous", "%s at %s", uc_vga_graphics(card) ? "graphics" : "text",
        windows[gc[UC_GC_MISC] >> 2 & 3]);
    row(list, UC_GC_COLOR_DONT_CARE, "Don't care", "tests %s", planes(gc[UC_GC_COLOR_DONT_CARE]));
    row(list, UC_GC_BIT_MASK, "Bit mask", "%s",
        gc[UC_GC_BIT_MASK] == 0xFF ? "data only"
        : gc[UC_GC_BIT_MASK] == 0  ? "latches only"
                                   : "data and latches");
}

static void describe_attributes(listing *list, const uc_vga *card, const uc_raster *raster)
{
    const uint8_t *ac = card->ac;

    heading(list, "Attribute controller, 3C0", ac);
    row(list, UC_AC_MODE, "Mode", "%d colours%s", raster->cell_pixels == 4 ? 256 : 16,
        card->ac_index & UC_AC_SHOW ? "" : ", BLANK");
    row(list, UC_AC_OVERSCAN, "Overscan", "border colour %d", ac[UC_AC_OVERSCAN]);
    row(list, UC_AC_PLANE_ENABLE, "Plane enable", "shows %s", planes(ac[UC_AC_PLANE_ENABLE]));
    row(list, UC_AC_PEL_PANNING, "PEL panning", "%d left",
        (ac[UC_AC_PEL_PANNING] & 7) * raster->cell_pixels / 8);
    row(list, UC_AC_COLOR_SELECT, "Colour select", "bank %d", ac[UC_AC_COLOR_SELECT] >> 2 & 3);
}

static void describe_horizontal(listing *list, const uc_vga *card)
{
    const uint8_t *crtc = card->crtc;

    row(list, UC_CRTC_H_TOTAL, "H total", "lines at %.1f kHz", 1e9 / card->timing.line_time);
    row(list, UC_CRTC_H_DISPLAY_END, "H display end", "%d pixels", card->timing.width);
    row(list, UC_CRTC_H_BLANK_START, "H blank start", "character %d", crtc[UC_CRTC_H_BLANK_START]);
    row(list, UC_CRTC_H_BLANK_END, "H blank end", "low bits %d", crtc[UC_CRTC_H_BLANK_END] & 0x1F);
    row(list, UC_CRTC_H_SYNC_START, "H sync start", "character %d", crtc[UC_CRTC_H_SYNC_START]);
    row(list, UC_CRTC_H_SYNC_END, "H sync end", "low bits %d", crtc[UC_CRTC_H_SYNC_END] & 0x1F);
}

static void describe_crtc(listing *list, const uc_vga *card, const uc_raster *raster)
{
    static const char *const addressing[] = {"byte", "word", "doubleword"};
    const uc_vga_timing *timing = &card->timing;
    const uint8_t *crtc = card->crtc;
    int blank_line = crtc[UC_CRTC_V_BLANK_START] | (crtc[UC_CRTC_OVERFLOW] & 0x08) << 5 |
                     (crtc[UC_CRTC_MAX_SCAN_LINE] & 0x20) << 4;

    heading(list, "CRT controller, 3D4", crtc);
    describe_horizontal(list, card);
    row(list, UC_CRTC_V_TOTAL, "V total", "%d lines, %.1f Hz", timing->total_lines,
        1 / uc_frame_seconds(card));
    row(list, UC_CRTC_OVERFLOW, "Overflow", "top bits of V");
    row(list, UC_CRTC_PRESET_ROW, "Preset row", "skips %d lines", crtc[UC_CRTC_PRESET_ROW] & 0x1F);
    row(list, UC_CRTC_MAX_SCAN_LINE, "Max scan line", "lines a row: %d", timing->lines_per_row);
    row(list, UC_CRTC_CURSOR_START, "Cursor start", "for text");
    row(list, UC_CRTC_CURSOR_END, "Cursor end", "for text");
    row(list, UC_CRTC_START_HIGH, "Start high", "next from %04X", uc_next_start(card));
    row(list, UC_CRTC_START_LOW, "Start low", "now from %04X", raster->start);
    row(list, UC_CRTC_CURSOR_HIGH, "Cursor high", "for text");
    row(list, UC_CRTC_CURSOR_LOW, "Cursor low", "for text");
    row(list, UC_CRTC_V_SYNC_START, "V sync start", "line %d", timing->sync_line);
    row(list, UC_CRTC_V_SYNC_END, "V sync end", "00 to 07 %s",
        crtc[UC_CRTC_V_SYNC_END] & 0x80 ? "locked" : "unlocked");
    row(list, UC_CRTC_V_DISPLAY_END, "V display end", "%d lines shown", timing->shown_lines);
    row(list, UC_CRTC_OFFSET, "Offset", "%d bytes a row", raster->pitch << raster->shift);
    row(list, UC_CRTC_UNDERLINE, "Underline", "doubleword %s", raster->shift == 2 ? "on" : "off");
    row(list, UC_CRTC_V_BLANK_START, "V blank start", "line %d", blank_line);
    row(list, UC_CRTC_V_BLANK_END, "V blank end", "low bits %d", crtc[UC_CRTC_V_BLANK_END]);
    row(list, UC_CRTC_MODE, "Mode", "%s steps", addressing[raster->shift]);
    if (raster->split_rows)
        row(list, UC_CRTC_LINE_COMPARE, "Line compare", "split at row %d", raster->rows);
    else
        row(list, UC_CRTC_LINE_COMPARE, "Line compare", "no split");
}

void uc_describe_registers(const uc_vga *card, uc_register_row rows[UC_REGISTER_ROWS])
{
    uc_raster raster = uc_raster_of(card);
    listing list = {rows, NULL};

    describe_general(&list, card);
    describe_sequencer(&list, card);
    describe_graphics(&list, card);
    describe_attributes(&list, card, &raster);
    describe_crtc(&list, card, &raster);
    assert(list.next == rows + UC_REGISTER_ROWS);
}
