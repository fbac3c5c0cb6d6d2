/* math.h on the 387. Results are within a few units in the last place of the host's. Errors give
 * a NaN or an infinity, and leave errno alone. */
#include <math.h>

#include "libc/fpu.h"
#include "libc/libc.h"

#define TWO_PI  6.283185307179586476925286766559L
#define LOG2_E  1.442695040888963407359924681002L
#define LN_2    0.693147180559945309417232121458L
#define LOG10_2 0.301029995663981195213738894724L

/* Past these, a double has no fraction, and its exponent has overflowed. */
#define ALL_WHOLE     0x1p52
#define HUGE_EXPONENT 1100

static long double extended(long double x)
{
    return uc_fpu_control(UC_FPU_EXTENDED, x);
}

/* y * log2(x) */
static long double fyl2x(long double x, long double y)
{
    __asm__("fyl2x" : "+t"(x) : "u"(y) : "st(1)");
    return x;
}

static long double fscale(long double x, long double exponent)
{
    __asm__("fscale" : "+t"(x) : "u"(exponent));
    return x;
}

/* 2^x - 1, for x from -1 to 1. */
static long double f2xm1(long double x)
{
    __asm__("f2xm1" : "+t"(x));
    return x;
}

static long double frndint(long double x)
{
    __asm__("frndint" : "+t"(x));
    return x;
}

static long double fsqrt(long double x)
{
    __asm__("fsqrt" : "+t"(x));
    return x;
}

static long double fpatan(long double y, long double x)
{
    __asm__("fpatan" : "+t"(x) : "u"(y) : "st(1)");
    return x;
}

/* FPREM does part of the job at a time, and says so in C2. */
static long double fprem(long double x, long double y)
{
    __asm__("1: fprem; fnstsw %%ax; test $0x400, %%ax; jnz 1b" : "+t"(x) : "u"(y) : "eax", "cc");
    return x;
}

static long double two_to(long double x)
{
    if (x > HUGE_EXPONENT || x < -HUGE_EXPONENT)
        return x > 0 ? HUGE_VAL : 0;

    long double whole = frndint(x);
    return fscale(f2xm1(x - whole) + 1, whole);
}

/* The trigonometric instructions leave an angle of 2^63 or more as it is. */
static long double in_reach(double angle)
{
    return __builtin_fabs(angle) < 0x1p63 ? angle : fprem(angle, TWO_PI);
}

PUBLIC double sin(double x)
{
    long double y = in_reach(x);

    __asm__("fsin" : "+t"(y));
    return uc_fpu_finish(y);
}

PUBLIC double cos(double x)
{
    long double y = in_reach(x);

    __asm__("fcos" : "+t"(y));
    return uc_fpu_finish(y);
}

PUBLIC double tan(double x)
{
    long double one, y;

    __asm__("fptan" : "=t"(one), "=u"(y) : "0"(in_reach(x)));
    return uc_fpu_finish(y);
}

static long double other_side(double x)
{
    long double side = extended(x);

    return fsqrt((1 - side) * (1 + side));
}

PUBLIC double asin(double x)
{
    return uc_fpu_finish(fpatan(x, other_side(x)));
}

PUBLIC double acos(double x)
{
    return uc_fpu_finish(fpatan(other_side(x), x));
}

PUBLIC double atan(double x)
{
    return uc_fpu_finish(fpatan(x, 1));
}

PUBLIC double atan2(double y, double x)
{
    return uc_fpu_finish(fpatan(y, x));
}

/* e^x - 1, without the cancellation near zero. */
static long double exp_less_one(long double x)
{
    long double exponent = extended(x) * LOG2_E;

    return exponent > -1 && exponent < 1 ? f2xm1(exponent) : two_to(exponent) - 1;
}

PUBLIC double sinh(double x)
{
    return uc_fpu_finish((exp_less_one(x) - exp_less_one(-x)) / 2);
}

PUBLIC double cosh(double x)
{
    return uc_fpu_finish((exp_less_one(x) + exp_less_one(-x)) / 2 + 1);
}

PUBLIC double tanh(double x)
{
    if (x > 40 || x < -40)
        return x > 0 ? 1 : -1;

    long double grown = exp_less_one(2 * x);
    return uc_fpu_finish(grown / (grown + 2));
}

