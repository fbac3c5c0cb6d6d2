/* Small register programs, on which the card and DOSBox must agree to the pixel. */
#include "card.h"

enum { PAGE = 200 * PITCH, MODE_256 = 0x40, READ_MODE_1 = 0x08 };

/* Draws on a hidden page, a row for each mix of registers and a byte for each value, over latches
 * loaded from elsewhere. */
static void sweep_write_mode(int mode)
{
    uint32_t seed = 7;

    open_on_noise();
    gc(UC_GC_MODE, MODE_256 | mode);
    for (int row = 0; row < 200; row++) {
        gc(UC_GC_DATA_ROTATE, row & 0x1F); /* every rotation with every operation */
        gc(UC_GC_SET_RESET, next_random(&seed) & 0x0F);
        gc(UC_GC_ENABLE_SET_RESET, next_random(&seed) & 0x0F);
        gc(UC_GC_BIT_MASK, row < 32 ? 0xFF : next_random(&seed) & 0xFF);
        sc(UC_SC_MAP_MASK, row < 64 ? 0x0F : next_random(&seed) & 0x0F);
        for (int at = row * PITCH; at < (row + 1) * PITCH; at++) {
            uc_vram_read((uint16_t)at);
            uc_vram_write((uint16_t)(PAGE + at), (uint8_t)next_random(&seed));
        }
    }
    set_start(PAGE);
    wait_frames(3);
}

static void write_mode_0(void)
{
    sweep_write_mode(0);
}

static void write_mode_1(void)
{
    sweep_write_mode(1);
}

static void write_mode_2(void)
{
    sweep_write_mode(2);
}

static void write_mode_3(void)
{
    sweep_write_mode(3);
}

/* What each read returns becomes four pixels. */
static void read_modes(void)
{
    open_on_noise();
    for (int row = 0; row < 200; row++) {
        gc(UC_GC_MODE, row < 8 ? MODE_256 : MODE_256 | READ_MODE_1);
        gc(UC_GC_READ_MAP, row & 3);
        gc(UC_GC_COLOR_COMPARE, row / 16);
        gc(UC_GC_COLOR_DONT_CARE, row % 16);
        for (int at = row * PITCH; at < (row + 1) * PITCH; at++)
            uc_vram_write((uint16_t)(PAGE + at), uc_vram_read((uint16_t)at));
    }
    set_start(PAGE);
    wait_frames(3);
}

/* Abrash's way, with a bit mask of zero; Wolfenstein's, in write mode 1; and a pattern fill. */
static void latch_copies(void)
{
    open_on_noise();
    gc(UC_GC_BIT_MASK, 0);
    uc_vram_copy(PAGE, 3 * PAGE + 5, 60 * PITCH);
    gc(UC_GC_BIT_MASK, 0xFF);
    gc(UC_GC_MODE, MODE_256 | 1);
    sc(UC_SC_MAP_MASK, 0x0B);
    uc_vram_copy(PAGE + 60 * PITCH, 2 * PAGE, 60 * PITCH);
    sc(UC_SC_MAP_MASK, 0x0F);
    uc_vram_copy(PAGE + 120 * PITCH + 3, PAGE + 120 * PITCH, 30 * PITCH); /* onto itself */
    uc_vram_read(123);
    uc_vram_fill(PAGE + 160 * PITCH + 1, 0, 30 * PITCH);
    set_start(PAGE);
    wait_frames(3);
}

/* A pixel a frame, down and across a page that is wider than the picture. */
static void scroll(int frames)
{
    crtc(UC_CRTC_OFFSET, 64);
    for (int x = 0; x < frames; x++) {
        uc_wait_display();
        set_start((uint16_t)(0x3000 + x * 128 + x / 4));
        uc_wait_retrace();
        ac(UC_AC_PEL_PANNING, x % 4 * 2);
    }
    wait_frames(2);
}

static void panning(void)
{
    open_on_noise();
    scroll(12);
}

static void split_at(int line)
{
    crtc(UC_CRTC_LINE_COMPARE, line & 0xFF);
    crtc(UC_CRTC_OVERFLOW, 0x0F | (line >> 4 & 0x10));
    crtc(UC_CRTC_MAX_SCAN_LINE, 0x01);
}

static void split_screen(void)
{
    open_on_noise();
    set_start(PAGE);
    for (int line = 399; line > 0; line -= 44) {
        uc_wait_retrace();
        split_at(line);
    }
    uc_wait_retrace();
    split_at(299);
    scroll(6); /* the panel pans too */
    ac(UC_AC_MODE, 0x61);
    scroll(6); /* and now stays put */
}

static void chained(void)
{
    uint32_t seed = 3;

    uc_bios_mode(0x13);
    for (uint32_t at = 0; at < 64000; at++)
        uc_vram_write((uint16_t)at, (uint8_t)(at < 256 ? at : next_random(&seed)));
    wait_frames(3); /* in the BIOS's own palette */
    uc_out(UC_PEL_MASK, 0x3B);
    wait_frames(2);
}

static void sixteen_colors(void)
{
    static const uint8_t modes[] = {0x0D, 0x10, 0x12};

    for (size_t i = 0; i < sizeof modes; i++) {
        uc_bios_mode(modes[i]);
        fill_with_noise(modes[i]);
        wait_frames(2);
        ac(UC_AC_PEL_PANNING, 5);
        wait_frames(2);
    }
}

/* Mode X from its table, well after the BIOS has set mode 13h. */
static void mode_x(void)
{
    static const uint8_t table[][2] = {{0x11, 0x2C}, {0x06, 0x0D}, {0x07, 0x3E}, {0x10, 0xEA},
                                       {0x12, 0xDF}, {0x15, 0xE7}, {0x16, 0x06}, {0x11, 0xAC}};

    open_on_noise();
    sc(UC_SC_RESET, 1);
    uc_out(UC_MISC_OUTPUT, 0xE3);
    sc(UC_SC_RESET, 3);
    for (size_t i = 0; i < sizeof table / sizeof table[0]; i++)
        crtc(table[i][0], table[i][1]);
    wait_frames(10);
}

/* Colour 0 changes every ten rows, and the bars move a row a frame. */
static void copper_bars(void)
{
    uc_bios_mode(0x13);
    uc_vram_fill(100 * 320, 9, 5 * 320);
    uc_wait_retrace();
    for (int frame = 0; frame < 12; frame++) {
        set_color(0, 0, 0, 0);
        uc_interrupts_off();
        uc_wait_lines(2 + 2 * frame);
        for (int bar = 1; bar < 16; bar++) {
            set_color(0, 4 * bar + 1, 63 - 3 * bar, frame);
            uc_wait_lines(20);
        }
        uc_interrupts_on();
        uc_wait_retrace();
    }
}

int main(int argc, char **argv)
{
    static const act acts[] = {
        {"write-mode-0", write_mode_0},
        {"write-mode-1", write_mode_1},
        {"write-mode-2", write_mode_2},
        {"write-mode-3", write_mode_3},
        {"read-modes", read_modes},
        {"latch-copies", latch_copies},
        {"panning", panning},
        {"split-screen", split_screen},
        {"chained", chained},
        {"sixteen-colors", sixteen_colors},
        {"mode-x", mode_x},
        {"copper-bars", copper_bars},
        {NULL, NULL},
    };

    return play_act(acts, argc, argv);
}
