/* <string.h>, <mem.h> and <ctype.h>, with the `_f` names for far pointers. */
#include "shim/runtime/runtime.h"

#include <ctype.h>
#include <string.h>

/* ---- Memory, which may be DOS's ---- */

WEAK void *uc_old_memcpy(void *to, const void *from, uint32_t size)
{
    return uc_shim_copy(to, from, old_unsigned(size));
}
ALIAS(memmove, memcpy);
ALIAS(_fmemcpy, memcpy);
ALIAS(_fmemmove, memcpy);

WEAK void *uc_old_memset(void *to, int value, uint32_t size)
{
    return uc_shim_fill(to, (uint8_t)value, old_unsigned(size));
}
ALIAS(_fmemset, memset);

WEAK void uc_old_movmem(const void *from, void *to, uint32_t size)
{
    uc_shim_copy(to, from, old_unsigned(size));
}

WEAK void uc_old_setmem(void *to, uint32_t size, int value)
{
    uc_shim_fill(to, (uint8_t)value, old_unsigned(size));
}

WEAK void uc_old_movedata(uint32_t from_segment, uint32_t from, uint32_t to_segment, uint32_t to,
                          uint32_t size)
{
    uc_shim_copy(uc_shim_far(to_segment, to), uc_shim_far(from_segment, from), old_unsigned(size));
}

WEAK int uc_old_memcmp(const char *a, const char *b, uint32_t size)
{
    int difference = 0;

    for (uint32_t i = 0; i < old_unsigned(size) && !difference; i++) {
        difference = uc_shim_peek(a + i);
        difference -= uc_shim_peek(b + i);
    }
    return difference;
}
ALIAS(_fmemcmp, memcmp);

WEAK const void *uc_old_memchr(const char *bytes, int value, uint32_t size)
{
    for (uint32_t i = 0; i < old_unsigned(size); i++)
        if (uc_shim_peek(bytes + i) == (uint8_t)value)
            return bytes + i;
    return NULL;
}
ALIAS(_fmemchr, memchr);

/* ---- Strings ---- */

static uint32_t length_within(const char *text, uint32_t most)
{
    uint32_t length = 0;

    if (!is_far(text) && most == UINT32_MAX)
        return (uint32_t)strlen(text);
    while (length < most && uc_shim_peek(text + length))
        length++;
    return length;
}

static char *copy_text(char *to, const char *from, uint32_t most)
{
    uint32_t length = length_within(from, most);

    uc_shim_copy(to, from, length);
    uc_shim_fill(to + length, 0, 1);
    return to;
}

WEAK uint32_t uc_old_strlen(const char *text)
{
    return length_within(text, UINT32_MAX);
}
ALIAS(_fstrlen, strlen);

WEAK char *uc_old_strcpy(char *to, const char *from)
{
    return copy_text(to, from, UINT32_MAX);
}
ALIAS(_fstrcpy, strcpy);

WEAK char *uc_old_strncpy(char *to, const char *from, uint32_t size)
{
    uint32_t length = length_within(from, old_unsigned(size));

    uc_shim_fill(to + length, 0, old_unsigned(size) - length);
    return uc_shim_copy(to, from, length);
}
ALIAS(_fstrncpy, strncpy);

WEAK char *uc_old_strncat(char *to, const char *from, uint32_t most)
{
    copy_text(to + length_within(to, UINT32_MAX), from, old_unsigned(most));
    return to;
}

WEAK char *uc_old_strcat(char *to, const char *from)
{
    copy_text(to + length_within(to, UINT32_MAX), from, UINT32_MAX);
    return to;
}
ALIAS(_fstrcat, strcat);

static int compare(const char *a, const char *b, uint32_t most, bool fold)
{
    for (uint32_t i = 0; i < most; i++) {
        int x = uc_shim_peek(a + i), y = uc_shim_peek(b + i);
        int difference = fold ? tolower(x) - tolower(y) : x - y;

        if (difference || !x)
            return difference;
    }
    return 0;
}

WEAK int uc_old_strcmp(const char *a, const char *b)
{
    return compare(a, b, UINT32_MAX, false);
}
ALIAS(_fstrcmp, strcmp);

WEAK int uc_old_strncmp(const char *a, const char *b, uint32_t most)
{
    return compare(a, b, old_unsigned(most), false);
}

WEAK int uc_old_stricmp(const char *a, const char *b)
{
    return compare(a, b, UINT32_MAX, true);
}
ALIAS(strcmpi, stricmp);
ALIAS(strcasecmp, stricmp);

WEAK int uc_old_strnicmp(const char *a, const char *b, uint32_t most)
{
    return compare(a, b, old_unsigned(most), true);
}
ALIAS(strncasecmp, strnicmp);

static char *map(char *text, int (*change)(int))
{
    for (char *c = text; *c; c++)
        *c = (char)change((uint8_t)*c);
    return text;
}

WEAK char *uc_old_strupr(char *text)
{
    return map(text, toupper);
}

WEAK char *uc_old_strlwr(char *text)
{
    return map(text, tolower);
}

/* These are the C library's own. */
#define SAME(result, name, first, second)                                                          \
    WEAK result uc_old_##name(first a, second b)                                                   \
    {                                                                                              \
        return (result)name(a, b);                                                                 \
    }
SAME(char *, strchr, const char *, int)
SAME(char *, strrchr, const char *, int)
SAME(char *, strstr, const char *, const char *)
SAME(char *, strpbrk, const char *, const char *)
SAME(char *, strtok, char *, const char *)
SAME(uint32_t, strspn, const char *, const char *)
SAME(uint32_t, strcspn, const char *, const char *)

/* ---- Characters: ASCII only, and any int is safe ---- */

#define CLASS(name)                                                                                \
    WEAK int uc_old_##name(int c)                                                                  \
    {                                                                                              \
        return c >= 0 && c < 0x80 && name(c);                                                      \
    }
CLASS(isalnum)
CLASS(isalpha)
CLASS(iscntrl)
CLASS(isdigit)
CLASS(isgraph)
CLASS(islower)
CLASS(isprint)
CLASS(ispunct)
CLASS(isspace)
CLASS(isupper)
CLASS(isxdigit)

WEAK int uc_old_toupper(int c)
{
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}

WEAK int uc_old_tolower(int c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}
