#include <string.h>

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

#include "libc/libc.h"

static size_t length_within(const char *text, size_t most)
{
    size_t length = 0;

    while (length < most && text[length])
        length++;
    return length;
}

PUBLIC size_t strlen(const char *text)
{
    return length_within(text, SIZE_MAX);
}

PUBLIC char *strcpy(char *to, const char *from)
{
    return memcpy(to, from, strlen(from) + 1);
}

PUBLIC char *strncpy(char *to, const char *from, size_t size)
{
    size_t length = length_within(from, size);

    memset(to + length, 0, size - length);
    return memcpy(to, from, length);
}

PUBLIC char *strcat(char *to, const char *from)
{
    return strncat(to, from, SIZE_MAX);
}

PUBLIC char *strncat(char *to, const char *from, size_t most)
{
    char *end = to + strlen(to);
    size_t length = length_within(from, most);

    memcpy(end, from, length);
    end[length] = '\0';
    return to;
}

PUBLIC char *strdup(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);

    return copy ? memcpy(copy, text, size) : NULL;
}

PUBLIC int strcmp(const char *a, const char *b)
{
    return strncmp(a, b, SIZE_MAX);
}

PUBLIC int strncmp(const char *a, const char *b, size_t most)
{
    for (; most; most--, a++, b++) {
        if (*a != *b || !*a)
            return (uint8_t)*a - (uint8_t)*b;
    }
    return 0;
}

PUBLIC int strcasecmp(const char *a, const char *b)
{
    return strncasecmp(a, b, SIZE_MAX);
}

PUBLIC int strncasecmp(const char *a, const char *b, size_t most)
{
    for (; most; most--, a++, b++) {
        int difference = tolower((uint8_t)*a) - tolower((uint8_t)*b);

        if (difference || !*a)
            return difference;
    }
    return 0;
}

PUBLIC char *strchr(const char *text, int c)
{
    for (; *text != (char)c; text++) {
        if (!*text)
            return NULL;
    }
    return (char *)text;
}

PUBLIC char *strrchr(const char *text, int c)
{
    const char *last = NULL;

    do {
        if (*text == (char)c)
            last = text;
    } while (*text++);
    return (char *)last;
}

PUBLIC char *strstr(const char *text, const char *part)
{
    for (size_t length = strlen(part); strncmp(text, part, length) != 0; text++) {
        if (!*text)
            return NULL;
    }
    return (char *)text;
}

static size_t span(const char *text, const char *set, bool members)
{
    size_t length = 0;

    while (text[length] && (strchr(set, text[length]) != NULL) == members)
        length++;
    return length;
}

PUBLIC size_t strspn(const char *text, const char *set)
{
    return span(text, set, true);
}

PUBLIC size_t strcspn(const char *text, const char *set)
{
    return span(text, set, false);
}

PUBLIC char *strpbrk(const char *text, const char *set)
{
    text += strcspn(text, set);
    return *text ? (char *)text : NULL;
}

PUBLIC char *strtok(char *text, const char *separators)
{
    static char *rest;
    char *token = text ? text : rest;

    if (!token)
        return NULL;
    token += strspn(token, separators);
    rest = strpbrk(token, separators);
    if (rest)
        *rest++ = '\0';
    return *token ? token : NULL;
}

static const char *describe(int error)
{
    switch (error) {
    case 0: return "Success";
    case ENOENT: return "No such file or directory";
    case EIO: return "Input/output error";
    case EBADF: return "Bad file descriptor";
    case ENOMEM: return "Cannot allocate memory";
    case EACCES: return "Permission denied";
    case EEXIST: return "File exists";
    case EINVAL: return "Invalid argument";
    case EMFILE: return "Too many open files";
    case ENOSPC: return "No space left on device";
    case EDOM: return "Numerical argument out of domain";
    case ERANGE: return "Numerical result out of range";
    default: return "Unknown error";
    }
}

PUBLIC char *strerror(int error)
{
    return (char *)describe(error);
}
