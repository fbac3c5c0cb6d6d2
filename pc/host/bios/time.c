/* The tick count: INT 8 and INT 1Ah. */
#include "pc/host/bios/services.h"
#include "pc/host/devices/device.h"

enum { TICKS_A_DAY = 0x1800B0, SECONDS_A_DAY = 86400 };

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
    set_ticks((uint32_t)((int64_t)uc_host_epoch() % SECONDS_A_DAY * TICKS_A_DAY / SECONDS_A_DAY));
}

void uc_bios_timer_interrupt(void)
{
    set_ticks((ticks() + 1) % TICKS_A_DAY);
    if (ticks() == 0)
        uc_host.bios.data[UC_BDA_MIDNIGHT] = 1;
    uc_bare_vector(UC_VECTOR_TICK)();
    uc_bus_out(UC_FIRST_PIC, UC_PIC_END_OF_INTERRUPT);
}

bool uc_bios_time(uc_regs *r)
{
    switch (high(r->ax)) {
    case 0x00:
        uc_host.read_clock = true;
        r->ax = uc_host.bios.data[UC_BDA_MIDNIGHT];
        r->cx = (uint16_t)(ticks() >> 16);
        r->dx = (uint16_t)ticks();
        break;
    case 0x01: set_ticks((uint32_t)r->cx << 16 | r->dx); break;
    default: return false;
    }
    uc_host.bios.data[UC_BDA_MIDNIGHT] = 0;
    return true;
}
