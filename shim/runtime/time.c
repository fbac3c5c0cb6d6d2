/* Time, all of it from the machine's clock. DOS has no time zones, so local time is UTC. */
#include "shim/runtime/runtime.h"

#include <time.h>

WEAK void uc_old_delay(uint32_t milliseconds)
{
    uint64_t left = (uint64_t)old_unsigned(milliseconds) * UC_CLOCK_HZ / 1000;

    uc_shim_settle();
    for (uint32_t then = uc_clock(), now; (now = uc_clock()) - then < left; then = now)
        left -= now - then;
}

WEAK void uc_old_sleep(uint32_t seconds)
{
    for (uint32_t i = 0; i < old_unsigned(seconds); i++)
        uc_old_delay(1000);
}

WEAK void uc_old_usleep(uint32_t microseconds)
{
    uc_old_delay((microseconds + 999) / 1000);
}

/* In the units that each dialect's CLOCKS_PER_SEC names: 18.2, 1000 and 91. */
WEAK uint32_t uc_old_clock(void)
{
    static const uint32_t per_tick[] = {[UC_TURBO] = 1, [UC_WATCOM] = 55, [UC_DJGPP] = 5};

    uc_shim_settle();
    return uc_ticks() * per_tick[uc_shim_dialect];
}

WEAK int64_t uc_old_uclock(void)
{
    static int64_t total;

    uc_shim_settle();
    return total += uc_clock() - (uint32_t)total;
}

WEAK uint32_t uc_old_biostime(void)
{
    uc_regs regs = {0};

    uc_shim_bios(0x1A, &regs, NULL);
    return (uint32_t)regs.cx << 16 | regs.dx;
}

WEAK uint32_t uc_old_time(void *result)
{
    uint32_t now = (uint32_t)(uc_shim_centiseconds() / 100);

    uc_shim_copy(result, &now, result ? sizeof now : 0);
    return now;
}

static const struct tm *date_of(const void *old_time)
{
    uint32_t seconds;

    uc_shim_copy(&seconds, old_time, sizeof seconds);
    return gmtime(&(time_t){seconds});
}

WEAK void *uc_old_localtime(const void *old_time)
{
    static char result[9 * sizeof(int32_t)];
    const struct tm *t = date_of(old_time);
    const int fields[] = {t->tm_sec,  t->tm_min,  t->tm_hour, t->tm_mday, t->tm_mon,
                          t->tm_year, t->tm_wday, t->tm_yday, 0};
    size_t width = narrow() ? 2 : 4;

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        uc_shim_copy(result + i * width, &fields[i], width);
    return result;
}
ALIAS(gmtime, localtime);

WEAK char *uc_old_ctime(const void *old_time)
{
    static char text[32];

    strftime(text, sizeof text, "%a %b %d %H:%M:%S %Y\n", date_of(old_time));
    return text;
}

/* INT 21h functions 2Ah and 2Ch. */
void uc_shim_calendar(uc_regs *regs)
{
    int64_t now = uc_shim_centiseconds();
    const struct tm *t = gmtime(&(time_t){now / 100});

    if (regs->ax >> 8 == 0x2A) {
        regs->ax = (uint16_t)(0x2A00 | t->tm_wday);
        regs->cx = (uint16_t)(1900 + t->tm_year);
        regs->dx = (uint16_t)((t->tm_mon + 1) << 8 | t->tm_mday);
    } else {
        regs->cx = (uint16_t)(t->tm_hour << 8 | t->tm_min);
        regs->dx = (uint16_t)(t->tm_sec << 8 | (int)(now % 100));
    }
}

/* Borland's `struct time` and `struct date` are CX and DX as DOS returns them. */
static void ask_calendar(uint16_t function, void *result)
{
    uc_regs regs = {.ax = function};

    uc_shim_calendar(&regs);
    uc_shim_copy(result, (uint16_t[]){regs.cx, regs.dx}, 2 * sizeof(uint16_t));
}

WEAK void uc_old_gettime(void *result)
{
    ask_calendar(0x2C00, result);
}

WEAK void uc_old_getdate(void *result)
{
    ask_calendar(0x2A00, result);
}
