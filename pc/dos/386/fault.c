/* Processor exceptions, each of which ends the program. */
#include "pc/dos/386/realmode.h"
#include "pc/dos/386/start.h"
#include "pc/dos/machine.h"

enum { NO_FPU = 7, BAD_SEGMENT = 11, STACK = 12, PROTECTION = 13, PAGE = 14 };

void uc_dos_catch_faults(void)
{
    static const uint8_t caught[] = {UC_FAULT_DIVIDE, UC_FAULT_INSTRUCTION, NO_FPU, BAD_SEGMENT,
                                     STACK,           PROTECTION,           PAGE};

    for (size_t i = 0; i < sizeof caught; i++)
        uc_dpmi(UC_DPMI_SET_EXCEPTION, caught[i], uc_far_code(uc_dos_fault_entries[caught[i]]));
}

void uc_dos_fault(int exception, uint32_t address)
{
    if (exception != NO_FPU)
        uc_dos_fail_fault(exception, address - (uint32_t)uc_dos_launched.memory);
    uc_dos_end();
    uc_dos_say("This program uses floating point, so it needs a 387 or a 486DX.\r\n");
    uc_dos_exit(1);
}
