/* The float forms of math.h. The FPU is no faster for them, so they round the double's result. */
#include <math.h>

#include "libc/libc.h"

/* Only a store rounds. */
static float narrow(double x)
{
    volatile float rounded = (float)x;

    return rounded;
}

#define OF_ONE(name)                                                                               \
    PUBLIC float name##f(float x)                                                                  \
    {                                                                                              \
        return narrow(name(x));                                                                    \
    }
#define OF_TWO(name, a, b)                                                                         \
    PUBLIC float name##f(float(a), float(b))                                                       \
    {                                                                                              \
        return narrow(name(a, b));                                                                 \
    }

OF_ONE(sin)
OF_ONE(cos)
OF_ONE(tan)
OF_ONE(asin)
OF_ONE(acos)
OF_ONE(atan)
OF_ONE(sinh)
OF_ONE(cosh)
OF_ONE(tanh)
OF_ONE(exp)
OF_ONE(exp2)
OF_ONE(log)
OF_ONE(log2)
OF_ONE(log10)
OF_ONE(sqrt)
OF_ONE(fabs)
OF_ONE(floor)
OF_ONE(ceil)
OF_ONE(trunc)
OF_ONE(round)
OF_TWO(atan2, y, x)
OF_TWO(pow, x, y)
OF_TWO(hypot, x, y)
OF_TWO(fmod, x, y)
OF_TWO(fmin, x, y)
OF_TWO(fmax, x, y)

PUBLIC float ldexpf(float x, int exponent)
{
    return narrow(ldexp(x, exponent));
}

PUBLIC long lroundf(float x)
{
    return lround(x);
}
