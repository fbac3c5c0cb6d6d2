/* The checks that the rewrite puts around accesses, pointer arithmetic and loops. This file is
 * compiled to bitcode, and inlined into the program even at -O0. */
#include "shim/runtime/far.h"

#define INLINE     __attribute__((always_inline))
#define RARELY(is) __builtin_expect(is, false)

INLINE void *uc_inline_load_from(void *pointer, uint32_t size, const char *site)
{
    return RARELY(is_far(pointer)) ? uc_shim_read(pointer, size, site) : pointer;
}

INLINE void *uc_inline_store_to(void *pointer)
{
    return is_far(pointer) ? uc_shim_bounce : pointer;
}

INLINE void uc_inline_stored(void *pointer, uint32_t size, const char *site)
{
    if (RARELY(is_far(pointer)))
        uc_shim_write(pointer, size, site);
}

/* `to` is where flat arithmetic leads. A short step forwards means the same with 16-bit offsets. */
INLINE char *uc_inline_step(char *from, char *to)
{
    uintptr_t distance = (uintptr_t)to - (uintptr_t)from;

    return RARELY(distance >= UC_LARGE_OBJECT) ? uc_shim_wrap(from, (ptrdiff_t)distance) : to;
}

INLINE void uc_inline_lap(void)
{
    if (ON_DOS)
        __atomic_signal_fence(__ATOMIC_SEQ_CST); /* a handler may have changed any variable */
    else if (RARELY(--uc_shim_laps == 0))
        uc_shim_settle();
}
