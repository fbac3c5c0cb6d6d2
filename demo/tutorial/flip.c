#include <unchain/unchain.h>

int main(void)
{
    uc_screen screen = uc_planar_open(UC_MODE_320X240);
    int x = 160;

    for (int angle = 0; !uc_key_held(UC_KEY_ESCAPE); angle = (angle + 2) % (UC_TURN / 2)) {
        x += 2 * (uc_key_held(UC_KEY_RIGHT) - uc_key_held(UC_KEY_LEFT));
        uc_clear(&screen.back, 1);
        uc_fill_circle(&screen.back, x, 224 - uc_sin(angle, 160), 15, 14);
        uc_planar_flip(&screen);
    }
    return 0;
}
