/* Accesses to DOS memory, on the host. */
#include "pc/host/bios/bios.h"
#include "shim/runtime/runtime.h"

#include <string.h>

enum { VIDEO = 0xA0000, VIDEO_SIZE = 0x10000, TEXT = 0xB8000, LONGEST_SPAN = 0x8000 };

uint8_t uc_shim_bounce[0x10000];

static inline uint32_t linear(const void *far)
{
    uint64_t bits = (uintptr_t)far;

    if (narrow())
        return (uint16_t)(bits >> 32) * 16u + (uint16_t)bits;
    return (uint32_t)bits - (bits & UC_FAR_TAG ? UC_FAR_BIAS : 0);
}

/* How many bytes from here on are consecutive video memory. */
static inline size_t video_run(const void *far, size_t most)
{
    uint32_t offset = linear(far) - VIDEO;
    size_t run = offset < VIDEO_SIZE ? VIDEO_SIZE - offset : 0;
    size_t to_wrap = 0x10000u - (uint16_t)(uintptr_t)far;

    run = run < to_wrap ? run : to_wrap;
    return run < most ? run : most;
}

static _Noreturn void stop(const void *far, const char *verb)
{
    uint32_t address = linear(far);
    unsigned segment = (uint16_t)((uintptr_t)far >> 32), offset = (uint16_t)(uintptr_t)far;
    const char *why =
        "only video memory at A000, the BIOS data area at 0040 and its fonts are modelled";

    if ((intptr_t)far >= 0)
        uc_host_fail("%s: %s memory through a null pointer", uc_shim_site, verb);
    if (!narrow())
        uc_host_fail("%s: %s address 0x%X; %s", uc_shim_site, verb, address,
                     address >> 28 == 0xA ? "that is a 16-bit far pointer, so pass --dialect turbo"
                                          : why);
    uc_host_fail("%s: %s address %04X:%04X; %s", uc_shim_site, verb, segment, offset,
                 segment == 0xA ? "in the turbo dialect 0xA0000 is not video memory, so write "
                                  "MK_FP(0xA000, 0) or pass --dialect watcom"
                                : why);
}

static uint8_t read_byte(const void *far)
{
    uint8_t value;

    if (!uc_bios_read(linear(far), &value, 1))
        stop(far, "a read of");
    return value;
}

/* Running off the end of the screen harms nothing on a PC, so it gets only a warning. */
static void write_byte(void *far, uint8_t value)
{
    uint32_t address = linear(far);

    if (uc_bios_write(address, &value, 1))
        return;
    if (address < VIDEO + VIDEO_SIZE || address >= TEXT ||
        (narrow() && uc_shim_segment(far) >= 0xB000))
        stop(far, "a write to");
    uc_host_spend(UC_COST_BYTE);
    UC_NOTIFY(overrun, (address - VIDEO));
}

static bool is_wide(const void *far, size_t size)
{
    return (size == 2 || size == 4) && video_run(far, size) == size;
}

static void read_bytes(const char *far, uint8_t *bytes, size_t size)
{
    if (is_wide(far, size)) {
        uint32_t value = uc_vram_read_wide((uint16_t)linear(far), (int)size);

        memcpy(bytes, &value, size);
        return;
    }
    if (linear(far) < VIDEO && uc_bios_read(linear(far), bytes, size))
        return;
    for (size_t i = 0; i < size; i++)
        bytes[i] = read_byte(far + i);
}

static void write_bytes(char *far, const uint8_t *bytes, size_t size)
{
    if (is_wide(far, size)) {
        uint32_t value = 0;

        memcpy(&value, bytes, size);
        uc_vram_write_wide((uint16_t)linear(far), value, (int)size);
        return;
    }
    if (linear(far) < VIDEO && uc_bios_write(linear(far), bytes, size))
        return;
    for (size_t i = 0; i < size; i++)
        write_byte(far + i, bytes[i]);
}

/* Any access may let an interrupt handler run, which has the same bounce buffer. So a value waits
 * on the stack. Only a struct passed by value is too large for that. */
enum { LARGEST_SCALAR = 16 };

void *uc_shim_read(void *far, uint32_t size, const char *site)
{
    uint8_t value[LARGEST_SCALAR];

    uc_shim_site = site;
    if (size > sizeof value)
        return uc_shim_copy(uc_shim_bounce, far, size);
    read_bytes(far, value, size);
    return memcpy(uc_shim_bounce, value, sizeof value);
}

static __attribute__((noinline)) void write_value(void *far, uint32_t size, const char *site)
{
    uint8_t value[LARGEST_SCALAR];

    uc_shim_site = site;
    if (size > sizeof value)
        uc_shim_copy(far, uc_shim_bounce, size);
    else
        write_bytes(far, memcpy(value, uc_shim_bounce, sizeof value), size);
}

void uc_shim_write(void *far, uint32_t size, const char *site)
{
    uint32_t offset = linear(far) - VIDEO;

    if (size == 1 && offset < VIDEO_SIZE)
        uc_vram_write((uint16_t)offset, uc_shim_bounce[0]);
    else
        write_value(far, size, site);
}

/* `bytes` is NULL to fill with `value`. */
static void write_spans(char *far, const uint8_t *bytes, uint8_t value, size_t size)
{
    for (size_t done = 0, run; done < size; done += run) {
        run = video_run(far + done, size - done < LONGEST_SPAN ? size - done : LONGEST_SPAN);
        if (done > 0 && linear(far + done) == VIDEO) /* the offset has wrapped */
            UC_NOTIFY(overrun, (VIDEO_SIZE));
        if (run == 0) {
            write_byte(far + done, bytes ? bytes[done] : value);
            run = 1;
        } else if (bytes) {
            uc_vram_put((uint16_t)linear(far + done), bytes + done, (uint16_t)run);
        } else {
            uc_vram_fill((uint16_t)linear(far + done), value, (uint16_t)run);
        }
    }
}

/* As REP MOVSW or MOVSD would, which is why memcpy spoils a latch copy on a real card. */
static void copy_words(char *to, const char *from, size_t size)
{
    size_t width = narrow() ? 2 : 4;
    bool backwards = is_far(to) && linear(to) - linear(from) - 1 < size - 1;
    uint8_t word[4];

    for (size_t done = 0; done < size; done += width) {
        width = size - done < width ? 1 : width;
        size_t at = backwards ? size - done - width : done;

        read_bytes(from + at, word, width);
        if (is_far(to))
            write_bytes(to + at, word, width);
        else
            memcpy(to + at, word, width);
    }
}

void *uc_shim_copy(void *to, const void *from, size_t size)
{
    if (size == 0)
        return to;
    if (is_far(from))
        copy_words(to, from, size);
    else if (is_far(to))
        write_spans(to, from, 0, size);
    else
        memmove(to, from, size);
    return to;
}

void *uc_shim_fill(void *to, uint8_t value, size_t size)
{
    if (!is_far(to))
        return memset(to, value, size);
    write_spans(to, NULL, value, size);
    return to;
}

uint8_t uc_shim_peek(const void *pointer)
{
    return is_far(pointer) ? read_byte(pointer) : *(const uint8_t *)pointer;
}
