/* Waiting for the beam. Where a PC would poll, the clock jumps. */
#include "pc/flip.h"
#include "pc/host/parts.h"

static uint8_t status(void)
{
    return uc_vga_status(&uc_host.card, (uint32_t)(uc_host.now - uc_host.line_start));
}

static void count_wait(void)
{
    uc_host.waits++;
    UC_NOTIFY(wait, ());
}

/* pc/probe.h has the rule, which both PCs must share. */
void uc_host_saw_status(uint8_t value)
{
    const bool was_polling = uc_host.polling;

    uc_host.polling = !(value & UC_STATUS_RETRACE);
    if (was_polling && !uc_host.polling)
        count_wait();
}

/* On DOS every wait reads the status port, with this side effect. */
static void begin_wait(void)
{
    uc_host_spend(UC_COST_PORT);
    uc_vga_in(&uc_host.card, UC_INPUT_STATUS, 0);
    uc_host.polling = false;
}

static void next_retrace(void)
{
    for (uint32_t frame = uc_host.frame; uc_host.frame == frame;)
        uc_host_idle();
}

void uc_wait_retrace(void)
{
    begin_wait();
    next_retrace();
    count_wait();
}

/* Here a handler is over long before the card next needs the panning. */
void uc_retrace_approach(void)
{
    uc_wait_display();
}

bool uc_retrace_seize(void)
{
    uc_wait_retrace();
    return false;
}

void uc_retrace_release(bool seized)
{
    (void)seized;
}

void uc_wait_display(void)
{
    begin_wait();
    while (status() & UC_STATUS_BLANK)
        uc_host_idle();
}

void uc_wait_lines(int count)
{
    for (; count > 0; count--) {
        uc_wait_display();
        uc_host_spend(uc_host.line_start + uc_host.card.timing.display_time - uc_host.now);
    }
}

void uc_host_show_frame(void)
{
    uc_host_wake();
    if (!uc_host.card.beam.synced)
        next_retrace(); /* this frame began before things stood as they do */
    next_retrace();
}
