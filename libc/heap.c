/* malloc and its kin, over all the memory above the stack.
 *
 * Every block knows its own size and that of the block below, so a freed one joins its free
 * neighbours at once. Free blocks wait in one list for each power of two. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "libc/libc.h"
#include "libc/system.h"

typedef struct block {
    size_t size_below;
    size_t size;                /* with this header; odd while the block is in use */
    struct block *next, **link; /* only while it is free: `link` is what points at it */
} block;

enum { IN_USE = 1, HEADER = offsetof(block, next), ALIGNMENT = 8, LIST_COUNT = 32 };

static block *lists[LIST_COUNT];

static int list_for(size_t size)
{
    return LIST_COUNT - 1 - __builtin_clz(size);
}

static size_t size_of(const block *b)
{
    return b->size & ~(size_t)IN_USE;
}

static block *above(block *b)
{
    return (block *)((char *)b + size_of(b));
}

static block *block_of(void *memory)
{
    return (block *)((char *)memory - HEADER);
}

static void set_size(block *b, size_t size)
{
    b->size = size;
    above(b)->size_below = size_of(b);
}

static void unlist(block *b)
{
    *b->link = b->next;
    if (b->next)
        b->next->link = b->link;
}

static void absorb_above(block *b)
{
    block *upper = above(b);

    if (!(upper->size & IN_USE)) {
        unlist(upper);
        set_size(b, b->size + upper->size);
    }
}

static void release(block *b)
{
    block *lower = (block *)((char *)b - b->size_below);

    b->size = size_of(b);
    absorb_above(b);
    if (!(lower->size & IN_USE)) {
        unlist(lower);
        set_size(lower, lower->size + b->size);
        b = lower;
    }
    b->link = &lists[list_for(b->size)];
    b->next = *b->link;
    if (b->next)
        b->next->link = &b->next;
    *b->link = b;
}

/* One free block between two that are never freed, so that none looks past the ends. */
static void make_heap(void)
{
    static bool made;

    if (made)
        return;
    made = true;
    size_t size;
    block *first = uc_system_heap(&size);
    set_size(first, HEADER | IN_USE);
    set_size(above(first), (size & -(size_t)ALIGNMENT) - 2 * HEADER);
    above(above(first))->size = IN_USE;
    release(above(first));
}

/* The block for `size` bytes; for more than there can be, one that will never be found. */
static size_t block_size(size_t size)
{
    if (size > PTRDIFF_MAX)
        return SIZE_MAX;
    size = (size + HEADER + ALIGNMENT - 1) & -(size_t)ALIGNMENT;
    return size < sizeof(block) ? sizeof(block) : size;
}

/* Any block in a later list is large enough, so its own list is walked only as a last resort. */
static block *find_free(size_t size)
{
    block *own = lists[list_for(size)];

    if (own && own->size >= size)
        return own;
    for (int list = list_for(size) + 1; list < LIST_COUNT; list++) {
        if (lists[list])
            return lists[list];
    }
    while (own && own->size < size)
        own = own->next;
    return own;
}

/* Frees what a block in use has beyond `size`. */
static void trim(block *b, size_t size)
{
    size_t spare = size_of(b) - size;

    if (spare >= sizeof(block)) {
        set_size(b, size | IN_USE);
        set_size(above(b), spare);
        release(above(b));
    }
}

static void *allocate(size_t size)
{
    make_heap();
    block *b = find_free(block_size(size));
    if (!b) {
        errno = ENOMEM;
        return NULL;
    }
    unlist(b);
    b->size |= IN_USE;
    trim(b, block_size(size));
    return (char *)b + HEADER;
}

PUBLIC void *malloc(size_t size)
{
    return allocate(size);
}

PUBLIC void *calloc(size_t count, size_t size)
{
    size_t total = size && count > SIZE_MAX / size ? SIZE_MAX : count * size;
    void *memory = allocate(total);

    return memory ? memset(memory, 0, total) : NULL;
}

PUBLIC void *realloc(void *memory, size_t size)
{
    if (!memory)
        return allocate(size);

    block *b = block_of(memory);
    size_t old_size = size_of(b);
    absorb_above(b);
    if (size_of(b) >= block_size(size)) {
        trim(b, block_size(size));
        return memory;
    }
    trim(b, old_size);

    void *moved = allocate(size);
    if (moved) {
        memcpy(moved, memory, old_size - HEADER);
        release(b);
    }
    return moved;
}

PUBLIC void free(void *memory)
{
    if (memory)
        release(block_of(memory));
}
