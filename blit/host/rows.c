/* tuned.h for the host. A sprite's row is too short to repay a call to memcpy. So each width is
 * covered by moves of one fixed size, which the compiler makes single instructions, and the last
 * of them overlaps the one before instead of leaving a tail. */
#include <string.h>

#include "blit/tuned.h"
#include "pc/host/host.h"

#define INLINE static inline __attribute__((always_inline))

/* For a width from `unit` to twice that. */
INLINE void copy_ends(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t from_pitch,
                      size_t width, size_t height, size_t unit)
{
    size_t last = width - unit;

#pragma GCC unroll 2
    for (; height > 0; height--, to += to_pitch, from += from_pitch) {
        memcpy(to, from, unit);
        memcpy(to + last, from + last, unit);
    }
}

void uc_copy_rows(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t from_pitch,
                  size_t width, size_t height)
{
    if (width > 128)
        for (; height > 0; height--, to += to_pitch, from += from_pitch)
            memcpy(to, from, width);
    else if (width > 64)
        copy_ends(to, to_pitch, from, from_pitch, width, height, 64);
    else if (width > 32)
        copy_ends(to, to_pitch, from, from_pitch, width, height, 32);
    else if (width > 16)
        copy_ends(to, to_pitch, from, from_pitch, width, height, 16);
    else if (width > 8)
        copy_ends(to, to_pitch, from, from_pitch, width, height, 8);
    else if (width > 4)
        copy_ends(to, to_pitch, from, from_pitch, width, height, 4);
    else if (width > 2)
        copy_ends(to, to_pitch, from, from_pitch, width, height, 2);
    else
        copy_ends(to, to_pitch, from, from_pitch, width, height, 1);
}

/* With nobody watching, there is nothing for the seam to do but hand over the screen. */
void uc_linear_copy(const uc_canvas *canvas, const uc_rect *area, const uint8_t *from, size_t pitch)
{
    uc_vga *card = &uc_host.card;

    if (canvas->pixels || uc_host.observers || card->direct != UC_VGA_LINEAR)
        copy_in_one_pass(canvas, area, from, pitch);
    else
        uc_copy_rows(uc_vga_buffer(card, UC_VGA_LINEAR) + pixel_offset(canvas, area->x, area->y),
                     (size_t)canvas->pitch, from, pitch, (size_t)area->width, (size_t)area->height);
}

const uc_rung *uc_assembly_rung(int index)
{
    (void)index;
    return NULL;
}
