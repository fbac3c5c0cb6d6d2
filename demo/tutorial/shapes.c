#include <unchain/unchain.h>

int main(void)
{
    uc_canvas screen = uc_linear_open();
    uc_color hues[24];

    for (int ring = 0; ring < 48; ring++)
        uc_fill_circle(&screen, 160, 100, 96 - 2 * ring, (uint8_t)(32 + ring % 24));
    uc_draw_text(&screen, "Mode 13h", 4, 4, 15);

    uc_palette_get(hues, 32, 24);
    for (int shift = 0; uc_key_next() == UC_KEY_NONE; shift = (shift + 1) % 24) {
        uc_wait_retrace();
        uc_palette_cycle(hues, 32, 24, shift);
    }
    return 0;
}
