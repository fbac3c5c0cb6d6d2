/* The runtime: the old C library, and the machine's side of a raw pointer. It is ordinary C, built
 * once for all dialects.
 *
 * The headers in shim/include declare these functions to old programs. An int arrives extended to
 * 32 bits whatever its width there, and an old long is an int32_t here. */
#ifndef UNCHAIN_SHIM_RUNTIME_H
#define UNCHAIN_SHIM_RUNTIME_H

#include "pc/bare.h"
#include "shim/runtime/far.h"

/* A program may define any of the library's names for itself. */
#define WEAK __attribute__((weak))

/* Another compiler's name for the same function. */
#define ALIAS(other, name)                                                                         \
    extern __typeof__(uc_old_##name) uc_old_##other __attribute__((weak, alias("uc_old_" #name)))

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Whether int has 16 bits, and an address is a segment and an offset. */
static inline bool narrow(void)
{
    return uc_shim_dialect == UC_TURBO;
}

/* The value of an unsigned, even if it was passed with no prototype. */
static inline uint32_t old_unsigned(uint32_t value)
{
    return narrow() ? (uint16_t)value : value;
}

void *uc_shim_far(uint32_t segment, uint32_t offset);
uint32_t uc_shim_segment(const void *pointer);
uint32_t uc_shim_offset(const void *pointer);

/* The byte at any pointer. */
uint8_t uc_shim_peek(const void *pointer);

/* Whether the BIOS has set a graphics mode. */
bool uc_shim_graphics(void);

/* The console: stdout and the screen, and the keyboard a character at a time. */
void uc_shim_show(const char *text, size_t size);
int uc_shim_key(void);
bool uc_shim_key_waiting(void);
int uc_shim_console_get(void);

void uc_shim_dos_call(uc_regs *regs, void *ds_dx);
void uc_shim_calendar(uc_regs *regs);
void uc_shim_set_errno(void);

/* ---- What each PC does in its own way: host/ and dos/ ---- */

/* `buffer` is what ES:DX points to, for the BIOS calls that take a block. */
void uc_shim_bios(uint8_t number, uc_regs *regs, void *buffer);

void uc_shim_notice(const char *text); /* says it once */
_Noreturn void uc_shim_fail(const char *text);
int64_t uc_shim_centiseconds(void); /* since 1970, by the machine's clock */
bool uc_shim_stdout_draws(void);

/* The file that DOS would take the name for. False if the name is too long. */
enum { UC_PATH_CAPACITY = 1024 };
bool uc_shim_find_file(const char *name, char path[UC_PATH_CAPACITY]);

#endif
