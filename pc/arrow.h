/* The mouse driver's pointer, as INT 33h function 9 takes one: a word a row, with the leftmost
 * pixel in bit 15. A pixel is the screen's where `keep` is set and else black, and then inverted
 * where `invert` is set. */
#ifndef UNCHAIN_PC_ARROW_H
#define UNCHAIN_PC_ARROW_H

#include <stdint.h>

enum { UC_POINTER_SIZE = 16 };

typedef struct uc_pointer_shape {
    uint16_t keep[UC_POINTER_SIZE], invert[UC_POINTER_SIZE];
} uc_pointer_shape;

/* Our own: a white dart with a black edge. */
static const uc_pointer_shape uc_arrow = {
    {0x7FFF, 0x3FFF, 0x1FFF, 0x0FFF, 0x07FF, 0x03FF, 0x01FF, 0x00FF, 0x007F, 0x007F, 0x0FFF, 0x1FFF,
     0x3FFF, 0xFFFF, 0xFFFF, 0xFFFF},
    {0x0000, 0x0000, 0x4000, 0x6000, 0x7000, 0x7800, 0x7C00, 0x7E00, 0x7F00, 0x7000, 0x6000,
     0x4000},
};

#endif
