/* A sprite is cut into upright slabs. Its outline is the rows that each has pixels in, and lies
 * just before its fast form, on every PC. */
#ifndef UNCHAIN_PLANAR_OUTLINE_H
#define UNCHAIN_PLANAR_OUTLINE_H

#include <unchain/planar.h>

enum { SLAB = 16, SLAB_BYTES = 4, MOST_SLABS = UC_SPRITE_MAX / SLAB };

typedef struct uc_slab {
    int16_t top, bottom; /* from the first, to before the second; both 0 if there are none */
} uc_slab;

static inline int count_slabs(const uc_sprite *sprite)
{
    return (int)((unsigned)(sprite->width + SLAB - 1) / SLAB);
}

static inline size_t outline_size(const uc_sprite *sprite)
{
    return (size_t)count_slabs(sprite) * sizeof(uc_slab);
}

static inline const uc_slab *outline_of(const uc_sprite *expanded)
{
    return (const uc_slab *)expanded->fast - count_slabs(expanded);
}

void uc_trace_outline(const uc_sprite *sprite, uc_slab *outline);

#endif
