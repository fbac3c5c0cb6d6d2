/* The rest of <stdlib.h>, and <assert.h> and <errno.h>. */
#include "pc/audio.h"
#include "shim/runtime/runtime.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *uc_shim_site = "the program";
int32_t uc_shim_errno; /* a 16-bit program sees its low half */

/* ---- Ending ---- */

static void (*exit_hooks[32])(void);
static size_t exit_hook_count;

/* The program's hooks run while the machine is still on, which the C library's might not. */
void uc_shim_exit(int code)
{
    while (exit_hook_count > 0)
        exit_hooks[--exit_hook_count]();
    exit(code & 0xFF);
}

WEAK void uc_old_exit(int code)
{
    uc_shim_exit(code);
}
ALIAS(_exit, exit);

WEAK int uc_old_atexit(void (*hook)(void))
{
    if (exit_hook_count == COUNT_OF(exit_hooks))
        return -1;
    exit_hooks[exit_hook_count++] = hook;
    return 0;
}

WEAK void uc_old_abort(void)
{
    uc_shim_fail("the program called abort");
}

void uc_shim_assertion(const char *text)
{
    uc_shim_fail(text);
}

void uc_shim_set_errno(void)
{
    uc_shim_errno = errno;
}

WEAK char *uc_old_strerror(int error)
{
    return strerror(error);
}

WEAK void uc_old_perror(const char *subject)
{
    fprintf(stderr, "%s: %s\n", subject ? subject : "", strerror((int16_t)uc_shim_errno));
}

WEAK char *uc_old_getenv(const char *name)
{
    return strcmp(name, "BLASTER") == 0 ? (char *)uc_audio_settings() : getenv(name);
}

WEAK int uc_old_system(void)
{
    uc_shim_notice("system is not modelled, and runs nothing");
    return -1;
}

/* ---- Random numbers: each compiler's own recurrence ---- */

static uint64_t seed = 1;

static int next_random(void)
{
    if (uc_shim_dialect == UC_DJGPP) {
        seed = seed * 6364136223846793005u + 1;
        return (int)(seed >> 21 & INT32_MAX);
    }
    seed = (uint32_t)(narrow() ? seed * 0x015A4E35 + 1 : seed * 1103515245 + 12345);
    return (int)(seed >> 16 & INT16_MAX);
}

WEAK int uc_old_rand(void)
{
    return next_random();
}

WEAK void uc_old_srand(uint32_t value)
{
    seed = old_unsigned(value);
}
ALIAS(srandom, srand);

/* Borland's takes a limit. DJGPP's takes nothing. */
WEAK int uc_old_random(int limit)
{
    if (uc_shim_dialect == UC_DJGPP)
        return next_random();
    return (int)((int64_t)next_random() * limit / (INT16_MAX + 1));
}

WEAK void uc_old_randomize(void)
{
    seed = old_unsigned((uint32_t)(uc_shim_centiseconds() / 100));
}

/* ---- Numbers and text ---- */

/* atoi(argv[1]) with no argument read the vector table, and so gave 0. Programs rely on it. */
static const char *or_empty(const char *text)
{
    if (!text)
        uc_shim_notice("atoi, atol or atof was given a null pointer, and returns 0 as DOS would");
    return text ? text : "";
}

WEAK int32_t uc_old_atol(const char *text)
{
    return (int32_t)strtoll(or_empty(text), NULL, 10);
}
ALIAS(atoi, atol);

WEAK double uc_old_atof(const char *text)
{
    return strtod(or_empty(text), NULL);
}

WEAK int32_t uc_old_strtol(const char *text, char **end, int base)
{
    long long value = strtoll(text, end, base);

    return value > INT32_MAX ? INT32_MAX : value < INT32_MIN ? INT32_MIN : (int32_t)value;
}

WEAK uint32_t uc_old_strtoul(const char *text, char **end, int base)
{
    long long value = strtoll(text, end, base);

    return value > UINT32_MAX ? UINT32_MAX : (uint32_t)value;
}

WEAK double uc_old_strtod(const char *text, char **end)
{
    return strtod(text, end);
}

static char *spell(uint32_t magnitude, bool negative, char *text, uint32_t base)
{
    char digits[34] = "", *first = digits + sizeof digits - 1;

    if (base >= 2 && base <= 36) {
        do
            *--first = "0123456789abcdefghijklmnopqrstuvwxyz"[magnitude % base];
        while (magnitude /= base);
        if (negative)
            *--first = '-';
    }
    return uc_shim_copy(text, first, strlen(first) + 1);
}

WEAK char *uc_old_ultoa(uint32_t value, char *text, uint32_t base)
{
    return spell(value, false, text, base);
}

WEAK char *uc_old_ltoa(int32_t value, char *text, uint32_t base)
{
    bool negative = value < 0 && base == 10;

    return spell(negative ? -(uint32_t)value : (uint32_t)value, negative, text, base);
}

WEAK char *uc_old_itoa(int value, char *text, uint32_t base)
{
    return uc_old_ltoa(base == 10 ? value : (int32_t)old_unsigned((uint32_t)value), text, base);
}

WEAK int32_t uc_old_labs(int32_t value)
{
    return value < 0 ? (int32_t)(0 - (uint32_t)value) : value;
}
ALIAS(abs, labs);

/* ---- Sorting ---- */

typedef int (*comparison)(const void *, const void *);
static comparison old_comparison;

/* A 16-bit result leaves the rest of its register undefined. */
static int widened(const void *a, const void *b)
{
    comparison own = old_comparison;
    int order = own(a, b);

    old_comparison = own; /* it may have sorted something itself */
    return narrow() ? (int16_t)order : order;
}

WEAK void uc_old_qsort(void *array, uint32_t count, uint32_t size, comparison compare)
{
    old_comparison = compare;
    qsort(array, old_unsigned(count), old_unsigned(size), widened);
}

WEAK void *uc_old_bsearch(const void *key, const void *array, uint32_t count, uint32_t size,
                          comparison compare)
{
    old_comparison = compare;
    return bsearch(key, array, old_unsigned(count), old_unsigned(size), widened);
}
