#include "controls.h"

#include <unchain/unchain.h>

controls controls_from_keys(void)
{
    controls input;

    input.x = uc_key_held(UC_KEY_RIGHT) - uc_key_held(UC_KEY_LEFT);
    input.y = uc_key_held(UC_KEY_DOWN) - uc_key_held(UC_KEY_UP);
    input.fire = uc_key_held(UC_KEY_SPACE);
    return input;
}
