/* Flips two pages over a panel, for ever, with a pixel that says which page it is on. */
#include <unchain/unchain.h>

static void reached_frame_3(void)
{
    uc_ticks();
}

int main(void)
{
    uc_screen screen = uc_planar_open(UC_MODE_320X240);

    uc_planar_layout(&screen, 320, 200, 40);
    uc_clear(&screen.panel, 5);
    for (int frame = 1;; frame++) {
        uc_clear(&screen.back, 1);
        uc_draw_pixel(&screen.back, 101, 50, (uint8_t)(frame % 2 ? 14 : 12)); /* [plot] */
        uc_draw_pixel(&screen.back, 105, 50, 2);
        if (frame == 3)
            reached_frame_3();
        uc_planar_flip(&screen);
    }
}
