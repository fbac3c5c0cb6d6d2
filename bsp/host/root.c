/* The host's square root: the processor's, made exact. */
#include "bsp/space.h"

uc_fixed uc_bsp_root(int64_t square)
{
    return corrected_root(square, (uint32_t)__builtin_sqrt((double)square));
}
