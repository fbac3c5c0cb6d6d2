/* pc/audio.h. The tick comes from the timer's IRQ, which is hurried for it. */
#include "pc/dos/machine.h"

#include "pc/audio.h"

#include <stdlib.h>

/* In counts of the clock. A monitor shows from 48 to 80 frames a second. */
#define SHORTEST_FRAME (UC_CLOCK_HZ / 80)
#define LONGEST_FRAME  (UC_CLOCK_HZ / 48)
enum { BLANK_LENGTH = 1400, LEAST_GUARD = 1200, MOST_GUARD = UC_AUDIO_TICK - BLANK_LENGTH - 300 };

static const uc_audio_driver *driver;
static uint32_t last_tick, last_sync;
static uint16_t frame_time, guard = LEAST_GUARD;

static void note_sync(void)
{
    uint32_t now = uc_clock();

    if (now - last_sync >= SHORTEST_FRAME && now - last_sync <= LONGEST_FRAME)
        frame_time = (uint16_t)(now - last_sync);
    last_sync = now;
}

/* The sync lasts 64 microseconds, so a game that is kept from looking then loses a whole frame. The
 * next one is foretold by the remainder, or one that was missed would lead to many more. The
 * blank after it is spared too, since that is all the time that a game has to write its palette. */
static bool would_hide_sync(uint32_t now)
{
    return frame_time && (now - last_sync + guard) % frame_time < (uint32_t)guard + BLANK_LENGTH;
}

/* The guard is twice the longest of the recent ticks. It is less than a tick's period, so two in a
 * row are never left out. */
static void on_timer(void)
{
    uint32_t now = uc_clock(), elapsed = now - last_tick, needed;

    if (elapsed < UC_AUDIO_TICK / 2 || would_hide_sync(now))
        return;
    last_tick = now;
    driver->tick(elapsed < UINT16_MAX ? (uint16_t)elapsed : UINT16_MAX);
    elapsed = uc_clock() - now;
    uc_probe_ticked(elapsed);
    needed = 2 * elapsed + LEAST_GUARD;
    guard -= guard / 256;
    if (needed > guard)
        guard = needed < MOST_GUARD ? (uint16_t)needed : MOST_GUARD;
}

void uc_audio_start(const uc_audio_driver *new_driver)
{
    static uc_dos_sound hooks = {on_timer, note_sync, NULL};
    bool were_on = uc_interrupts_hold();

    driver = new_driver;
    hooks.stop = driver->stop;
    uc_dos_sound_hooks = &hooks;
    last_tick = uc_clock();
    uc_timer_hurry(UC_AUDIO_TICK);
    uc_interrupts_resume(were_on);
}

bool uc_audio_hold(void)
{
    return uc_interrupts_hold();
}

void uc_audio_resume(bool held)
{
    uc_interrupts_resume(held);
}

uint8_t uc_audio_in(uint16_t port)
{
    return uc_port_in(port);
}

void uc_audio_out(uint16_t port, uint8_t value)
{
    uc_port_out(port, value);
}

const char *uc_audio_settings(void)
{
    return getenv("BLASTER");
}

/* Twice the size has a part that is aligned to its size, and so lies in one page. */
uint8_t *uc_audio_buffer(uint32_t *address)
{
    uc_regs regs = {0};

    regs.ax = 0x4800;
    regs.bx = 2 * UC_AUDIO_BUFFER_SIZE / 16;
    uc_bare_interrupt(0x21, &regs);
    if (regs.flags & 1)
        return NULL;
    *address = (regs.ax * 16UL + UC_AUDIO_BUFFER_SIZE - 1) & ~(UC_AUDIO_BUFFER_SIZE - 1UL);
    return uc_paragraph((uint16_t)(*address / 16));
}

void uc_audio_asked(uint32_t digest)
{
    uc_probe_sound(digest);
}
