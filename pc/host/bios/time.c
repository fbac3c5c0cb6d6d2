/* The tick count: INT 8 and INT 1Ah. */
#include "pc/host/bios/services.h"
#include "pc/host/parts.h"

enum { TICKS_A_DAY = 0x1800B0, SECONDS_A_DAY = 86400 };

static uint32_t elapsed; /* which, unlike the data area's count, neither wraps nor can be set */

static uint32_t ticks(void)
{
    return (uint32_t)data_word(UC_BDA_TICKS + 2) << 16 | data_word(UC_BDA_TICKS);
}

static void set_ticks(uint32_t count)
{
    set_data_word(UC_BDA_TICKS, (uint16_t)count);
    set_data_word(UC_BDA_TICKS + 2, (uint16_t)(count >> 16));
}

void uc_bios_reset_time(void)
{
    elapsed = 0;
    set_ticks((uint32_t)((int64_t)uc_host_epoch() % SECONDS_A_DAY * TICKS_A_DAY / SECONDS_A_DAY));
}

uint32_t uc_bios_ticks_elapsed(void)
{
    return elapsed;
}

void uc_bios_timer_interrupt(void)
{
    elapsed++;
    set_ticks((ticks() + 1) % TICKS_A_DAY);
    if (ticks() == 0)
        uc_bios_data[UC_BDA_MIDNIGHT] = 1;
    uc_bare_vector(0x1C)();
    uc_pic_out(UC_PIC_COMMAND, UC_PIC_END_OF_INTERRUPT);
}

bool uc_bios_time(uc_regs *r)
{
    switch (high(r->ax)) {
    case 0x00:
        r->ax = uc_bios_data[UC_BDA_MIDNIGHT];
        r->cx = (uint16_t)(ticks() >> 16);
        r->dx = (uint16_t)ticks();
        break;
    case 0x01: set_ticks((uint32_t)r->cx << 16 | r->dx); break;
    default: return false;
    }
    uc_bios_data[UC_BDA_MIDNIGHT] = 0;
    return true;
}
