/* The IRQs' protected-mode vectors. */
#include "pc/dos/386/realmode.h"
#include "pc/dos/386/start.h"
#include "pc/dos/machine.h"

static uc_far replaced[UC_IRQ_COUNT];

void uc_dos_hook(int irq)
{
    uint16_t vector = uc_vector_of_irq(irq);

    replaced[irq] = uc_dpmi(UC_DPMI_GET_VECTOR, vector, (uc_far){0});
    uc_dpmi(UC_DPMI_SET_VECTOR, vector, uc_far_code(uc_dos_irq_entries[irq]));
}

void uc_dos_unhook(int irq)
{
    uc_dpmi(UC_DPMI_SET_VECTOR, uc_vector_of_irq(irq), replaced[irq]);
}

void uc_dos_chain(int irq)
{
    __asm__ volatile("pushfl; lcall *(%0); cli" : : "r"(&replaced[irq]) : "memory", "cc");
}
