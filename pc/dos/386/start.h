/* What the stub, entry.asm, the linker script and the C start-up tell one another. */
#ifndef UNCHAIN_PC_DOS_START_H
#define UNCHAIN_PC_DOS_START_H

#include <stddef.h>
#include <stdint.h>

/* `launch` in stub/stub.asm. */
typedef struct uc_dos_launch {
    char *memory; /* the program's file, then its zeroed data, its stack and its heap */
    size_t memory_size;
    const char *psp;
    char *environment;
    uint8_t *transfer;
} uc_dos_launch;

extern uc_dos_launch uc_dos_launched;

/* From the linker. */
extern char uc_dos_stack_top[];
extern void (*const uc_dos_preparations[])(void); /* which end where the constructors begin */
extern void (*const uc_dos_constructors[])(void), (*const uc_dos_constructors_end[])(void);

/* From entry.asm: what to give the DPMI host for each IRQ and each exception. */
enum { UC_DOS_EXCEPTION_COUNT = 20 };
extern const uint32_t uc_dos_irq_entries[16], uc_dos_fault_entries[UC_DOS_EXCEPTION_COUNT];

/* What entry.asm calls, besides uc_dos_irq. */
_Noreturn void uc_dos_start(const uc_dos_launch *launch);
_Noreturn void uc_dos_fault(int exception, uint32_t address);

void uc_dos_catch_faults(void);

/* Cuts `text` into words where it lies, as DOS compilers' start-ups do: double quotes keep blanks
 * in a word, \" is a quote itself, and backslashes before a quote are doubled. Returns how many,
 * which is at most half the text's length, rounded up. */
int uc_dos_split_words(char *text, char **words);

#endif
