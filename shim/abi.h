/* What the rewrite and the runtime agree on. */
#ifndef UNCHAIN_SHIM_ABI_H
#define UNCHAIN_SHIM_ABI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum uc_dialect { UC_TURBO, UC_WATCOM, UC_DJGPP } uc_dialect;

/* Old programs call their own functions `read`, `time` and `wait`, which the host's libraries must
 * not bind to. So the rewrite puts this before every external name but `main`, and the runtime
 * defines the old C library under the same prefix. */
#define UC_OLD_PREFIX "uc_old_"

/* On the host, a pointer into DOS memory is negative, as no real one is, and reads well in a
 * debugger: A000:0140 is 0x8000A000'80000140. The offset has 32 bits and starts in the middle of
 * them, so plain pointer arithmetic never disturbs the segment; an access then uses its low 16
 * bits, which is the wrap at 64 KB. A flat address has segment 0, and uses all of the offset. */
#define UC_FAR_TAG  0x8000000000000000u
#define UC_FAR_BIAS 0x80000000u

/* The bits of the pointer that stands for a DOS address. On DOS they are the linear address. */
static inline uint64_t uc_far_bits(uint32_t address, bool segmented, bool on_dos)
{
    uint32_t segment = segmented ? address >> 16 : 0;
    uint32_t offset = segmented ? address & 0xFFFF : address;

    if (on_dos)
        return segment * 16 + offset;
    return UC_FAR_TAG | (uint64_t)segment << 32 | (uint32_t)(offset + UC_FAR_BIAS);
}

/* Only in an object of this size can a 16-bit offset be taken for a negative one. */
#define UC_LARGE_OBJECT 0x8000

/* ---- Defined by the rewrite, in every object file ---- */

extern const uint32_t uc_shim_dialect;

/* ---- Defined by the runtime, for rewritten code ---- */

extern const char *uc_shim_site; /* "FILE:LINE" of the latest call out of the program's own code */
extern int32_t uc_shim_laps;     /* how many more loop passes before uc_shim_settle is due */

void uc_shim_start(void);
void uc_shim_exit(int code);
void uc_shim_settle(void);

/* An access to DOS memory goes by way of this buffer, so that it may be of any type. */
extern uint8_t uc_shim_bounce[0x10000];
void *uc_shim_read(void *far, uint32_t size, const char *site);
void uc_shim_write(void *far, uint32_t size, const char *site);

void *uc_shim_copy(void *to, const void *from, size_t size);
void *uc_shim_fill(void *to, uint8_t value, size_t size);

void *uc_shim_pointer(uint32_t address);
uint32_t uc_shim_address(const void *pointer);

void uc_shim_remember(void *start, uint32_t size);
void uc_shim_forget(void *start);
char *uc_shim_wrap(char *from, ptrdiff_t distance);

/* ---- Defined in inline.c, and compiled into the program at each use ---- */

void *uc_inline_load_from(void *pointer, uint32_t size, const char *site);
void *uc_inline_store_to(void *pointer);
void uc_inline_stored(void *pointer, uint32_t size, const char *site);
char *uc_inline_step(char *from, char *to);
void uc_inline_lap(void);

#endif
