/* string.h's mem functions. Games draw with these, so they move four bytes at a time. */
#include <string.h>

#include "libc/libc.h"

static inline void copy_upwards(void *to, const void *from, size_t size)
{
    size_t dwords = size / 4;

    __asm__ volatile("rep movsl; mov %3, %%ecx; rep movsb"
                     : "+D"(to), "+S"(from), "+&c"(dwords)
                     : "r"(size % 4)
                     : "memory");
}

PUBLIC void *memcpy(void *to, const void *from, size_t size)
{
    copy_upwards(to, from, size);
    return to;
}

PUBLIC void *memmove(void *to, const void *from, size_t size)
{
    if ((uintptr_t)to - (uintptr_t)from >= size) {
        copy_upwards(to, from, size);
    } else {
        char *last = (char *)to + size - 1;
        const char *last_from = (const char *)from + size - 1;
        size_t bytes = size % 4;

        __asm__ volatile("std; rep movsb; sub $3, %%esi; sub $3, %%edi;"
                         "mov %3, %%ecx; rep movsl; cld"
                         : "+&D"(last), "+&S"(last_from), "+&c"(bytes)
                         : "r"(size / 4)
                         : "memory", "cc");
    }
    return to;
}

PUBLIC void *memset(void *to, int byte, size_t size)
{
    void *at = to;
    size_t dwords = size / 4;

    __asm__ volatile("rep stosl; mov %2, %%ecx; rep stosb"
                     : "+D"(at), "+&c"(dwords)
                     : "r"(size % 4), "a"((uint8_t)byte * 0x01010101U)
                     : "memory");
    return to;
}

PUBLIC int memcmp(const void *a, const void *b, size_t size)
{
    const uint8_t *x = a, *y = b;

    if (size >= 16) { /* skip the dwords that are equal, but for the last that was looked at */
        size_t left = size / 4;

        __asm__("repe cmpsl" : "+S"(x), "+D"(y), "+c"(left) : : "cc", "memory");
        x -= 4;
        y -= 4;
        size -= (size_t)(x - (const uint8_t *)a);
    }
    for (; size; size--, x++, y++) {
        if (*x != *y)
            return *x - *y;
    }
    return 0;
}

PUBLIC void *memchr(const void *bytes, int byte, size_t size)
{
    for (const uint8_t *at = bytes; size; size--, at++) {
        if (*at == (uint8_t)byte)
            return (void *)at;
    }
    return NULL;
}
