/* The mixer's inner loops, in plain C. */
#include "sound/mixer.h"

void uc_mix_prepare(void)
{
}

void uc_mix_run(int16_t *sums, unsigned count, const uint8_t *samples, uint32_t at, uint32_t step,
                int volume)
{
    for (; count; count--, sums++, at += step)
        *sums = (int16_t)(*sums + uc_mix_term(samples[(uint16_t)(at >> 16)], volume));
}

void uc_mix_finish(uint8_t *to, int16_t *sums, unsigned count)
{
    for (; count; count--) {
        *to++ = uc_mix_byte(*sums);
        *sums++ = 0;
    }
}
