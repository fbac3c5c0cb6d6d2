/* The sound card: a Sound Blaster 16's DSP, and its OPL3, which also answers where an AdLib did. */
#include "pc/host/audio/audio.h"
#include "pc/host/devices/device.h"

/* The program may refill its buffer unseen, so DMA never falls further behind than this. */
#define LONGEST_LAG UC_MILLISECOND

static uc_host_sound *const sound = &uc_host.sound;

static void reset(void)
{
    uc_opl_reset(&sound->opl);
    uc_dsp_reset(&sound->dsp);
}

/* The interrupt controller sees only the line's rise. */
static void raise_if_risen(uint8_t was_pending)
{
    if (sound->dsp.pending && !was_pending)
        uc_irq_raise(UC_DSP_IRQ);
}

void uc_blaster_run(uint64_t until)
{
    uc_dsp *dsp = &sound->dsp;

    while (uc_dsp_due(dsp) <= until) {
        const int32_t data = dsp->mute ? 0 : uc_dma_fetch(dsp->wide ? UC_DSP_WIDE_DMA : UC_DSP_DMA);
        const uint8_t was_pending = dsp->pending;

        if (data < 0) {
            dsp->next_at += dsp->step;
            continue;
        }
        uc_audio_sent((uc_sent){UC_SENT_SAMPLE, (uint32_t)data});
        uc_dsp_take(dsp, (uint16_t)data);
        raise_if_risen(was_pending);
    }
}

static uint8_t in(uint16_t port)
{
    if (uc_host.options.no_sound)
        return 0xFF;
    if (uc_is_opl_port(port))
        return uc_opl_in(&sound->opl, port, uc_host.now);
    uc_audio_catch_up();
    return uc_dsp_in(&sound->dsp, port);
}

static void command_dsp(uint16_t port, uint8_t value)
{
    enum { WRITE = UC_DSP_BASE + 0xC, ONE_SAMPLE = 0x10 };
    uc_dsp *dsp = &sound->dsp;
    const uint8_t was_pending = dsp->pending;

    if (port == WRITE && dsp->command_size && *dsp->command == ONE_SAMPLE)
        uc_audio_sent((uc_sent){UC_SENT_SAMPLE, value});
    if (!uc_dsp_out(dsp, port, value, uc_host.now))
        uc_host_notice("the Sound Blaster's command %02Xh is not modelled", *dsp->command);
    raise_if_risen(was_pending);
}

static void out(uint16_t port, uint8_t value)
{
    if (uc_host.options.no_sound)
        return;
    uc_audio_catch_up();
    if (!uc_is_opl_port(port)) {
        command_dsp(port, value);
        return;
    }
    if (port & 1)
        uc_audio_sent((uc_sent){UC_SENT_OPL, (uint32_t)sound->opl.index << 8 | value});
    uc_opl_out(&sound->opl, port, value, uc_host.now);
}

static uint64_t due(void)
{
    const uc_dsp *dsp = &sound->dsp;
    const uint64_t block_end = dsp->next_at + (dsp->left - 1) * dsp->step;
    const uint64_t soon = sound->caught_up + LONGEST_LAG;

    return uc_dsp_due(dsp) == UC_NEVER ? UC_NEVER : block_end < soon ? block_end : soon;
}

const uc_device uc_blaster_device = {.ports = {{UC_DSP_BASE, 16}, {UC_OPL_PORT, 4}},
                                     .irqs = 1 << UC_DSP_IRQ,
                                     .in = in,
                                     .out = out,
                                     .reset = reset,
                                     .due = due,
                                     .happen = uc_audio_catch_up,
                                     .waits_for_line = true};
