/* The DOS address space that old source lives in, on both PCs, and how native code works with it.
 *
 * ADDRESSES. A pointer holds what it held on DOS. Whatever its kind in memory (near, far, huge or
 * _seg), it crosses a call as a uc_address: segment:offset in a 16-bit dialect, and the linear
 * address in a flat one.
 *
 * A linear address is the native address. On the host, 10000h to 9FFFFh is mapped there, and a flat
 * program lies below 2 GB; all else under 1 MB is a device, which only the seam can reach.
 *
 *     uc_shim_dgroup:0400   section .dos.near, then the near heap. Where data pointers are near,
 *                           the stack comes down from the end of this segment.
 *     then                  section .dos.far, the stack of the other models, and the far heap
 *     A000 to C7FF, E000 on the PC's own
 *     C800 to DFFF          selectors: they stand for what 640 KB cannot hold, and for C functions
 *
 * CALLS. A program's function or variable NAME is the symbol uc_own_NAME. A function is native
 * code. It takes each integer of up to 32 bits, and each pointer, as a uint32_t, and returns one
 * so. A call that leaves its file, goes through a pointer or has variable arguments ALSO leaves all
 * the arguments at uc_shim_sp, as the old compiler pushed them, with no return address. So a
 * function in assembly is `uint32_t uc_own_NAME(void)`, returns DX:AX or EAX, and keeps uc_shim_sp.
 *
 * THE LIBRARY. The function NAME is uc_old_NAME in shim/runtime: ordinary C, built once for all
 * dialects and models. The rewrite reads its native signature and writes the glue, so that
 *   - a parameter that is a C pointer gets uc_shim_pointer of the argument;
 *   - a result that is one goes back as an address, in an argument's segment if it lies there;
 *   - a uc_address, like any other integer, is passed as it is.
 * A function with `...` takes them from uc_shim_rest, and never from va_arg. Old text may also name
 * any uc_shim_ function or variable as it is, and gets the same conversions. */
#ifndef UNCHAIN_SHIM_SPACE_H
#define UNCHAIN_SHIM_SPACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t uc_address;

#define UC_OWN_PREFIX "uc_own_"

/* For a variable of the runtime's that a program may point to: a near pointer can reach it. */
#define UC_NEAR_DATA(name) __attribute__((section(".dos.near." #name)))

/* What the program was compiled for. A flat one has 4-byte pointers, and neither is far. */
typedef struct uc_model {
    uint8_t int_size, pointer_size, code_pointer_size;
    bool far_data, far_code;
} uc_model;

extern const uc_model uc_shim_model;
extern uint16_t uc_shim_dgroup; /* DS; 0 in a flat program */

/* ---- Addresses and native pointers ---- */

/* NULL for a null pointer. For a device on the host, a pointer that is good only for arithmetic,
 * uc_shim_address, uc_shim_copy, uc_shim_fill and uc_shim_peek. */
void *uc_shim_pointer(uint32_t address);

/* For anything in DOS memory, on the heap or the stack, or among the executable's own functions
 * and variables. Stops the program for any other, such as the host C library's strings. */
uint32_t uc_shim_address(const void *pointer);

/* A pointer of the model's own size, in a struct or behind a `char **`. */
uc_address uc_shim_load_address(const void *place);
void uc_shim_store_address(void *place, uc_address address);

/* The address of `pointer`, in the segment of `anchor` if that reaches it. */
uc_address uc_shim_address_near(const void *pointer, uc_address anchor);

/* Any memory, the card's too. An offset wraps at 64 KB, as it did. */
void uc_shim_move(uc_address to, uc_address from, uint32_t size);
void uc_shim_set(uc_address to, uint8_t value, uint32_t size);
uint32_t uc_shim_load(uc_address from, uint32_t size); /* of 1, 2 or 4 bytes */
void uc_shim_store(uc_address to, uint32_t value, uint32_t size);

/* ---- The stack ---- */

/* SS:SP, or ESP. All below it is free, down to the offset (or flat address) uc_shim_stack_floor.
 * Whoever calls into C with something of their own on the stack lowers it first. */
extern uc_address uc_shim_sp;
extern uint32_t uc_shim_stack_floor;

/* The first variable argument of the call that is being entered. A va_list is such an address. */
extern uc_address uc_shim_rest;

/* Take an argument and step past it. An integer of `size` bytes comes back zero-extended, and a
 * double as its bits. A pointer's `size` is 2 or 4, or 0 for the model's own. */
uint64_t uc_shim_next(uc_address *list, uint32_t size);
uc_address uc_shim_next_address(uc_address *list, uint32_t size);

/* ---- Code ---- */

/* Whether a code pointer leads to machine code in DOS memory, and not to a C function. */
bool uc_shim_is_machine_code(uc_address code);

/* Calls a function of either kind. `shape` has a letter for each argument: i for an int, l for a
 * long and p for a pointer. Cut the result to its type. */
uint32_t uc_shim_call(uc_address code, const char *shape, const uint32_t *arguments);

/* Calls one of the program's C functions with the arguments that lie at `arguments`. */
uint32_t uc_shim_call_with_stack(void (*function)(void), uc_address arguments);

/* For the processor's glue to set. It runs machine code whose arguments are at uc_shim_sp. */
extern uint32_t (*uc_shim_run_code)(uc_address code, bool far_call);

/* The segment that a near code pointer is an offset in. From F000h on, offsets name C functions. */
extern uint16_t uc_shim_code_segment;
uc_address uc_shim_widen_code(uint32_t near_code);
uint32_t uc_shim_narrow_code(uc_address code);

/* ---- The heap. Blocks start as zeros, and 0 means that there is no room. ---- */

typedef enum uc_heap {
    UC_HEAP_DEFAULT, /* malloc's */
    UC_HEAP_NEAR,
    UC_HEAP_FAR, /* goes on past 640 KB */
    UC_HEAP_DOS  /* conventional memory only, at the start of a paragraph */
} uc_heap;

uc_address uc_shim_allocate(uc_heap heap, uint32_t size);
bool uc_shim_resize(uc_address block, uint32_t size); /* where it lies */
void uc_shim_free(uc_address block);
uint32_t uc_shim_block_size(uc_address block);
uint32_t uc_shim_largest_free(uc_heap heap);

#endif
