/* The virtual clock, and the two things that hang on it: scan lines and the timer. */
#include "pc/host/bios/bios.h"
#include "pc/host/parts.h"

#include <SDL_timer.h>

struct uc_host uc_host;

void uc_host_reschedule(void)
{
    uint64_t timer = uc_pit_due();

    uc_host.next_event = timer < uc_host.line_end ? timer : uc_host.line_end;
}

static void end_frame(void)
{
    const uc_picture *picture = &uc_host.card.picture;

    uc_host.frame++;
    uc_capture_frame(picture);
    UC_NOTIFY(frame, (picture));
    uc_host_mind_the_end();
    uc_input_play_script();
    if (!uc_host_options.headless)
        uc_window_frame(picture);
}

static void next_line(void)
{
    bool retrace = uc_vga_next_line(&uc_host.card);

    uc_host.line_start = uc_host.line_end;
    uc_host.line_end += uc_host.card.timing.line_time;
    if (retrace)
        end_frame();
    uc_keyboard_tick();
}

/* An interrupt handler spends time too, so this re-enters itself through uc_pic_serve. */
void uc_host_run(uint64_t time)
{
    uc_host_wake();

    uint64_t until = uc_host.now + time;
    while (uc_host.next_event <= until) {
        uc_host.now = uc_host.next_event;
        if (uc_host.now == uc_host.line_end)
            next_line();
        else
            uc_pit_fire();
        uc_host_reschedule();
        uc_pic_serve();
    }
    if (uc_host.now < until)
        uc_host.now = until;
}

void uc_host_idle(void)
{
    uc_host_run(uc_host.next_event - uc_host.now);
}

uint32_t uc_ticks(void)
{
    uc_host_spend(UC_COST_POLL);
    return uc_bios_ticks_elapsed();
}

uint32_t uc_clock(void)
{
    uc_host_spend(UC_COST_POLL);
    return (uint32_t)(uc_host.now / UC_TIMER_COUNT);
}

uint32_t uc_wall_clock(void)
{
    uint64_t count = SDL_GetPerformanceCounter(), rate = SDL_GetPerformanceFrequency();

    uc_host_spend(UC_COST_POLL);
    return (uint32_t)(count / rate * UC_CLOCK_HZ + count % rate * UC_CLOCK_HZ / rate);
}
