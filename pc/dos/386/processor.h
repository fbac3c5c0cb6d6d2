/* The instructions that C cannot spell, for gcc and clang. machine.h describes them. */
#ifndef UNCHAIN_PC_DOS_PROCESSOR_H
#define UNCHAIN_PC_DOS_PROCESSOR_H

#include <stdint.h>

#define UC_NORETURN __attribute__((noreturn))
#define UC_VRAM     ((uint8_t *)0xA0000)

#define UC_BEFORE_THE_MACHINE(name, function)                                                      \
    static void (*const name)(void) __attribute__((used, section(".before_machine"))) = function

/* The empty asm hides the address from gcc, which takes one below 4096 for a null pointer's. */
static inline void *uc_low_memory(uint16_t address)
{
    void *pointer;

    __asm__("" : "=r"(pointer) : "0"((uint32_t)address));
    return pointer;
}

static inline void *uc_paragraph(uint16_t segment)
{
    return (void *)(segment * 16UL);
}

static inline uint8_t uc_port_in(uint16_t port)
{
    uint8_t value;

    __asm__ volatile("inb %1, %0" : "=a"(value) : "Nd"(port) : "memory");
    return value;
}

static inline void uc_port_out(uint16_t port, uint8_t value)
{
    __asm__ volatile("outb %0, %1" : : "a"(value), "Nd"(port) : "memory");
}

static inline void uc_port_out_word(uint16_t port, uint16_t value)
{
    __asm__ volatile("outw %0, %1" : : "a"(value), "Nd"(port) : "memory");
}

static inline void uc_cli(void)
{
    __asm__ volatile("cli" : : : "memory");
}

/* STI takes effect one instruction late, which a CLI straight after it would undo. */
static inline void uc_sti(void)
{
    __asm__ volatile("sti; nop" : : : "memory");
}

static inline unsigned uc_flags(void)
{
    unsigned flags;

    __asm__ volatile("pushfl; popl %0" : "=r"(flags));
    return flags;
}

static inline void uc_move_bytes(uint8_t *to, const uint8_t *from, unsigned count)
{
    __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(count) : : "memory");
}

#endif
