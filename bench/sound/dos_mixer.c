/* dos-mixer: a second of eight looping voices at 22,222 Hz, each at its own pitch and volume, mixed
 * a tick at a time as the driver does. The peer is the usual mixer in plain C, and the two must
 * agree but for rounding. */
#include <stdlib.h>

#include "bench/blit/dos_table.h"
#include "sound/mixer.h"

enum { VOICES = 8, TICK = 152, TICKS = 146, LENGTH = 6000 };

static uint8_t samples[LENGTH];
static int8_t signed_samples[LENGTH];

static void mix_plainly(uc_mix_voice *voices, uint8_t *out)
{
    const uint32_t end = (uint32_t)LENGTH << 16;
    int32_t sums[TICK] = {0};

    for (uc_mix_voice *voice = voices; voice < voices + VOICES; voice++) {
        uint32_t at = voice->at, step = voice->step;
        const int volume = voice->volume;

        for (int32_t *sum = sums; sum < sums + TICK; at -= at >= end ? end : 0) {
            uint32_t left = (end - at + step - 1) / step, room = (uint32_t)(sums + TICK - sum);

            for (int32_t *stop = sum + (left < room ? left : room); sum < stop; sum++, at += step)
                *sum += signed_samples[at >> 16] * volume;
        }
        voice->at = at;
    }
    for (int i = 0; i < TICK; i++) {
        int32_t level = (sums[i] >> 7) + 128;

        out[i] = (uint8_t)((uint32_t)level > 255 ? ~level >> 31 : level);
    }
}

static void mix(uc_mix_voice *voices, uint8_t *out)
{
    static int16_t sums[UC_MIX_MOST];

    for (uc_mix_voice *voice = voices; voice < voices + VOICES; voice++)
        uc_mix_voice_add(voice, voice->volume, sums, TICK);
    uc_mix_finish(out, sums, TICK);
}

static double time_mix(const char *name, void (*mixer)(uc_mix_voice *, uint8_t *), uint8_t *out)
{
    static const uc_sound_piece loop = {samples, LENGTH, 0};
    uc_mix_voice voices[VOICES];

    for (uint32_t i = 0; i < VOICES; i++)
        voices[i] = (uc_mix_voice){&loop, NULL, i << 24, 0x9000 + 0x2345 * i, 20 + 6 * (int)i};

    uint32_t start = uc_clock();
    for (int tick = 0; tick < TICKS; tick++, out += TICK)
        mixer(voices, out);

    double time = (uc_clock() - start) * 1e6 / UC_CLOCK_HZ;
    printf("  %-8s %4.1f%% of the processor\n", name, time / 1e4);
    return time;
}

int main(void)
{
    static uint8_t ours[TICK * TICKS], theirs[TICK * TICKS];

    for (unsigned i = 0; i < LENGTH; i++) {
        samples[i] = (uint8_t)(i * i >> 5);
        signed_samples[i] = (int8_t)(samples[i] - 128);
    }
    uc_mix_prepare();

    double peer = time_mix("plain C", mix_plainly, theirs), time = time_mix("ours", mix, ours);
    for (size_t i = 0; i < sizeof ours; i++)
        if (abs(ours[i] - theirs[i]) > 1)
            abort();
    print_row(time, peer, "plain C");
    return 0;
}
