#include "sound/mixer.h"

static uint32_t end_of(const uc_sound_piece *piece)
{
    return (uint32_t)piece->size << 16;
}

void uc_mix_voice_add(uc_mix_voice *voice, int volume, int16_t *sums, unsigned count)
{
    while (voice->piece && count) {
        uint32_t left = end_of(voice->piece) - voice->at;
        unsigned run = count;

        if (voice->step * count > left)
            run = (unsigned)((left + voice->step - 1) / voice->step);
        if (volume)
            uc_mix_run(sums, run, voice->piece->bytes, voice->at, voice->step, volume);
        voice->at += voice->step * run;
        sums += run;
        count -= run;
        while (voice->piece && voice->at >= end_of(voice->piece)) {
            const uc_sound_piece *done = voice->piece;

            voice->at -= end_of(done);
            voice->piece = done->next == UC_LAST_PIECE ? voice->again : done + done->next;
        }
    }
}
