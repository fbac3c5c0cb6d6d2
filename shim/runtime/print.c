/* printf with the dialect's widths. Each conversion is taken apart here, and the C library
 * formats the value. */
#include "shim/runtime/stream.h"

#include <string.h>

/* Longer fields and precisions are cut to these. */
enum { WIDEST = 4096, MOST_DIGITS = 100 };

typedef struct conversion {
    char flags[6];
    int width, precision;
    size_t size;
    char size_letter, type;
} conversion;

static uint64_t list_integer(arguments *self, bool wide)
{
    return wide ? va_arg(self->list, uint64_t) : va_arg(self->list, uint32_t);
}

static double list_real(arguments *self, bool wide)
{
    return wide ? (double)va_arg(self->list, long double) : va_arg(self->list, double);
}

static void *list_pointer(arguments *self)
{
    return va_arg(self->list, void *);
}

void uc_shim_take_list(arguments *self, va_list list)
{
    *self = (arguments){.integer = list_integer, .real = list_real, .pointer = list_pointer};
    va_copy(self->list, list);
}

size_t uc_shim_integer_size(const char **format, char *letter)
{
    const char *at = *format;
    bool doubled = false;

    at += narrow() && (*at == 'F' || *at == 'N'); /* a far or a near pointer */
    *letter = *at && strchr("hlLz", *at) ? *at++ : '\0';
    if (*letter && *at == *letter)
        doubled = true, at++;
    *format = at;
    if (*letter == 'h')
        return doubled ? 1 : 2;
    if (*letter == 'l' || *letter == 'L')
        return doubled ? 8 : 4;
    return narrow() ? 2 : 4;
}

static void emit(sink *to, const char *bytes, size_t size)
{
    size_t room = to->length < to->capacity ? to->capacity - to->length - 1 : 0;

    if (to->stream)
        uc_shim_put(to->stream, bytes, size);
    else if (room)
        uc_shim_copy(to->text + to->length, bytes, size < room ? size : room);
    to->length += size;
}

static void pad(sink *to, char with, int count)
{
    while (count-- > 0)
        emit(to, &with, 1);
}

static int take_number(const char **format, arguments *values)
{
    int number = 0;

    if (**format == '*') {
        ++*format;
        number = (int16_t)values->integer(values, false);
    }
    for (; **format >= '0' && **format <= '9'; ++*format)
        number = number < 0 || number > WIDEST ? number : number * 10 + (**format - '0');
    return number > WIDEST ? WIDEST : number < -WIDEST ? -WIDEST : number;
}

static void add_flag(conversion *c, char flag)
{
    if (!strchr(c->flags, flag))
        c->flags[strlen(c->flags)] = flag;
}

static conversion parse(const char **format, arguments *values)
{
    conversion c = {.precision = -1};

    for (; **format && strchr("-+ #0", **format); ++*format)
        add_flag(&c, **format);
    c.width = take_number(format, values);
    if (c.width < 0) {
        add_flag(&c, '-');
        c.width = -c.width;
    }
    if (**format == '.') {
        ++*format;
        c.precision = take_number(format, values);
    }
    c.size = uc_shim_integer_size(format, &c.size_letter);
    c.type = **format;
    *format += c.type != '\0';
    return c;
}

static void emit_field(sink *to, const conversion *c, const char *text, size_t length)
{
    int spare = length < WIDEST ? c->width - (int)length : 0;
    bool left = strchr(c->flags, '-');

    pad(to, ' ', left ? 0 : spare);
    emit(to, text, length);
    pad(to, ' ', left ? spare : 0);
}

static void emit_string(sink *to, const conversion *c, const char *text)
{
    size_t length = 0;

    text = text ? text : "(null)";
    while ((c->precision < 0 || length < (size_t)c->precision) && uc_shim_peek(text + length))
        length++;
    emit_field(to, c, text, length);
}

