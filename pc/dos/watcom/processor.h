/* The instructions that C cannot spell, for Open Watcom. machine.h describes them. */
#ifndef UNCHAIN_PC_DOS_PROCESSOR_H
#define UNCHAIN_PC_DOS_PROCESSOR_H

#include <stdint.h>

#define UC_NORETURN __declspec(noreturn)
#define UC_VRAM     ((uint8_t *)0xA0000000UL)

/* The start-up calls the routines listed in segment XI before main, lowest priority first, and
 * those in YI after it. The ones with a priority below 16 run even after abort or _exit. */
#pragma pack(__push, 1)
typedef struct uc_runtime_hook {
    uint8_t is_far, priority;
    void (*routine)(void);
} uc_runtime_hook;
#pragma pack(__pop)

#define UC_BEFORE_THE_MACHINE(name, function)                                                      \
    uc_runtime_hook __based(__segname("XI")) name = {1, 63, function}

/* In segment 0, but never a null pointer, since nothing that we want is at offset 0. */
static inline void *uc_low_memory(uint16_t address)
{
    return (void *)(uint32_t)address;
}

static inline void *uc_paragraph(uint16_t segment)
{
    return (void *)((uint32_t)segment << 16);
}

/* clang-format off */
uint8_t uc_port_in(uint16_t port);
#pragma aux uc_port_in = "in al, dx" __parm [__dx] __value [__al] __modify __exact [__al]

void uc_port_out(uint16_t port, uint8_t value);
#pragma aux uc_port_out = "out dx, al" __parm [__dx] [__al] __modify __exact []

void uc_port_out_word(uint16_t port, uint16_t value);
#pragma aux uc_port_out_word = "out dx, ax" __parm [__dx] [__ax] __modify __exact []

void uc_cli(void);
#pragma aux uc_cli = "cli"

/* STI takes effect one instruction late, which a CLI straight after it would undo. */
void uc_sti(void);
#pragma aux uc_sti = "sti" "nop"

unsigned uc_flags(void);
#pragma aux uc_flags = "pushf" "pop ax" __value [__ax]

void uc_move_bytes(uint8_t *to, const uint8_t *from, unsigned count);
#pragma aux uc_move_bytes = "push ds" "mov ds, dx" "rep movsb" "pop ds" \
    __parm [__es __di] [__dx __si] [__cx] __modify __exact [__di __si __cx]
/* clang-format on */

#endif
