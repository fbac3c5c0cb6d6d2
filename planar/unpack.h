/* Reads a sprite's code back as rows, which is how the fast forms lie. */
#ifndef UNCHAIN_PLANAR_UNPACK_H
#define UNCHAIN_PLANAR_UNPACK_H

#include "planar/format.h"

enum { CLEAR = -1 };

/* Goes through stream 0 from the top row to the bottom, then stream 1, and so on. */
typedef struct uc_unpacker {
    const uc_sprite *sprite;
    const uint8_t *band, *next_band;
    int16_t pixels[UC_SPRITE_MAX / STREAMS + 1]; /* indices, or CLEAR, as the last always is */
} uc_unpacker;

void uc_unpack_begin(uc_unpacker *unpacker, const uc_sprite *sprite);

/* Fills in `pixels` as far as the widest stream goes, and one more. `y` must be the next row. */
void uc_unpack_row(uc_unpacker *unpacker, int y);

/* Finds the next opaque run at or after *start, and returns its length: 0 when there is none. */
int uc_unpack_run(const uc_unpacker *unpacker, int *start);

#endif
