/* The scanf family. Numbers are gathered into a word, which strtoull or strtod then reads. */
#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "libc/libc.h"

enum { WORD_CAPACITY = 128, UNREAD = -2 };

typedef struct scanner {
    FILE *stream; /* or else */
    const char *text;
    int ahead; /* a character that has been looked at but not taken, or UNREAD */
    int taken;
    int width; /* what the current field may still take */
    char word[WORD_CAPACITY];
    size_t length;
} scanner;

typedef struct field {
    char conversion;
    int size; /* `l`s less `h`s */
    bool long_double;
    bool set[256]; /* the characters that %s, %c or %[ takes */
    void *result;  /* NULL for `*` */
} field;

static int peek(scanner *s)
{
    if (s->ahead == UNREAD)
        s->ahead = s->stream ? fgetc(s->stream) : *s->text ? (uint8_t)*s->text++ : EOF;
    return s->ahead;
}

static char take(scanner *s)
{
    char c = (char)peek(s);

    s->ahead = UNREAD;
    s->taken++;
    s->width--;
    return c;
}

static void skip_space(scanner *s)
{
    while (isspace(peek(s)))
        take(s);
}

/* Adds the next character to the word, if it is one of these in either case. */
static bool gather(scanner *s, const char *wanted)
{
    if (s->width <= 0 || s->length == WORD_CAPACITY - 1 || peek(s) <= 0 ||
        !strchr(wanted, tolower(peek(s))))
        return false;
    s->word[s->length++] = take(s);
    s->word[s->length] = '\0';
    return true;
}

static bool gather_digits(scanner *s, int base)
{
    const char *digits = &"fedcba9876543210"[16 - base];
    bool any = false;

    while (gather(s, digits))
        any = true;
    return any;
}

static void store_integer(const field *f, unsigned long long value)
{
    static const size_t sizes[] = {sizeof(char), sizeof(short), sizeof(int), sizeof(long),
                                   sizeof(long long)};

    if (f->result)
        memcpy(f->result, &value, sizes[f->size + 2]); /* the low bytes come first */
}

static bool scan_integer(scanner *s, const field *f, int base)
{
    gather(s, "+-");
    bool zero = gather(s, "0");
    if (zero && (base == 0 || base == 16) && gather(s, "x"))
        base = 16;
    else if (base == 0)
        base = zero ? 8 : 10;
    if (!gather_digits(s, base) && !zero)
        return false;
    store_integer(f, strtoull(s->word, NULL, base));
    return true;
}

static bool scan_real(scanner *s, const field *f)
{
    gather(s, "+-");
    bool any = gather_digits(s, 10);
    if (gather(s, "."))
        any |= gather_digits(s, 10);
    if (!any)
        return false;
    if (gather(s, "e")) {
        gather(s, "+-");
        gather_digits(s, 10);
    }
    if (!f->result)
        return true;

    double value = strtod(s->word, NULL);
    if (f->long_double)
        *(long double *)f->result = value;
    else if (f->size > 0)
        *(double *)f->result = value;
    else
        *(float *)f->result = (float)value;
    return true;
}

static bool scan_characters(scanner *s, const field *f)
{
    char *text = f->result;
    size_t length = 0;

    for (; s->width > 0 && peek(s) != EOF && f->set[peek(s)]; length++) {
        char c = take(s);

        if (text)
            text[length] = c;
    }
    if (text && length && f->conversion != 'c')
        text[length] = '\0';
    return length > 0;
}

static bool scan_field(scanner *s, const field *f)
{
    s->length = 0;
    switch (tolower(f->conversion)) {
    case 'i': return scan_integer(s, f, 0);
    case 'o': return scan_integer(s, f, 8);
    case 'd':
    case 'u': return scan_integer(s, f, 10);
    case 'p':
    case 'x': return scan_integer(s, f, 16);
    case 'e':
    case 'f':
    case 'g': return scan_real(s, f);
    case 'c':
    case 's':
    case '[': return scan_characters(s, f);
    default: return false;
    }
}

