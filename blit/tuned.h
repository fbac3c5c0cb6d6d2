/* What each platform supplies to blit/: host/, dos/, or plain.c where there is nothing faster. */
#ifndef UNCHAIN_BLIT_TUNED_H
#define UNCHAIN_BLIT_TUNED_H

#include <unchain/blit.h>

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 200 }; /* of mode 13h */

/* Copies a rectangle of bytes, at least 1 by 1. */
void uc_copy_rows(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t from_pitch,
                  size_t width, size_t height);

/* The rungs above the three in C, from 0, then NULL. */
const uc_rung *uc_assembly_rung(int index);

#endif
