/* Port 61h: the speaker's two switches, and what shows there of the timer. */
#include "pc/host/audio/audio.h"
#include "pc/host/devices/device.h"

#define REFRESH_TIME (18 * UC_TIMER_COUNT) /* channel 1's period */

static void reset(void)
{
    uc_host.speaker = 0;
}

static uint8_t in(uint16_t port)
{
    const unsigned tone = uc_pit_output(&uc_host.timer.channels[2], uc_host.now);

    (void)port;
    return (uint8_t)(uc_host.speaker | (uc_host.now / REFRESH_TIME & 1) << 4 | tone << 5);
}

static void out(uint16_t port, uint8_t value)
{
    uc_audio_catch_up();
    if ((uc_host.speaker ^ value) & 3)
        uc_audio_sent((uc_sent){UC_SENT_SPEAKER, (uint32_t)port << 8 | (value & 3)});
    uc_host.speaker = value & 0x0F;
}

const uc_device uc_speaker_device = {.ports = {{0x61, 1}}, .in = in, .out = out, .reset = reset};
