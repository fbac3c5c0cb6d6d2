/* The bare machine under pc.h: memory by address, software interrupts and vectors. Old source uses
 * it through the shim. The host and 32-bit DOS both provide it. */
#ifndef UNCHAIN_PC_BARE_H
#define UNCHAIN_PC_BARE_H

#include <unchain/pc.h>

typedef struct uc_regs {
    uint16_t ax, bx, cx, dx, si, di, bp, ds, es, flags;
} uc_regs;

/* A real-mode INT. */
void uc_bare_interrupt(uint8_t number, uc_regs *regs);

/* Handlers for vectors 8 (timer), 9 (keyboard) and 1Ch (tick) are plain C functions, entered with
 * interrupts off. As on a PC, one for 8 or 9 either ends the interrupt at port 20h or calls the
 * handler that it replaced. uc_bare_vector never returns NULL: the BIOS's own can be called. */
typedef void (*uc_handler)(void);
uc_handler uc_bare_vector(uint8_t number);
void uc_bare_set_vector(uint8_t number, uc_handler handler);

#endif
