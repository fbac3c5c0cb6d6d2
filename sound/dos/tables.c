/* What mix.asm looks up, since a 386 takes up to 22 clocks to multiply. */
#include "sound/mixer.h"

#include <string.h>

extern int16_t uc_mix_terms[UC_VOLUME_MAX + 1][256];
extern uint8_t uc_mix_bytes[0x2000]; /* by a sum's top 13 bits */

int16_t uc_mix_terms[UC_VOLUME_MAX + 1][256];
uint8_t uc_mix_bytes[0x2000];

void uc_mix_make_terms(int volume);

/* All of them at once would take a slow PC three frames, so mix.asm asks for each row of terms as
 * it first needs it. A row that has been made begins with a negative term. */
void uc_mix_make_terms(int volume)
{
    for (int sample = 0; sample < 256; sample++)
        uc_mix_terms[volume][sample] = uc_mix_term(sample, volume);
}

void uc_mix_prepare(void)
{
    memset(uc_mix_bytes, 255, sizeof uc_mix_bytes / 2);
    for (int sum = -2048; sum < 2048; sum += 8)
        uc_mix_bytes[(uint16_t)sum >> 3] = uc_mix_byte(sum);
}
