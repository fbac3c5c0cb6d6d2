/* The printf family, on stb_sprintf. */
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

#include "libc/libc.h"

#define STB_SPRINTF_STATIC
#define STB_SPRINTF_IMPLEMENTATION
#include <stb_sprintf.h>

typedef struct printer {
    FILE *stream;
    bool failed;
    char chunk[STB_SPRINTF_MIN];
} printer;

static char *send_chunk(const char *chunk, void *context, int size)
{
    printer *p = context;

    p->failed |= fwrite(chunk, 1, (size_t)size, p->stream) != (size_t)size;
    return p->chunk;
}

PUBLIC int vfprintf(FILE *stream, const char *format, va_list arguments)
{
    printer p;

    p.stream = stream;
    p.failed = false;
    int length = stbsp_vsprintfcb(send_chunk, &p, p.chunk, format, arguments);
    return p.failed ? -1 : length;
}

PUBLIC int vprintf(const char *format, va_list arguments)
{
    return vfprintf(stdout, format, arguments);
}

PUBLIC int vsprintf(char *text, const char *format, va_list arguments)
{
    return stbsp_vsprintf(text, format, arguments);
}

PUBLIC int vsnprintf(char *text, size_t capacity, const char *format, va_list arguments)
{
    /* Given no room but a pointer, stb_sprintf would still store a zero. */
    return stbsp_vsnprintf(capacity ? text : NULL, capacity < INT_MAX ? (int)capacity : INT_MAX,
                           format, arguments);
}

PUBLIC int printf(const char *format, ...)
{
    FORWARD(format, vprintf(format, arguments));
}

PUBLIC int fprintf(FILE *stream, const char *format, ...)
{
    FORWARD(format, vfprintf(stream, format, arguments));
}

PUBLIC int sprintf(char *text, const char *format, ...)
{
    FORWARD(format, vsprintf(text, format, arguments));
}

PUBLIC int snprintf(char *text, size_t capacity, const char *format, ...)
{
    FORWARD(format, vsnprintf(text, capacity, format, arguments));
}
