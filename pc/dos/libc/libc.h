/* What the C library's files share. */
#ifndef UNCHAIN_PC_DOS_LIBC_H
#define UNCHAIN_PC_DOS_LIBC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a function that programs call. It is weak because games often have a `round`, `abs` or
 * `read` of their own, which must not clash with ours when they use another from the same file. */
#define PUBLIC __attribute__((weak))

/* The body of a variadic function: returns `call`, in which `arguments` is the list after `last`.
 */
#define FORWARD(last, call)                                                                        \
    va_list arguments;                                                                             \
    va_start(arguments, last);                                                                     \
    int result = (call);                                                                           \
    va_end(arguments);                                                                             \
    return result

/* What exit calls last, once a stream has been written to. */
extern void (*uc_libc_flush_all)(void);

/* fcntl.h and unistd.h, under names that a program's own `open` or `read` leaves alone. */
int uc_libc_open(const char *path, int flags);
int uc_libc_read(int handle, void *buffer, size_t size);
int uc_libc_write(int handle, const void *data, size_t size);
long uc_libc_seek(int handle, long offset, int origin);
int uc_libc_close(int handle);
bool uc_libc_is_device(int handle);

/* The value of a digit in bases up to 36, or 36. */
int uc_libc_digit(int c);

/* The FPU's control word. Programs run with it at UC_FPU_DOUBLE. */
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
