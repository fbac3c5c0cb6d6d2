/* What gcc and clang call behind a program's back. Their own 32-bit libraries use instructions that
 * a 386 lacks. */
#include <math.h>
#include <string.h>

#include "libc/libc.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): the compilers chose these names */
uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor, uint64_t *remainder);
int64_t __divmoddi4(int64_t dividend, int64_t divisor, int64_t *remainder);
uint64_t __udivdi3(uint64_t dividend, uint64_t divisor);
uint64_t __umoddi3(uint64_t dividend, uint64_t divisor);
int64_t __divdi3(int64_t dividend, int64_t divisor);
int64_t __moddi3(int64_t dividend, int64_t divisor);
int __popcountsi2(uint32_t bits);
int __popcountdi2(uint64_t bits);
int __ctzdi2(uint64_t bits);
int bcmp(const void *a, const void *b, size_t size);
char *stpcpy(char *to, const char *from);
void sincos(double x, double *sine, double *cosine);
void sincosf(float x, float *sine, float *cosine);

/* One DIV. The quotient must fit in 32 bits. */
static uint32_t divide_narrow(uint64_t dividend, uint32_t divisor)
{
    uint32_t low = (uint32_t)dividend, high = (uint32_t)(dividend >> 32);

    __asm__("divl %2" : "+a"(low), "+d"(high) : "rm"(divisor) : "cc");
    return low;
}

static uint64_t divide(uint64_t dividend, uint64_t divisor)
{
    uint32_t high = (uint32_t)(dividend >> 32);

    if (divisor <= UINT32_MAX) { /* long division, in two digits of 32 bits */
        uint32_t small = (uint32_t)divisor;

        if (high < small)
            return divide_narrow(dividend, small);
        return (uint64_t)(high / small) << 32 |
               divide_narrow((uint64_t)(high % small) << 32 | (uint32_t)dividend, small);
    }

    /* Dividing by the divisor's top 32 bits gives the quotient or one more. */
    int shift = __builtin_clz((uint32_t)(divisor >> 32));
    uint64_t guess =
        divide_narrow(dividend >> 1, (uint32_t)(divisor << shift >> 32)) >> (31 - shift);
    guess -= guess > 0;
    return guess + (dividend - guess * divisor >= divisor);
}

static uint64_t magnitude(int64_t n)
{
    return n < 0 ? -(uint64_t)n : (uint64_t)n;
}

uint64_t __udivdi3(uint64_t dividend, uint64_t divisor)
{
    return divide(dividend, divisor);
}

int64_t __divdi3(int64_t dividend, int64_t divisor)
{
    uint64_t quotient = divide(magnitude(dividend), magnitude(divisor));

    return (int64_t)((dividend ^ divisor) < 0 ? -quotient : quotient);
}

uint64_t __umoddi3(uint64_t dividend, uint64_t divisor)
{
    return dividend - divide(dividend, divisor) * divisor;
}

int64_t __moddi3(int64_t dividend, int64_t divisor)
{
    return dividend - __divdi3(dividend, divisor) * divisor;
}

uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor, uint64_t *remainder)
{
    uint64_t quotient = divide(dividend, divisor);

    *remainder = dividend - quotient * divisor;
    return quotient;
}

int64_t __divmoddi4(int64_t dividend, int64_t divisor, int64_t *remainder)
{
    int64_t quotient = __divdi3(dividend, divisor);

    *remainder = dividend - quotient * divisor;
    return quotient;
}

int __popcountsi2(uint32_t bits)
{
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

int __popcountdi2(uint64_t bits)
{
    return __popcountsi2((uint32_t)bits) + __popcountsi2((uint32_t)(bits >> 32));
}

int __ctzdi2(uint64_t bits)
{
    return (uint32_t)bits ? __builtin_ctz((uint32_t)bits)
                          : 32 + __builtin_ctz((uint32_t)(bits >> 32));
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* The optimisers turn standard calls into these. */

PUBLIC int bcmp(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size);
}

PUBLIC char *stpcpy(char *to, const char *from)
{
    size_t length = strlen(from);

    return (char *)memcpy(to, from, length + 1) + length;
}

PUBLIC void sincos(double x, double *sine, double *cosine)
{
    *sine = sin(x);
    *cosine = cos(x);
}

PUBLIC void sincosf(float x, float *sine, float *cosine)
{
    *sine = sinf(x);
    *cosine = cosf(x);
}
