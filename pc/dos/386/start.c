/* From the stub to main. */
#include "pc/dos/386/start.h"

#include <stdlib.h>
#include <string.h>

#include "libc/fpu.h"
#include "pc/dos/386/realmode.h"
#include "pc/dos/machine.h"

enum { PSP_TAIL = 0x80, TAIL_CAPACITY = 128 };

int main(int argc, char **argv);

uc_dos_launch uc_dos_launched;

/* DOS puts it after the environment's last string and a count. */
static char *program_path(void)
{
    char *at = uc_dos_launched.environment;

    while (at[0] || at[1])
        at++;
    return at + 4;
}

/* With an FPU, round to a double's 53 bits, as the host does. Without one, make its instructions
 * trap, since a 386 would pass over them in silence. */
static void prepare_fpu(void)
{
    static const uint16_t double_precision = UC_FPU_DOUBLE;
    uc_regs equipment = {0};

    uc_bare_interrupt(0x11, &equipment);
    if (equipment.ax & 2)
        __asm__ volatile("fninit; fldcw %0" : : "m"(double_precision));
    else
        uc_dpmi(UC_DPMI_SET_FPU, 2, (uc_far){0});
}

static void call_each(void (*const *first)(void), void (*const *end)(void))
{
    while ((uintptr_t)first < (uintptr_t)end)
        (*first++)();
}

void uc_dos_start(const uc_dos_launch *launch)
{
    static char tail[TAIL_CAPACITY], *arguments[TAIL_CAPACITY / 2 + 2];

    uc_dos_launched = *launch;
    uc_dos_transfer = launch->transfer;
    memcpy(tail, launch->psp + PSP_TAIL + 1, launch->psp[PSP_TAIL] & (TAIL_CAPACITY - 1));
    tail[strcspn(tail, "\r")] = '\0';
    arguments[0] = program_path();
    int count = 1 + uc_dos_split_words(tail, arguments + 1);

    uc_dos_catch_faults();
    prepare_fpu();
    call_each(uc_dos_preparations, uc_dos_constructors);
    uc_dos_begin();
    call_each(uc_dos_constructors, uc_dos_constructors_end);
    exit(main(count, arguments));
}
