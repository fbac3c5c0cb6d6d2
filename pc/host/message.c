/* What the machine has to say for itself. */
#include "pc/host/parts.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NOTICES = 64, NOTICE_SIZE = 256 };

void uc_host_notice(const char *format, ...)
{
    static char said[MOST_NOTICES][NOTICE_SIZE];
    static int count;
    va_list arguments;

    if (count == MOST_NOTICES)
        return;
    va_start(arguments, format);
    vsnprintf(said[count], NOTICE_SIZE, format, arguments);
    va_end(arguments);
    for (int i = 0; i < count; i++)
        if (!strcmp(said[i], said[count]))
            return;
    fprintf(stderr, "unchain: %s\n", said[count++]);
}

void uc_host_fail(const char *format, ...)
{
    va_list arguments;

    fflush(stdout);
    va_start(arguments, format);
    fputs("unchain: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    uc_host_exit(EXIT_FAILURE);
}
