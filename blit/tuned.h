/* What each platform supplies to blit/: host/, dos/, or plain.c where there is nothing faster. */
#ifndef UNCHAIN_BLIT_TUNED_H
#define UNCHAIN_BLIT_TUNED_H

#include "blit/layout.h"

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 200 }; /* of mode 13h */

/* Copies a rectangle of bytes, at least 1 by 1. */
void uc_copy_rows(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t from_pitch,
                  size_t width, size_t height);

static inline void copy_in_one_pass(const uc_canvas *canvas, const uc_rect *area,
                                    const uint8_t *from, size_t pitch)
{
    uint8_t *to = begin_pass_at(canvas, area->x, area->y);

    uc_copy_rows(to, (size_t)canvas->pitch, from, pitch, (size_t)area->width, (size_t)area->height);
    end_solid_pass(canvas, area);
}

/* The linear layout's `copy`: that, or a shorter way to the same end. */
void uc_linear_copy(const uc_canvas *canvas, const uc_rect *area, const uint8_t *from,
                    size_t pitch);

/* The rungs above the three in C, from 0, then NULL. */
const uc_rung *uc_assembly_rung(int index);

#endif
