/* Telling a pointer into DOS memory from one to the program's own, on either PC. */
#ifndef UNCHAIN_SHIM_FAR_H
#define UNCHAIN_SHIM_FAR_H

#include "shim/abi.h"

#ifdef __MSDOS__

#define ON_DOS true

/* The program itself may lie in conventional memory, so only the rest of the first megabyte. */
static inline bool is_far(const void *pointer)
{
    uintptr_t linear = (uintptr_t)pointer;

    return linear < 0x500 || (linear >= 0xA0000 && linear < 0x100000);
}

#else

#define ON_DOS false

/* Just above null counts too: that is 0000:offset, reached from a pointer made of a plain 0. */
static inline bool is_far(const void *pointer)
{
    return (intptr_t)pointer < 0x10000;
}

#endif

/* Moves a far pointer within its segment. */
static inline char *far_step(char *from, ptrdiff_t distance)
{
    return from + ((ptrdiff_t)(uint16_t)((uintptr_t)from + (size_t)distance) -
                   (ptrdiff_t)(uint16_t)(uintptr_t)from);
}

#endif
