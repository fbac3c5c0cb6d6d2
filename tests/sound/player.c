/* The window's sound, on a device of this file's own whose clock is wrong. No real time passes. */
#include "pc/host/audio/audio.h"
#include "tests/support/support.h"

#include <SDL.h>
#include <math.h>

enum { RATE = 44100, PER_FRAME = 709 };

static double queued; /* samples */
static int steepest;

int SDL_InitSubSystem(Uint32 flags)
{
    return flags == SDL_INIT_AUDIO ? 0 : -1;
}

SDL_AudioDeviceID SDL_OpenAudioDevice(const char *device, int iscapture,
                                      const SDL_AudioSpec *desired, SDL_AudioSpec *obtained,
                                      int allowed_changes)
{
    (void)device, (void)iscapture, (void)allowed_changes;
    *obtained = *desired;
    obtained->freq = RATE;
    return 1;
}

int SDL_QueueAudio(SDL_AudioDeviceID dev, const void *data, Uint32 len)
{
    static int last;
    const int16_t *samples = data;

    (void)dev;
    for (Uint32 i = 0; i < len / 2; last = samples[i], i += 2, queued++)
        steepest = MAX(steepest, ABS(samples[i] - last));
    return 0;
}

Uint32 SDL_GetQueuedAudioSize(SDL_AudioDeviceID dev)
{
    (void)dev;
    return 4 * (Uint32)queued;
}

/* Unsteered, either error would empty the queue or double it within ten seconds. */
static void the_queue_neither_empties_nor_grows_and_a_tone_has_no_step(void **state)
{
    int16_t samples[PER_FRAME][2];
    int phase = 0;

    (void)state;
    for (int frame = 0; frame < 8000; frame++) {
        for (int i = 0; i < PER_FRAME; i++, phase++)
            samples[i][0] = samples[i][1] = (int16_t)(sin(2 * G_PI * phase / 500.0) * 1e4);
        uc_player_add((const int16_t(*)[2])samples, PER_FRAME);

        const double seconds = (double)PER_FRAME / (double)UC_OPL_RATE + uc_player_frame() / 1e6;
        assert_in_range(queued, 0, RATE * 50 / 1000);
        queued -= seconds * (double)RATE * (frame < 4000 ? 1.004 : 0.996);
        assert_true(queued > 0);
    }
    /* The tone's own steepest is 142. */
    assert_in_range(steepest, 140, 145);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_queue_neither_empties_nor_grows_and_a_tone_has_no_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
