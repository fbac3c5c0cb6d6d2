/* malloc and its kin. Blocks are the C library's, so that ASan guards them, and they start as
 * zeros, so that a program that reads one too soon still repeats. */
#include "shim/runtime/runtime.h"

#include <stdlib.h>
#include <string.h>

enum { CONVENTIONAL_FREE = 600000, LARGEST_BLOCK = 256 << 20 };

static void *remembered(void *block, uint32_t size)
{
    if (block && narrow() && size >= UC_LARGE_OBJECT)
        uc_shim_remember(block, size);
    return block;
}

static void *allocate(uint64_t size)
{
    return size > LARGEST_BLOCK ? NULL
                                : remembered(calloc(1, size ? (size_t)size : 1), (uint32_t)size);
}

WEAK void *uc_old_malloc(uint32_t size)
{
    return allocate(old_unsigned(size));
}
ALIAS(_fmalloc, malloc);

WEAK void *uc_old_calloc(uint32_t count, uint32_t size)
{
    return allocate((uint64_t)old_unsigned(count) * old_unsigned(size));
}
ALIAS(_fcalloc, calloc);

WEAK void *uc_old_farmalloc(uint32_t size)
{
    return allocate(size);
}

WEAK void *uc_old_farcalloc(uint32_t count, uint32_t size)
{
    return allocate((uint64_t)count * size);
}
ALIAS(halloc, farcalloc);

WEAK void *uc_old_farrealloc(void *block, uint32_t size)
{
    uc_shim_forget(block);
    return remembered(realloc(block, size ? size : 1), size);
}

WEAK void *uc_old_realloc(void *block, uint32_t size)
{
    return uc_old_farrealloc(block, old_unsigned(size));
}

WEAK void uc_old_free(void *block)
{
    uc_shim_forget(block);
    free(block);
}
ALIAS(farfree, free);
ALIAS(_ffree, free);
ALIAS(hfree, free);

WEAK char *uc_old_strdup(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = allocate(size);

    return copy ? memcpy(copy, text, size) : NULL;
}

/* What a well-kept PC had free. */
WEAK uint32_t uc_old_farcoreleft(void)
{
    return CONVENTIONAL_FREE;
}
ALIAS(coreleft, farcoreleft);
