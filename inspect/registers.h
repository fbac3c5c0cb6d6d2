/* The card's registers by name, each with what its value means. */
#ifndef UNCHAIN_INSPECT_REGISTERS_H
#define UNCHAIN_INSPECT_REGISTERS_H

#include "vga/vga.h"

enum { UC_REGISTER_ROWS = 51 };

typedef struct uc_register_row {
    const char *name;
    bool heading; /* it names a chip and its port, and has no more */
    int index;    /* or -1 for a register with a port to itself */
    int value;
    char meaning[32];
} uc_register_row;

/* The CRTC has the larger half of the rows, and comes last. */
void uc_describe_registers(const uc_vga *card, uc_register_row rows[UC_REGISTER_ROWS]);

#endif
