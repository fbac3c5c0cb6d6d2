/* Pointers as numbers, and numbers as pointers.
 *
 * The program's own memory has no DOS address. When one is asked for, as by FP_SEG, the memory
 * around the pointer is lent a window: a segment, or a range of flat addresses. */
#include "shim/runtime/runtime.h"

enum {
    WINDOWS = 200,
    FIRST_SEGMENT = 0x1000,
    SEGMENTS_APART = 0x80, /* which leaves room to round a segment up */
    FLAT_SHIFT = 24,       /* flat windows lie 16 MB apart, from 16 MB */
    TRANSFER = 0x90000,    /* DJGPP's __tb */
    MOST_LARGE_OBJECTS = 512
};

typedef struct object {
    char *start;
    size_t size;
} object;

static char *windows[WINDOWS];
static unsigned windows_lent;
static uint8_t transfer[0x4000];
const uint32_t uc_shim_transfer = TRANSFER;

/* ---- Large objects ---- */

/* The linker gathers this section from every file, and names its ends. */
__attribute__((used, section("uc_large_globals"), aligned(sizeof(void *)))) static object no_global;
extern object first_global[] __asm__("__start_uc_large_globals");
extern object globals_end[] __asm__("__stop_uc_large_globals");

static object others[MOST_LARGE_OBJECTS];
static size_t other_count;

void uc_shim_remember(void *start, uint32_t size)
{
    if (other_count == COUNT_OF(others))
        uc_shim_fail(
            "more than 512 objects of 32 KB or more, which no 16-bit program has room for");
    others[other_count++] = (object){start, size};
}

void uc_shim_forget(void *start)
{
    for (size_t i = 0; i < other_count; i++) {
        if (others[i].start == start) {
            others[i] = others[--other_count];
            return;
        }
    }
}

/* A pointer just past an object counts as in it, unless another starts there. */
static const object *search(const object *each, const object *end, const char *pointer)
{
    const object *found = NULL;

    for (; each < end; each++) {
        size_t offset = (uintptr_t)pointer - (uintptr_t)each->start;

        if (offset < each->size)
            return each;
        if (offset == each->size)
            found = each;
    }
    return found;
}

static const object *large_object_at(const char *pointer)
{
    const object *found = search(others, others + other_count, pointer);

    return found ? found : search(first_global, globals_end, pointer);
}

char *uc_shim_wrap(char *from, ptrdiff_t distance)
{
    if (is_far(from))
        return distance > 0xFFFF ? from + distance : far_step(from, distance);

    const object *large = large_object_at(from);
    if (!large) /* then it is a step backwards, in unsigned arithmetic */
        return from + (distance > 0xFFFF || distance < 0 ? distance : distance - 0x10000);

    size_t offset = (size_t)(from - large->start + distance);
    if (offset > large->size && (uint16_t)offset <= large->size && distance <= 0xFFFF &&
        (offset != (size_t)-1 || large->size > 0xFFFF)) /* a loop may end just before the start */
        return large->start + (uint16_t)offset;
    return from + distance;
}

/* ---- Windows ---- */

/* Returns the number of a window that reaches the whole of the pointer's object. */
static unsigned window_for(const char *pointer)
{
    const object *large = narrow() ? large_object_at(pointer) : NULL;
    size_t reach = narrow() ? UC_LARGE_OBJECT : 1u << (FLAT_SHIFT - 1);
    const char *start = large && pointer - large->start < 0xFFF0 ? large->start : pointer;

    start -= (uintptr_t)start % (narrow() ? 16 : reach);
    for (unsigned i = 0; i < WINDOWS; i++)
        if (windows[i] && (uintptr_t)start - (uintptr_t)windows[i] < (large ? 1 : reach))
            return i;
    windows[windows_lent % WINDOWS] = (char *)start;
    return windows_lent++ % WINDOWS;
}

static uint32_t far_address(uint64_t bits)
{
    if (!narrow())
        return (uint32_t)bits - (bits & UC_FAR_TAG ? UC_FAR_BIAS : 0);
    if (ON_DOS)
        return (uint32_t)(bits & 0xF0000) << 12 | (uint16_t)bits;
    return (uint32_t)(bits >> 32) << 16 | (uint16_t)bits;
}

uint32_t uc_shim_address(const void *pointer)
{
    if (is_far(pointer) || (ON_DOS && !narrow()))
        return far_address((uintptr_t)pointer);

    unsigned window = window_for(pointer);
    uint32_t offset = (uint32_t)((const char *)pointer - windows[window]);
    if (narrow())
        return (FIRST_SEGMENT + window * SEGMENTS_APART) << 16 | offset;
    return (window + 1) << FLAT_SHIFT | offset;
}

static void *lent_pointer(uint32_t address)
{
    uint32_t window = (address >> FLAT_SHIFT) - 1, offset = address % (1u << FLAT_SHIFT);

    if (narrow()) {
        uint32_t segment = (address >> 16) - FIRST_SEGMENT;

        window = segment / SEGMENTS_APART;
        offset = segment % SEGMENTS_APART * 16 + (address & 0xFFFF);
    } else if (address - TRANSFER < sizeof transfer && (!ON_DOS || uc_shim_dialect == UC_DJGPP)) {
        return transfer + (address - TRANSFER);
    }
    return window < WINDOWS && windows[window] ? windows[window] + offset : NULL;
}

void *uc_shim_pointer(uint32_t address)
{
    void *lent = lent_pointer(address);

    if (lent || address == 0)
        return lent;
    return (void *)(uintptr_t)uc_far_bits(address, narrow(), ON_DOS);
}

/* In the flat dialects a selector is the segment that it stands for, and 0 is the program's own. */
void *uc_shim_far(uint32_t segment, uint32_t offset)
{
    return uc_shim_pointer(narrow() ? segment << 16 | (uint16_t)offset : segment * 16 + offset);
}

uint32_t uc_shim_segment(const void *pointer)
{
    return narrow() ? uc_shim_address(pointer) >> 16 : 0;
}

uint32_t uc_shim_offset(const void *pointer)
{
    return old_unsigned(uc_shim_address(pointer));
}

void uc_shim_set_segment(void **pointer, uint32_t segment)
{
    *pointer = uc_shim_far(segment, uc_shim_offset(*pointer));
}

void uc_shim_set_offset(void **pointer, uint32_t offset)
{
    *pointer = uc_shim_far(uc_shim_segment(*pointer), offset);
}
