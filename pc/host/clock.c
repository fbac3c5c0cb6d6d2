/* The virtual clock, and the two things that hang on it: scan lines and the devices. */
#include "pc/host/audio/audio.h"
#include "pc/host/devices/device.h"
#include "pc/host/parts.h"

struct uc_host uc_host;

static void end_frame(void)
{
    const uc_picture *picture = &uc_host.card.picture;

    uc_host.frame++;
    uc_audio_catch_up();
    uc_recording_frame();
    uc_capture_frame(picture);
    UC_NOTIFY(frame, (picture));
    uc_host_mind_the_end();
    uc_input_play_script();
    if (!uc_host.options.headless)
        uc_window_frame(picture);
}

static void next_line(void)
{
    bool retrace = uc_vga_next_line(&uc_host.card);

    uc_host.line_start = uc_host.line_end;
    uc_host.line_end += uc_host.card.timing.line_time;
    uc_host.next_event =
        uc_host.device_due < uc_host.line_end ? uc_host.device_due : uc_host.line_end;
    if (retrace)
        end_frame();
    if (uc_host.line_device_due <= uc_host.now)
        uc_devices_happen(true);
}

/* An interrupt handler spends time too, so this re-enters itself through uc_irq_serve. */
void uc_host_run(uint64_t time)
{
    uc_host_wake();

    uint64_t until = uc_host.now + time;
    while (uc_host.next_event <= until) {
        uc_host.now = uc_host.next_event;
        if (uc_host.now == uc_host.line_end)
            next_line();
        else
            uc_devices_happen(false);
        if (uc_host.interrupts.pics[0].requested)
            uc_irq_serve();
    }
    if (uc_host.now < until)
        uc_host.now = until;
}

void uc_host_idle(void)
{
    uc_host_run(uc_host.next_event - uc_host.now);
}
