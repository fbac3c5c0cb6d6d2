/* The clock, the BIOS and messages, on the host. */
#include "pc/host/bios/bios.h"
#include "shim/runtime/runtime.h"

#include <stdio.h>

/* A pass through a loop. Recorded games replay by these, so they can never change. */
#define LAP_COST (40 * UC_NANOSECOND)
enum { LAPS_PER_SETTLEMENT = 256 };

int32_t uc_shim_laps = LAPS_PER_SETTLEMENT;

void uc_shim_settle(void)
{
    uint64_t laps = (uint64_t)(LAPS_PER_SETTLEMENT - uc_shim_laps);

    uc_shim_laps = LAPS_PER_SETTLEMENT; /* first, for an interrupt handler has loops too */
    uc_host_spend(laps * LAP_COST);
}

void uc_shim_start(void)
{
    uc_shim_settle();
    setvbuf(stdout, NULL, _IOLBF, 0);
}

void uc_shim_bios(uint8_t number, uc_regs *regs, void *buffer)
{
    uc_shim_settle();
    if (buffer && !is_far(buffer))
        uc_bios_buffer(buffer, 0x10000);
    uc_bare_interrupt(number, regs);
}

bool uc_shim_graphics(void)
{
    return uc_bios_graphics();
}

bool uc_shim_stdout_draws(void)
{
    return false;
}

int64_t uc_shim_centiseconds(void)
{
    uc_shim_settle();
    uc_host_spend(UC_COST_POLL);
    uc_host.read_clock = true;
    return (int64_t)uc_host_epoch() * 100 + (int64_t)(uc_host.now / (UC_SECOND / 100));
}

void uc_shim_notice(const char *text)
{
    uc_host_notice("%s", text);
}

void uc_shim_fail(const char *text)
{
    uc_host_fail("%s: %s", uc_shim_site, text);
}

/* DOS took all memory back at the end, so few programs free theirs: that is not a leak. */
WEAK int uc_shim_ignore_leaks(void) __asm__("__lsan_is_turned_off");
int uc_shim_ignore_leaks(void)
{
    return true;
}
