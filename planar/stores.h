/* The fast form on DOS: machine code that stores a sprite's pixels as immediates, and reads
 * nothing. It goes stream by stream, then slab by slab, then down the rows. The code is the same
 * whichever planes x puts the streams in, and for any pitch.
 *
 * On a 386 it is one routine. It is entered with the sprite's corner in ESI, the pitch in ECX and
 * thrice that in EBX, and the first map mask just sent from AX to DX, with its bit in both halves
 * of AH. It reaches four rows from one EDI. In 16 bits the pitch is in BX and twice that in CX, and
 * it reaches two rows from DS:DI.
 *
 * To draw only some rows of a slab, enter at the first with that register set, and put a return
 * after the last. An index of those places lies before the outline. The host has this file too, to
 * know what DOS will need and do. */
#ifndef UNCHAIN_PLANAR_STORES_H
#define UNCHAIN_PLANAR_STORES_H

#include "planar/format.h"
#include "planar/outline.h"

enum {
    IS_386 = sizeof(int) > 2,
    ROW_GROUP = IS_386 ? 4 : 2, /* counted from the top of a slab's outline */
    RETURN = IS_386 ? 0xC3 : 0xCB,
    CLEAR = -1
};

/* The index has an entry for each stream and slab, in that order. It is 16-bit words: where the
 * slab's code starts (2); from there, each row of the sprite and the end; and for each band, where
 * the decoder can join the sprite's own code (2), and at which column. */
enum { ENTRY_ROWS = 2, JOIN_WORDS = 3 };

static inline size_t entry_words(const uc_sprite *sprite)
{
    size_t height = (size_t)sprite->height;

    return ENTRY_ROWS + height + 1 + JOIN_WORDS * ((height + BAND_ROWS - 1) / BAND_ROWS);
}

/* The widest store that begins at this column of a slab's row, which has CLEAR after its last. */
static inline int store_width(const int16_t *pixel)
{
    if (pixel[0] == CLEAR || pixel[1] == CLEAR)
        return pixel[0] != CLEAR;
    return IS_386 && pixel[2] != CLEAR && pixel[3] != CLEAR ? 4 : 2;
}

/* Returns the size of the index, outline and code; and writes them, unless `buffer` is NULL. */
uint32_t uc_assemble_stores(uint8_t *buffer, const uc_sprite *sprite);

static inline uint32_t index_size(const uc_sprite *sprite)
{
    return (uint32_t)(STREAMS * count_slabs(sprite)) * 2 * (uint32_t)entry_words(sprite);
}

#endif
