#include "controls.h"

#include <unchain/unchain.h>

controls controls_from_keys(void)
{
    return (controls){.x = uc_key_held(UC_KEY_RIGHT) - uc_key_held(UC_KEY_LEFT),
                      .y = uc_key_held(UC_KEY_DOWN) - uc_key_held(UC_KEY_UP),
                      .fire = uc_key_held(UC_KEY_SPACE)};
}

int steer(int value, int step, int low, int high)
{
    value += step;
    return value < low ? low : value > high ? high : value;
}
