#include "pc/host/audio/audio.h"
#include "pc/host/devices/device.h"

#define SAMPLE_TIME (UC_SECOND / UC_OPL_RATE)

enum { BATCH = 256, SPEAKER_SWING = 10000, FM_BOOST = 2 }; /* the balance is DOSBox's */
enum { GATE = 1, DATA = 2 };                               /* port 61h's */

static uc_host_sound *const sound = &uc_host.sound;

static struct {
    bool listened_to;
    uint64_t sample_end;   /* of the one being made */
    uint64_t speaker_high; /* for how much of it so far */
    int32_t offset[2];     /* the mean, which no loudspeaker passes; in 256ths */
} render;

void uc_audio_begin(void)
{
    sound->caught_up = sound->hash = render.speaker_high = 0;
    render.offset[0] = render.offset[1] = 0;
    render.sample_end = SAMPLE_TIME;
    sound->used = false;
}

void uc_audio_listen(void)
{
    render.listened_to = true;
}

/* FNV-1a, a value at a time. */
void uc_audio_sent(uc_sent what)
{
    sound->used = true;
    sound->hash = (sound->hash ^ ((uint64_t)(what.kind + 1) << 32 | what.value)) * 0x100000001B3;
    UC_NOTIFY(sent, (what));
}

/* The cone is pushed while the data bit and the timer's output are both high. */
static void follow_speaker(uint64_t until)
{
    if (uc_host.speaker & DATA)
        render.speaker_high += uc_host.speaker & GATE ? uc_pit_high_time(&uc_host.timer.channels[2],
                                                                         sound->caught_up, until)
                                                      : until - sound->caught_up;
    sound->caught_up = until;
}

static int16_t to_ear(int side, int32_t level)
{
    render.offset[side] += (level * 256 - render.offset[side]) / 512; /* below 15 Hz */
    level -= render.offset[side] / 256;
    return (int16_t)(level > INT16_MAX ? INT16_MAX : level < INT16_MIN ? INT16_MIN : level);
}

static void make_sample(int16_t out[2], const int fm_gain[2], const int voice_gain[2])
{
    int32_t fm[2];

    follow_speaker(render.sample_end);
    uc_blaster_run(render.sample_end);
    uc_opl_sample(&sound->opl, fm);
    for (int side = 0; side < 2; side++) {
        const int32_t voice = uc_dsp_level(&sound->dsp, side, render.sample_end);

        out[side] =
            to_ear(side, (fm[side] * FM_BOOST * fm_gain[side] + voice * voice_gain[side]) / 256 +
                             (int32_t)(render.speaker_high * SPEAKER_SWING / SAMPLE_TIME));
    }
    render.speaker_high = 0;
    render.sample_end += SAMPLE_TIME;
}

static bool in_window(void)
{
    return sound->used && !uc_host.options.headless && !uc_host.options.no_sound;
}

static void make_batch(void)
{
    int16_t samples[BATCH][2];
    const int16_t(*made)[2] = (const int16_t(*)[2])samples;
    int fm_gain[2], voice_gain[2];
    size_t count = 0;

    for (int side = 0; side < 2; side++) {
        fm_gain[side] = uc_dsp_gain(&sound->dsp, UC_DSP_FM, side);
        voice_gain[side] = uc_dsp_gain(&sound->dsp, UC_DSP_VOICE, side);
    }
    while (count < BATCH && render.sample_end <= uc_host.now)
        make_sample(samples[count++], fm_gain, voice_gain);
    if (uc_host.options.wav)
        uc_recording_add(made, count);
    if (in_window())
        uc_player_add(made, count);
    UC_NOTIFY(heard, (made, count));
}

void uc_audio_catch_up(void)
{
    if (uc_host.options.wav || in_window() || (render.listened_to && sound->used)) {
        while (render.sample_end <= uc_host.now)
            make_batch();
        follow_speaker(uc_host.now);
    } else {
        sound->caught_up = uc_host.now;
        render.sample_end = uc_host.now + SAMPLE_TIME;
    }
    uc_blaster_run(uc_host.now);
}
