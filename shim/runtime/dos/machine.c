/* The runtime's own part on DOS, where a pointer is the address and the clock runs by itself. */
#include "pc/dos/386/realmode.h"
#include "shim/runtime/runtime.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { BIOS_MODE = 0x449 };

void uc_shim_start(void)
{
    uc_ticks(); /* wakes the machine, which then puts everything back at the end */
}

void uc_shim_settle(void)
{
}

/* Between two places in the card, the width of a move shows, and the host moves the same way. */
static void move_words(char *to, const char *from, size_t size)
{
    for (; size >= 2; size -= 2, to += 2, from += 2)
        *(volatile uint16_t *)to = *(const volatile uint16_t *)from;
    if (size)
        *(volatile char *)to = *(const volatile char *)from;
}

/* How much comes before a far pointer's offset wraps. */
static size_t before_wrap(const void *pointer, size_t size)
{
    size_t room = 0x10000u - (uint16_t)(uintptr_t)pointer;

    return narrow() && is_far(pointer) && room < size ? room : size;
}

void *uc_shim_copy(void *to, const void *from, size_t size)
{
    size_t first = before_wrap(to, size);

    if (narrow() && is_far(to) && is_far(from) && (uintptr_t)to - (uintptr_t)from >= size)
        move_words(to, from, first);
    else
        memmove(to, from, first);
    if (first < size)
        memmove(far_step(to, (ptrdiff_t)first), (const char *)from + first, size - first);
    return to;
}

void *uc_shim_fill(void *to, uint8_t value, size_t size)
{
    size_t first = before_wrap(to, size);

    memset(to, value, first);
    if (first < size)
        memset(far_step(to, (ptrdiff_t)first), value, size - first);
    return to;
}

uint8_t uc_shim_peek(const void *pointer)
{
    return *(const volatile uint8_t *)pointer;
}

static size_t block_size(uint8_t number, const uc_regs *regs)
{
    if (number == 0x33 && regs->ax == 9)
        return 64; /* the pointer's shape */
    if (number != 0x10)
        return 0;
    if (regs->ax == 0x1012 || regs->ax == 0x1017)
        return 3u * (regs->cx < 256 ? regs->cx : 256);
    return regs->ax == 0x1002 ? 17 : 0;
}

void uc_shim_bios(uint8_t number, uc_regs *regs, void *buffer)
{
    size_t size = buffer ? block_size(number, regs) : 0;
    uc_regs asked = *regs;

    if (size) {
        memcpy(uc_dos_transfer, buffer, size);
        regs->es = uc_dos_transfer_segment();
        regs->dx = 0;
    }
    uc_bare_interrupt(number, regs);
    if (size) {
        memcpy(buffer, uc_dos_transfer, size);
        *regs = asked;
    }
}

bool uc_shim_graphics(void)
{
    uint8_t mode = uc_shim_peek(uc_shim_pointer(BIOS_MODE));

    return mode > 3 && mode != 7;
}

bool uc_shim_stdout_draws(void)
{
    return isatty(1);
}

int64_t uc_shim_centiseconds(void)
{
    uc_regs now = {.ax = 0x2C00};

    uc_bare_interrupt(0x21, &now);
    return time(NULL) * 100 + (now.dx & 0xFF);
}

bool uc_shim_find_file(const char *name, char path[UC_PATH_CAPACITY])
{
    return snprintf(path, UC_PATH_CAPACITY, "%s", name) < UC_PATH_CAPACITY;
}

/* A message would be drawn over the game. The host is where to learn what is not modelled. */
void uc_shim_notice(const char *text)
{
    (void)text;
}

void uc_shim_fail(const char *text)
{
    if (uc_shim_graphics())
        uc_bios_mode(3);
    fprintf(stderr, "%s: %s\n", uc_shim_site, text);
    exit(EXIT_FAILURE);
}
