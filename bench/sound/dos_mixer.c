/* dos-mixer: a second of eight looping voices at 22,222 Hz, each at its own pitch and volume, mixed
 * a tick at a time as the driver does. The peer is the same mixer over the plain C inner loops, and
 * the two must make the same bytes. */
#include <stdlib.h>
#include <string.h>

#include "bench/blit/dos_table.h"
#include "sound/mixer.h"

#define uc_mix_voice_add plain_voice_add
#define uc_mix_prepare   plain_prepare
#define uc_mix_run       plain_run
#define uc_mix_finish    plain_finish
static __attribute__((noinline)) void plain_run(int16_t *sums, unsigned count,
                                                const uint8_t *samples, uint32_t at, uint32_t step,
                                                int volume);
#include "sound/mixer.c" // NOLINT(bugprone-suspicious-include)
#include "sound/plain.c" // NOLINT(bugprone-suspicious-include)
#undef uc_mix_voice_add
#undef uc_mix_prepare
#undef uc_mix_run
#undef uc_mix_finish

enum { VOICES = 8, TICK = 152, TICKS = 146, LENGTH = 6000 };

static uint8_t samples[LENGTH];

static double time_mix(const char *name, bool plain, uint8_t *out)
{
    static const uc_sound_piece loop = {samples, LENGTH, 0};
    static int16_t sums[UC_MIX_MOST];
    uc_mix_voice voices[VOICES];

    for (uint32_t i = 0; i < VOICES; i++)
        voices[i] = (uc_mix_voice){&loop, NULL, i << 24, 0x9000 + 0x2345 * i, 20 + 6 * (int)i};

    uint32_t start = uc_clock();
    for (int tick = 0; tick < TICKS; tick++, out += TICK) {
        for (uc_mix_voice *voice = voices; voice < voices + VOICES; voice++)
            (plain ? plain_voice_add : uc_mix_voice_add)(voice, voice->volume, sums, TICK);
        (plain ? plain_finish : uc_mix_finish)(out, sums, TICK);
    }
    double time = (uc_clock() - start) * 1e6 / UC_CLOCK_HZ;
    printf("  %-8s %4.1f%% of the processor\n", name, time / 1e4);
    return time;
}

int main(void)
{
    static uint8_t ours[TICK * TICKS], theirs[TICK * TICKS];

    for (unsigned i = 0; i < LENGTH; i++)
        samples[i] = (uint8_t)(i * i >> 5);
    uc_mix_prepare();

    double peer = time_mix("plain C", true, theirs), time = time_mix("ours", false, ours);
    if (memcmp(ours, theirs, sizeof ours) != 0)
        abort();
    print_row(time, peer, "plain C");
    return 0;
}
