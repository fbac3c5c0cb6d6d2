/* What mix.asm looks up, since a 386 takes up to 22 clocks to multiply. */
#include "sound/mixer.h"

extern int16_t uc_mix_terms[UC_VOLUME_MAX + 1][256];
extern uint8_t uc_mix_bytes[0x2000]; /* by a sum's top 13 bits */

int16_t uc_mix_terms[UC_VOLUME_MAX + 1][256];
uint8_t uc_mix_bytes[0x2000];

void uc_mix_prepare(void)
{
    for (int sample = 0; sample < 256; sample++)
        for (int volume = 0; volume <= UC_VOLUME_MAX; volume++)
            uc_mix_terms[volume][sample] = uc_mix_term(sample, volume);
    for (int top = 0; top < 0x2000; top++)
        uc_mix_bytes[top] = uc_mix_byte((int16_t)(top << 3));
}