/* Each of these returns the format after what it read. */
static const char *parse_set(const char *at, bool *set)
{
    bool inverted = *at == '^';
    const char *first = at + inverted;

    memset(set, inverted, 256);
    for (at = first; *at && (*at != ']' || at == first); at++) {
        bool range = at[1] == '-' && at[2] && at[2] != ']' && (uint8_t)at[0] <= (uint8_t)at[2];
        int low = (uint8_t)*at;

        at += range ? 2 : 0;
        for (int c = low; c <= (uint8_t)*at; c++)
            set[c] = !inverted;
    }
    return at + (*at == ']');
}

static const char *parse_conversion(const char *at, field *f)
{
    f->long_double = *at == 'L';
    f->size = *at == 'j' || *at == 'L' ? 2 : *at == 'l' ? 1 : *at == 'h' ? -1 : 0;
    if (*at && strchr("hlLjzt", *at))
        at++;
    if (f->size % 2 != 0 && *at == at[-1]) {
        f->size *= 2;
        at++;
    }
    f->conversion = *at;
    if (*at == '[')
        return parse_set(at + 1, f->set);
    if (*at == 'c' || *at == 's') {
        memset(f->set, true, sizeof f->set);
        for (const char *space = " \t\n\v\f\r"; *at == 's' && *space; space++)
            f->set[(uint8_t)*space] = false;
    }
    return at + (*at != '\0');
}

static bool match_literal(scanner *s, const char **format)
{
    if (isspace(**format) || **format == '%')
        skip_space(s);
    if (!isspace(**format)) {
        if (peek(s) != (uint8_t)**format)
            return false;
        take(s);
    }
    *format += **format == '%' ? 2 : 1;
    return true;
}

static int scan(scanner *s, const char *format, va_list arguments)
{
    int stored = 0;
    bool matched = true;

    while (*format && matched) {
        if (format[0] != '%' || format[1] == '%') {
            matched = match_literal(s, &format);
            continue;
        }

        field f;
        bool wanted = format[1] != '*';
        int width = 0;
        for (format += wanted ? 1 : 2; isdigit(*format); format++)
            width = width * 10 + *format - '0';
        format = parse_conversion(format, &f);
        f.result = wanted ? va_arg(arguments, void *) : NULL;
        if (f.conversion == 'n') {
            store_integer(&f, (unsigned)s->taken);
            continue;
        }
        if (f.conversion != 'c' && f.conversion != '[')
            skip_space(s);
        s->width = width ? width : f.conversion == 'c' ? 1 : INT_MAX;
        if (peek(s) == EOF)
            return stored ? stored : EOF;
        matched = scan_field(s, &f);
        stored += matched && wanted;
        if (!matched)
            return stored;
    }
    return !matched && !stored && s->ahead == EOF ? EOF : stored;
}

PUBLIC int vfscanf(FILE *stream, const char *format, va_list arguments)
{
    scanner s = {.stream = stream, .ahead = UNREAD};
    int stored = scan(&s, format, arguments);

    if (s.ahead >= 0)
        ungetc(s.ahead, stream);
    return stored;
}

PUBLIC int vscanf(const char *format, va_list arguments)
{
    return vfscanf(stdin, format, arguments);
}

PUBLIC int vsscanf(const char *text, const char *format, va_list arguments)
{
    return scan(&(scanner){.text = text, .ahead = UNREAD}, format, arguments);
}

PUBLIC int scanf(const char *format, ...)
{
    FORWARD(format, vscanf(format, arguments));
}

PUBLIC int fscanf(FILE *stream, const char *format, ...)
{
    FORWARD(format, vfscanf(stream, format, arguments));
}

PUBLIC int sscanf(const char *text, const char *format, ...)
{
    FORWARD(format, vsscanf(text, format, arguments));
}
