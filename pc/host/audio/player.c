/* Samples are queued once a frame, so no other thread ever touches the machine.
 *
 * The sound card's clock and the wall's differ by up to some tenths of a percent, which in an hour
 * is seconds. So the queue steers the frames: they come a little later while it is long. We
 * resample for ourselves, since SDL 2.26 starts its phase afresh with each frame's worth, and so
 * clicks. */
#include "pc/host/audio/audio.h"

#include <SDL.h>

enum {
    QUEUE_US = 38000,    /* just after a frame has added to it; the device holds 11 ms more */
    MOST_STEER_US = 140, /* a hundredth of a frame */
    DEVICE_SAMPLES = 512,
    FADE_SAMPLES = 256
};

static struct {
    enum { CLOSED, OPEN, ABSENT } state;
    SDL_AudioDeviceID device;
    int rate, mean_us;
    int phase; /* how far the next sample is past `last`, in parts of `rate` */
    int16_t last[2], frame[8192][2];
    size_t count;
} player;

static void open_device(void)
{
    const SDL_AudioSpec wanted = {
        .freq = 48000, .format = AUDIO_S16SYS, .channels = 2, .samples = DEVICE_SAMPLES};
    SDL_AudioSpec got;

    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
        !(player.device =
              SDL_OpenAudioDevice(NULL, 0, &wanted, &got, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE))) {
        uc_host_notice("nothing can play sound here (%s), so the game is silent", SDL_GetError());
        player.state = ABSENT;
        return;
    }
    player.state = OPEN;
    player.rate = got.freq;
    SDL_PauseAudioDevice(player.device, 0);
}

static void put(const int16_t next[2])
{
    int16_t *to = player.frame[player.count];

    for (int side = 0; side < 2; side++) {
        const int64_t rise = (int64_t)(next[side] - player.last[side]) * player.phase / player.rate;

        to[side] = (int16_t)(player.last[side] + rise);
    }
    player.count += player.count + 1 < SDL_arraysize(player.frame);
}

void uc_player_add(const int16_t (*samples)[2], size_t count)
{
    if (player.state == CLOSED)
        open_device();
    for (size_t i = 0; i < count && player.state == OPEN; i++) {
        for (; player.phase < player.rate; player.phase += UC_OPL_RATE)
            put(samples[i]);
        player.phase -= player.rate;
        SDL_memcpy(player.last, samples[i], sizeof player.last);
    }
}

static int microseconds(size_t samples)
{
    return (int)(samples * 1000000 / (size_t)player.rate);
}

static int queued_us(void)
{
    return microseconds(SDL_GetQueuedAudioSize(player.device) / sizeof *player.frame);
}

/* After a gap: silence enough that this frame's samples fill the queue, and then a soft start. */
static void refill(void)
{
    static const int16_t silence[16][2];

    while (queued_us() + microseconds(player.count) < QUEUE_US)
        if (SDL_QueueAudio(player.device, silence, sizeof silence) != 0)
            break;
    for (size_t i = 0; i < 2 * SDL_min(player.count, FADE_SAMPLES); i++)
        player.frame[i / 2][i % 2] =
            (int16_t)(player.frame[i / 2][i % 2] * (int)(i / 2) / FADE_SAMPLES);
    player.mean_us = QUEUE_US;
}

int uc_player_frame(void)
{
    if (player.state != OPEN)
        return 0;
    if (queued_us() > 4 * QUEUE_US) /* the device has stalled */
        SDL_ClearQueuedAudio(player.device);
    if (queued_us() == 0)
        refill();
    SDL_QueueAudio(player.device, player.frame, (Uint32)(player.count * sizeof *player.frame));
    player.count = 0;
    player.mean_us += (queued_us() - player.mean_us) / 16;
    return SDL_clamp((player.mean_us - QUEUE_US) / 64, -MOST_STEER_US, MOST_STEER_US);
}
