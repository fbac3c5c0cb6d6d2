/* What the C library needs of DOS, but for files. */
#include "libc/system.h"

#include "pc/dos/386/realmode.h"
#include "pc/dos/386/start.h"
#include "pc/dos/machine.h"

enum { GET_DATE = 0x2A00, GET_TIME = 0x2C00 };

void *uc_system_heap(size_t *size)
{
    *size = (size_t)(uc_dos_launched.memory + uc_dos_launched.memory_size - uc_dos_stack_top);
    return uc_dos_stack_top;
}

char *uc_system_environment(void)
{
    return uc_dos_launched.environment;
}

static uc_regs ask_dos(uint16_t function)
{
    uc_regs regs = {.ax = function};

    uc_dos_call(&regs);
    return regs;
}

struct tm uc_system_date(void)
{
    uc_regs day, hour;

    do { /* midnight may fall between the two questions */
        day = ask_dos(GET_DATE);
        hour = ask_dos(GET_TIME);
    } while (ask_dos(GET_DATE).dx != day.dx);
    return (struct tm){.tm_sec = hour.dx >> 8,
                       .tm_min = hour.cx & 0xFF,
                       .tm_hour = hour.cx >> 8,
                       .tm_mday = day.dx & 0xFF,
                       .tm_mon = (day.dx >> 8) - 1,
                       .tm_year = day.cx - 1900};
}

/* uc_clock wraps after an hour; the ticks supply the bits above it. */
uint64_t uc_system_milliseconds(void)
{
    uint64_t counts = (uint64_t)uc_ticks() << 16;

    counts += uc_clock() - (uint32_t)counts;
    return counts * 1000 / UC_CLOCK_HZ;
}

void uc_system_exit(int status)
{
    uc_dos_exit(status);
}

void uc_system_abort(void)
{
    uc_dos_fail_abort();
}

void uc_system_assertion(const char *condition, const char *file, int line)
{
    uc_dos_fail_assertion(condition, file, line);
}
