/* The x87's control word. */
#ifndef UNCHAIN_LIBC_FPU_H
#define UNCHAIN_LIBC_FPU_H

#include <stdint.h>

/* Programs run with it at UC_FPU_DOUBLE. */
enum {
    UC_FPU_DOUBLE = 0x027F,
    UC_FPU_EXTENDED = 0x037F,
    UC_FPU_DOWN = 0x0400,
    UC_FPU_UP = 0x0800,
    UC_FPU_TO_ZERO = 0x0C00
};

/* Sets it, and returns `x`. Passing a value through is what keeps the compiler from moving the
 * arithmetic on that value to the other side. */
static inline long double uc_fpu_control(uint16_t control, long double x)
{
    __asm__ volatile("fldcw %1" : "+t"(x) : "m"(control));
    return x;
}

/* Ends a calculation in UC_FPU_EXTENDED. Only a store rounds away the extra bits. */
static inline double uc_fpu_finish(long double x)
{
    volatile double rounded = (double)uc_fpu_control(UC_FPU_DOUBLE, x);

    return rounded;
}

#endif