PUBLIC double exp(double x)
{
    return uc_fpu_finish(two_to(extended(x) * LOG2_E));
}

PUBLIC double exp2(double x)
{
    return uc_fpu_finish(two_to(extended(x)));
}

PUBLIC double log(double x)
{
    return uc_fpu_finish(fyl2x(x, LN_2));
}

PUBLIC double log2(double x)
{
    return uc_fpu_finish(fyl2x(x, 1));
}

PUBLIC double log10(double x)
{
    return uc_fpu_finish(fyl2x(x, LOG10_2));
}

/* By squaring, so that (int)pow(10, 2) is 100 on any FPU. */
static long double small_power(long double x, int exponent)
{
    long double product = 1;

    for (int left = exponent < 0 ? -exponent : exponent; left; left /= 2, x *= x) {
        if (left & 1)
            product *= x;
    }
    return exponent < 0 ? 1 / product : product;
}

PUBLIC double pow(double x, double y)
{
    bool whole = frndint(y) == y;

    if (whole && __builtin_fabs(y) <= 64)
        return uc_fpu_finish(small_power(extended(x), (int)y));
    if (x == 1)
        return 1;
    if (x < 0 && !whole)
        return NAN;

    double size = uc_fpu_finish(two_to(fyl2x(extended(__builtin_fabs(x)), y)));
    return x < 0 && __builtin_fabsl(fprem(y, 2)) == 1 ? -size : size;
}

/* The FPU is at double precision, so this is rounded once, exactly as on the host. */
PUBLIC double sqrt(double x)
{
    return uc_fpu_finish(fsqrt(x));
}

PUBLIC double hypot(double x, double y)
{
    long double a = extended(x), b = extended(y);

    return uc_fpu_finish(fsqrt(a * a + b * b));
}

PUBLIC int fpclassify(double x)
{
    union {
        double value;
        uint64_t bits;
    } number = {x};
    unsigned exponent = number.bits >> 52 & 0x7FF;
    bool fraction = number.bits << 12 != 0;

    if (exponent == 0x7FF)
        return fraction ? FP_NAN : FP_INFINITE;
    return exponent ? FP_NORMAL : fraction ? FP_SUBNORMAL : FP_ZERO;
}

PUBLIC double fabs(double x)
{
    return __builtin_fabs(x);
}

PUBLIC double fmin(double x, double y)
{
    return isnan(y) || (!isnan(x) && x < y) ? x : y;
}

PUBLIC double fmax(double x, double y)
{
    return isnan(y) || (!isnan(x) && x > y) ? x : y;
}

static double round_toward(uint16_t direction, double x)
{
    if (!(__builtin_fabs(x) < ALL_WHOLE))
        return x;
    return uc_fpu_finish(frndint(uc_fpu_control(UC_FPU_EXTENDED | direction, x)));
}

PUBLIC double floor(double x)
{
    return round_toward(UC_FPU_DOWN, x);
}

PUBLIC double ceil(double x)
{
    return round_toward(UC_FPU_UP, x);
}

PUBLIC double trunc(double x)
{
    return round_toward(UC_FPU_TO_ZERO, x);
}

PUBLIC double round(double x)
{
    double whole = round_toward(UC_FPU_TO_ZERO, x);

    return __builtin_fabs(x - whole) >= 0.5 ? whole + (x < 0 ? -1 : 1) : whole;
}

PUBLIC long lround(double x)
{
    long whole = (long)x;

    return whole + (long)((x - whole) * 2);
}

PUBLIC double fmod(double x, double y)
{
    return y == 0 ? NAN : uc_fpu_finish(fprem(x, y));
}

PUBLIC double modf(double x, double *whole)
{
    *whole = round_toward(UC_FPU_TO_ZERO, x);
    return isinf(x) ? 0 : x - *whole;
}

PUBLIC double ldexp(double x, int exponent)
{
    return uc_fpu_finish(fscale(x, exponent));
}

PUBLIC double frexp(double x, int *exponent)
{
    long double fraction, power;

    *exponent = 0;
    if (x == 0 || !isfinite(x))
        return x;
    __asm__("fxtract" : "=t"(fraction), "=u"(power) : "0"((long double)x));
    *exponent = (int)power + 1;
    return (double)fraction / 2;
}
