/* The profiler's samples. They are taken from outside, so they cost the program nothing, and see it
 * with interrupts off too. DOSBox's CPU_Regs (regs.h) is a global: eight registers of 32 bits from
 * EAX, ECX, EDX and EBX, and then EIP. It has no symbol, so it is found by its contents. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for dl_iterate_phdr */

#include "sampler.h"

#include <link.h>
#include <string.h>

enum { EIP = 8, MOST_TRIES = 20 };

static const uint32_t *registers;

/* The first object is the program. */
static int search(struct dl_phdr_info *object, size_t size, void *unused)
{
    const uint32_t shown[] = {UC_PROBE_MAGIC, UC_PROBE_MAGIC + 1, UC_PROBE_MAGIC + 2,
                              UC_PROBE_MAGIC + 3};

    (void)size, (void)unused;
    for (int i = 0; i < object->dlpi_phnum && !registers; i++) {
        const ElfW(Phdr) *part = &object->dlpi_phdr[i];

        if (part->p_type == PT_LOAD && part->p_flags & PF_W)
            registers = memmem((void *)(object->dlpi_addr + part->p_vaddr), part->p_memsz, shown,
                               sizeof shown);
    }
    return 1;
}

void take_sample(capture_link *shared, uint8_t *ram)
{
    static int tries;

    if (registers) {
        shared->samples[shared->sample_count++] =
            (sample){registers[EIP], ((const uc_probe *)(ram + UC_PROBE_ADDRESS))->ended};
    } else if (tries < MOST_TRIES && ram[UC_PROBE_REGISTERS]) {
        dl_iterate_phdr(search, NULL);
        ram[UC_PROBE_REGISTERS] = !registers && ++tries < MOST_TRIES;
    }
}
