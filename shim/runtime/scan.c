/* scanf with the dialect's widths. */
#include "shim/runtime/stream.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 127 };

typedef struct scanner {
    stream *from;
    const char *text;
    int taken;
    int room; /* what is left of the field's width */
} scanner;

static int peek(scanner *in)
{
    if (in->from)
        return uc_shim_unget(uc_shim_get(in->from), in->from);
    return in->text[in->taken] ? (uint8_t)in->text[in->taken] : EOF;
}

static char take(scanner *in)
{
    int c = in->from ? uc_shim_get(in->from) : in->text[in->taken];

    in->taken++;
    in->room--;
    return (char)c;
}

static void skip_spaces(scanner *in)
{
    while (peek(in) != EOF && isspace(peek(in)))
        take(in);
}

/* ---- Numbers: the characters are gathered here, and the C library converts them ---- */

static int gather(scanner *in, char *number, const char *allowed, int most)
{
    int count = 0;

    for (int c; count < most && in->room > 0 && (c = peek(in)) > 0 && strchr(allowed, c); count++)
        number[strlen(number)] = take(in);
    return count;
}

static bool scan_integer(scanner *in, char type, void *target, size_t size)
{
    char number[LONGEST_NUMBER + 1] = "";
    int base = type == 'o' ? 8 : type == 'x' || type == 'X' ? 16 : 10;

    gather(in, number, "+-", 1);
    int digits = gather(in, number, "0", 1);
    if (digits && type == 'i')
        base = 8;
    if (digits && (type == 'i' || base == 16) && gather(in, number, "xX", 1))
        base = 16;
    digits += gather(in, number,
                     base == 16   ? "0123456789abcdefABCDEF"
                     : base == 10 ? "0123456789"
                                  : "01234567",
                     LONGEST_NUMBER);

    unsigned long long value = strtoull(number, NULL, base);
    if (digits && target)
        uc_shim_copy(target, &value, size);
    return digits;
}

static bool scan_real(scanner *in, void *target, char size_letter)
{
    char number[LONGEST_NUMBER + 1] = "";

    gather(in, number, "+-", 1);
    int digits = gather(in, number, "0123456789", LONGEST_NUMBER);
    gather(in, number, ".", 1);
    digits += gather(in, number, "0123456789", LONGEST_NUMBER);
    if (digits && gather(in, number, "eE", 1)) {
        gather(in, number, "+-", 1);
        gather(in, number, "0123456789", LONGEST_NUMBER);
    }

    double value = strtod(number, NULL);
    if (!digits || !target)
        return digits;
    if (size_letter == 'L')
        uc_shim_copy(target, &(long double){value}, sizeof(long double));
    else if (size_letter == 'l')
        uc_shim_copy(target, &value, sizeof value);
    else
        uc_shim_copy(target, &(float){(float)value}, sizeof(float));
    return true;
}

/* ---- Text ---- */

/* `format` is just after the '['. */
static void parse_set(const char **format, bool allowed[256])
{
    bool inverted = **format == '^';
    const uint8_t *first = (const uint8_t *)*format + inverted, *at = first;

    memset(allowed, inverted, 256);
    for (; *at && (*at != ']' || at == first); at++) {
        bool range = *at == '-' && at > first && at[1] && at[1] != ']';

        for (int c = range ? at[-1] : *at; c <= at[range]; c++)
            allowed[c] = !inverted;
    }
    *format = (const char *)at + (*at == ']');
}

static bool scan_text(scanner *in, char type, const char **format, char *target)
{
    bool allowed[256];
    size_t length = 0;

    for (int c = 0; c < 256; c++)
        allowed[c] = type == 'c' || !isspace(c);
    if (type == '[')
        parse_set(format, allowed);
    for (int c; in->room > 0 && (c = peek(in)) != EOF && allowed[c]; length++) {
        take(in);
        if (target)
            uc_shim_fill(target + length, (uint8_t)c, 1);
    }
    if (target && length && type != 'c')
        uc_shim_fill(target + length, 0, 1);
    return length;
}

/* One conversion, from just after its '%'. */
static bool convert(scanner *in, const char **format, arguments *targets, int *assigned)
{
    bool discarded = **format == '*';
    char *end, size_letter;

    *format += discarded;
    unsigned long width = 0;
    if (isdigit((uint8_t)**format)) {
        width = strtoul(*format, &end, 10);
        *format = end;
    }
    size_t size = uc_shim_integer_size(format, &size_letter);
    char type = **format;
    if (!type || !strchr("diouxXeEfgGsc[n", type))
        return false;
    ++*format;

    void *target = discarded ? NULL : targets->pointer(targets);
    if (type == 'n') {
        uc_shim_copy(target, &(int64_t){in->taken}, target ? size : 0);
        return true;
    }
    if (type != 'c' && type != '[')
        skip_spaces(in);
    unsigned long most = strchr("sc[", type) ? INT16_MAX : LONGEST_NUMBER;
    in->room = (int)(width && width < most ? width : type == 'c' ? 1 : most);

    bool matched = strchr("sc[", type)     ? scan_text(in, type, format, target)
                   : strchr("eEfgG", type) ? scan_real(in, target, size_letter)
                                           : scan_integer(in, type, target, size);
    *assigned += matched && !discarded;
    return matched;
}

int uc_shim_scan(stream *from, const char *text, const char *format, arguments *targets)
{
    scanner in = {.from = from, .text = text};
    int assigned = 0;
    bool matched = true;

    while (*format && matched) {
        uint8_t c = (uint8_t)*format++;

        if (isspace(c)) {
            skip_spaces(&in);
        } else if (c == '%' && *format != '%') {
            matched = convert(&in, &format, targets, &assigned);
        } else {
            format += c == '%';
            if ((matched = peek(&in) == c))
                take(&in);
        }
    }
    return !matched && assigned == 0 && peek(&in) == EOF ? EOF : assigned;
}

#define SCAN_REST(from, text, format)                                                              \
    va_list list;                                                                                  \
    arguments targets;                                                                             \
    va_start(list, format);                                                                        \
    uc_shim_take_list(&targets, list);                                                             \
    int assigned = uc_shim_scan(from, text, format, &targets);                                     \
    va_end(targets.list);                                                                          \
    va_end(list);                                                                                  \
    return assigned

WEAK int uc_old_scanf(const char *format, ...)
{
    SCAN_REST(&uc_shim_stdin, "", format);
}
ALIAS(cscanf, scanf);

WEAK int uc_old_fscanf(stream *from, const char *format, ...)
{
    SCAN_REST(from, "", format);
}

WEAK int uc_old_sscanf(const char *text, const char *format, ...)
{
    SCAN_REST(NULL, text, format);
}
