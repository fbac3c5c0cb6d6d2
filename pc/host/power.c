/* Switching the machine on and off. */
#include "pc/host/audio/audio.h"
#include "pc/host/bios/bios.h"
#include "pc/host/devices/device.h"
#include "pc/host/parts.h"
#include "pc/host/resume.h"
#include "pc/host/trace.h"

#include <stdio.h>
#include <stdlib.h>

#define FIXED_EPOCH 725846400 /* the first midnight of 1993 */

enum { GRACE_FRAMES = 140 };

static enum { OFF, RUNNING, ENDING } state;
static uint32_t frames_since_stop;

/* A program that returns has its last drawing shown, if only for a frame. */
static void power_off(void)
{
    state = ENDING;
    uc_host.interrupts.held = true; /* the program's handlers may rely on a main that has gone */
    if (!uc_host.stopped && uc_vga_graphics(&uc_host.card))
        uc_host_show_frame();
    UC_NOTIFY(exit, ());
    uc_input_end();
    uc_recording_end();
    uc_capture_end();
}

void uc_host_power_on(uc_options options)
{
    bool replayable = options.headless || options.keys || options.record;

    if (state == OFF)
        atexit(power_off);
    if (uc_host.sound.driver)
        uc_host.sound.driver->stop();
    state = RUNNING;
    uc_host.options = options;
    uc_host.epoch = replayable ? FIXED_EPOCH : time(NULL);
    uc_host.now = uc_host.line_start = 0;
    uc_host.frame = uc_host.waits = 0;
    uc_host.polling = uc_host.read_clock = false;
    uc_vga_reset(&uc_host.card);
    uc_bios_reset();
    uc_host.line_end = uc_host.card.timing.line_time;
    uc_devices_reset();
    uc_audio_begin();
    uc_recording_begin();
    uc_capture_begin();
    uc_trace_begin();
    uc_resume_begin();
    uc_input_begin();
}

void uc_host_wake(void)
{
    if (state != OFF)
        return;
    uc_host_power_on(uc_options_from_environment());
    if (uc_host.attachment)
        uc_host.attachment->wake();
}

time_t uc_host_epoch(void)
{
    uc_host_wake();
    return uc_host.epoch;
}

void uc_host_stop(void)
{
    if (uc_host.stopped)
        return;
    uc_host.stopped = true;
    if (state == RUNNING)
        exit(EXIT_SUCCESS);
}

/* Stopping runs the program's exit handlers, and one of those may wait for a key. */
void uc_host_mind_the_end(void)
{
    if (uc_host.frame == uc_host.options.frames)
        uc_host_stop();
    if (uc_host.stopped && ++frames_since_stop > GRACE_FRAMES) {
        if (state == RUNNING)
            power_off();
        uc_host_exit(EXIT_SUCCESS);
    }
}

/* Not exit(): this may be inside an exit handler, and a failed run writes no outputs. */
void uc_host_exit(int status)
{
    fflush(NULL);
    _Exit(status);
}
