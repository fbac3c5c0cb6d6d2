/* Decimal text to floating point. The first 19 digits are scaled in the FPU's 64-bit precision, so
 * the result is the nearest double or, very rarely, the one next to it. */
#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "libc/fpu.h"
#include "libc/libc.h"

enum { MOST_EXPONENT = 400 }; /* well past a double's */

typedef struct decimal {
    uint64_t digits;
    long long exponent;
} decimal;

/* Each returns the text after what it read. */
static const char *read_digits(const char *at, decimal *d)
{
    for (bool fraction = false; isdigit(*at) || (*at == '.' && !fraction); at++) {
        if (*at == '.') {
            fraction = true;
        } else if (d->digits < UINT64_MAX / 10) {
            d->digits = d->digits * 10 + (unsigned)(*at - '0');
            d->exponent -= fraction;
        } else {
            d->exponent += !fraction;
        }
    }
    return at;
}

static const char *read_exponent(const char *at, decimal *d)
{
    char *end;

    if (tolower(at[0]) != 'e' || !isdigit(at[1 + (at[1] == '-' || at[1] == '+')]))
        return at;
    d->exponent += strtol(at + 1, &end, 10);
    return end;
}

static double value_of(decimal d)
{
    long long steps = llabs(d.exponent);
    long double scale = 1, square = uc_fpu_control(UC_FPU_EXTENDED, 10);

    for (int left = steps < MOST_EXPONENT ? (int)steps : MOST_EXPONENT; left; left /= 2) {
        if (left & 1)
            scale *= square;
        square *= square;
    }
    long double digits =
        uc_fpu_control(UC_FPU_EXTENDED, (uint32_t)(d.digits >> 32)) * 0x1p32L + (uint32_t)d.digits;
    double value = uc_fpu_finish(d.exponent < 0 || !d.digits ? digits / scale : digits * scale);
    if (d.digits && (value == 0 || isinf(value)))
        errno = ERANGE;
    return value;
}

PUBLIC double strtod(const char *text, char **end)
{
    const char *at = text + strspn(text, " \t\n\v\f\r");
    bool negative = *at == '-';
    double value = 0;

    at += *at == '-' || *at == '+';
    if (isdigit(at[*at == '.'])) {
        decimal d = {0};

        text = read_exponent(read_digits(at, &d), &d);
        value = value_of(d);
    } else if (strncasecmp(at, "inf", 3) == 0) {
        text = at + (strncasecmp(at, "infinity", 8) == 0 ? 8 : 3);
        value = HUGE_VAL;
    } else if (strncasecmp(at, "nan", 3) == 0) {
        text = at + 3;
        value = NAN;
    } else {
        negative = false;
    }
    if (end)
        *end = (char *)text;
    return negative ? -value : value;
}

PUBLIC float strtof(const char *text, char **end)
{
    return (float)strtod(text, end);
}

PUBLIC double atof(const char *text)
{
    return strtod(text, NULL);
}
