/* The timer, and the program's clocks. */
#include "pc/host/audio/audio.h"
#include "pc/host/devices/device.h"

#include <SDL_timer.h>

static void reset(void)
{
    uc_pit_reset(&uc_host.timer);
}

static uint8_t in(uint16_t port)
{
    uc_host.read_clock = true;
    return uc_pit_in(&uc_host.timer, port, uc_host.now);
}

static void out(uint16_t port, uint8_t value)
{
    if (port != UC_PIT_CHANNEL_0)
        uc_audio_catch_up();
    if (port == UC_PIT_SPEAKER)
        uc_audio_sent((uc_sent){UC_SENT_SPEAKER, (uint32_t)port << 8 | value});
    if (!uc_pit_out(&uc_host.timer, port, value, uc_host.now))
        uc_host_notice(
            "timer modes 1, 4 and 5 and BCD are not modelled, and act as mode 0, binary");
}

static uint64_t due(void)
{
    return uc_host.timer.due;
}

static void happen(void)
{
    uc_irq_raise(UC_IRQ_TIMER);
    uc_pit_fire(&uc_host.timer);
}

const uc_device uc_timer_device = {.ports = {{UC_PIT_CHANNEL_0, 4}},
                                   .irqs = 1 << UC_IRQ_TIMER,
                                   .in = in,
                                   .out = out,
                                   .reset = reset,
                                   .due = due,
                                   .happen = happen};

static void read_clock(void)
{
    uc_host_spend(UC_COST_POLL);
    uc_host.read_clock = true;
}

/* As on DOS, each interrupt counts for its period, so a faster timer does not make faster ticks. */
uint32_t uc_ticks(void)
{
    read_clock();
    return (uint32_t)(uc_host.interrupts.timer_counts >> 16);
}

uint32_t uc_clock(void)
{
    read_clock();
    return (uint32_t)(uc_host.now / UC_TIMER_COUNT);
}

uint32_t uc_wall_clock(void)
{
    uint64_t count = SDL_GetPerformanceCounter(), rate = SDL_GetPerformanceFrequency();

    read_clock();
    return (uint32_t)(count / rate * UC_CLOCK_HZ + count % rate * UC_CLOCK_HZ / rate);
}
