/* The plain square root, for a processor that multiplies far faster than it divides. */
#include "bsp/space.h"

/* 1 / sqrt(x) in 2.30, for x from 1/4 to 1 in 0.32. It is Newton's method, which needs no division:
 * y becomes y (3 - x y y) / 2. The straight line 2.134 - 1.22 x starts within 9%, and each step
 * squares the error. */
static uint32_t inverse_root(uint32_t x)
{
    uint32_t y = UINT32_C(2291365053) - (uint32_t)((uint64_t)x * UINT32_C(1309965025) >> 32);

    for (int step = 0; step < 4; step++) {
        uint32_t xy = (uint32_t)((uint64_t)x * y >> 32);
        uint32_t xyy = (uint32_t)((uint64_t)xy * y >> 30);
        y = (uint32_t)((uint64_t)y * (UINT32_C(0xC0000000) - xyy) >> 31);
    }
    return y;
}

uc_fixed uc_bsp_root(int64_t square)
{
    if (square == 0)
        return 0;
    int shift = headroom(square);
    uint32_t x = (uint32_t)(square << 2 * shift >> 30);
    /* x / sqrt(x) is within a few counts. */
    return corrected_root(square, (uint32_t)((uint64_t)x * inverse_root(x) >> 31) >> shift);
}