static long long take_integer(const conversion *c, arguments *values)
{
    unsigned unused_bits = 64 - 8 * (unsigned)c->size;
    uint64_t bits = values->integer(values, c->size == 8) << unused_bits;

    return strchr("di", c->type) ? (int64_t)bits >> unused_bits : (int64_t)(bits >> unused_bits);
}

static void emit_number(sink *to, const conversion *c, arguments *values)
{
    char format[16], text[WIDEST + 1];
    bool integer = strchr("diouxX", c->type);
    int precision = c->precision < MOST_DIGITS ? c->precision : MOST_DIGITS;

    snprintf(format, sizeof format, "%%%s*.*%s%c", c->flags, integer ? "ll" : "", c->type);
    if (integer)
        snprintf(text, sizeof text, format, c->width, precision, take_integer(c, values));
    else
        snprintf(text, sizeof text, format, c->width, precision,
                 values->real(values, c->size_letter == 'L'));
    emit(to, text, strlen(text));
}

static void emit_pointer(sink *to, const conversion *c, const void *pointer)
{
    unsigned address = uc_shim_address(pointer);
    char text[16];

    snprintf(text, sizeof text, narrow() ? "%04X:%04X" : "%04x%04x", address >> 16,
             address & 0xFFFF);
    emit_field(to, c, text, strlen(text));
}

int uc_shim_print(sink *to, const char *format, arguments *values)
{
    while (*format) {
        const char *start = format;

        if (*format != '%') {
            format += strcspn(format, "%");
            emit(to, start, (size_t)(format - start));
            continue;
        }
        format++;
        conversion c = parse(&format, values);
        if (c.type == '%')
            emit(to, "%", 1);
        else if (c.type == 'c')
            emit_field(to, &c, &(char){(char)values->integer(values, false)}, 1);
        else if (c.type == 's')
            emit_string(to, &c, values->pointer(values));
        else if (c.type == 'p')
            emit_pointer(to, &c, values->pointer(values));
        else if (c.type && strchr("diouxXeEfgG", c.type))
            emit_number(to, &c, values);
        else
            emit(to, start, (size_t)(format - start));
    }
    if (!to->stream && to->capacity > 0)
        uc_shim_fill(to->text + (to->length < to->capacity ? to->length : to->capacity - 1), 0, 1);
    return (int)to->length;
}

/* ---- The family ---- */

static int print_list(sink to, const char *format, va_list list)
{
    arguments values;

    uc_shim_take_list(&values, list);
    int length = uc_shim_print(&to, format, &values);
    va_end(values.list);
    return length;
}

#define PRINT_REST(format, ...)                                                                    \
    va_list list;                                                                                  \
    va_start(list, format);                                                                        \
    int length = print_list((sink){__VA_ARGS__}, format, list);                                    \
    va_end(list);                                                                                  \
    return length

WEAK int uc_old_printf(const char *format, ...)
{
    PRINT_REST(format, .stream = &uc_shim_stdout);
}
ALIAS(cprintf, printf);

WEAK int uc_old_fprintf(stream *to, const char *format, ...)
{
    PRINT_REST(format, .stream = to);
}

WEAK int uc_old_sprintf(char *text, const char *format, ...)
{
    PRINT_REST(format, .text = text, .capacity = SIZE_MAX);
}

WEAK int uc_old_snprintf(char *text, uint32_t capacity, const char *format, ...)
{
    PRINT_REST(format, .text = text, .capacity = old_unsigned(capacity));
}

WEAK int uc_old_vprintf(const char *format, va_list list)
{
    return print_list((sink){.stream = &uc_shim_stdout}, format, list);
}

WEAK int uc_old_vfprintf(stream *to, const char *format, va_list list)
{
    return print_list((sink){.stream = to}, format, list);
}

WEAK int uc_old_vsprintf(char *text, const char *format, va_list list)
{
    return print_list((sink){.text = text, .capacity = SIZE_MAX}, format, list);
}

WEAK int uc_old_vsnprintf(char *text, uint32_t capacity, const char *format, va_list list)
{
    return print_list((sink){.text = text, .capacity = old_unsigned(capacity)}, format, list);
}
