#include <unchain/unchain.h>

int main(void)
{
    uc_bios_mode(0x13);
    uc_vram_write(100 * 320 + 160, 15); /* A000:7DA0, the middle of the screen */

    while (uc_key_next() == UC_KEY_NONE)
        uc_wait_retrace();
    return 0;
}
