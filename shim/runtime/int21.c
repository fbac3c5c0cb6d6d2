/* The DOS calls that games make for themselves. Files go through the C library instead. */
#include "shim/runtime/runtime.h"

#include <stdio.h>

enum { CARRY = 0x01 };

static void set_al(uc_regs *regs, int value)
{
    regs->ax = (uint16_t)((regs->ax & 0xFF00) | (uint8_t)value);
}

static void show_up_to_dollar(const char *text)
{
    for (char c; (c = (char)uc_shim_peek(text)) != '$'; text++)
        uc_shim_show(&c, 1);
}

static void say_not_modelled(uc_regs *regs)
{
    char text[64];

    snprintf(text, sizeof text, "INT 21h with AH = %02Xh is not modelled, and does nothing",
             regs->ax >> 8);
    uc_shim_notice(text);
    regs->flags |= CARRY;
    regs->ax = 1; /* DOS's "invalid function" */
}

void uc_shim_dos_call(uc_regs *regs, void *ds_dx)
{
    char dl = (char)regs->dx;

    regs->flags &= (uint16_t)~CARRY;
    switch (regs->ax >> 8) {
    case 0x02: uc_shim_show(&dl, 1); break;
    case 0x01:
    case 0x07:
    case 0x08: set_al(regs, uc_shim_key()); break;
    case 0x09: show_up_to_dollar(ds_dx); break;
    case 0x0B: set_al(regs, uc_shim_key_waiting() ? 0xFF : 0); break;
    case 0x2A:
    case 0x2C: uc_shim_calendar(regs); break;
    case 0x30: regs->ax = 0x0005; break;
    case 0x4C: uc_shim_exit(regs->ax & 0xFF); break;
    default: say_not_modelled(regs); break;
    }
}
