/* tuned.h in plain C, where a sprite's fastest form is the one that it already has. */
#include "planar/tuned.h"

void uc_latch_rows(unsigned to, int to_pitch, unsigned from, int from_pitch, int width, int height)
{
    for (; height > 0; height--, to += (unsigned)to_pitch, from += (unsigned)from_pitch)
        uc_vram_copy((uint16_t)to, (uint16_t)from, (uint16_t)width);
}

size_t uc_sprite_expand(uc_sprite *sprite, void *buffer, size_t capacity)
{
    (void)sprite, (void)buffer, (void)capacity;
    return 0;
}

bool uc_draw_expanded(const uc_canvas *page, const uc_sprite *sprite, int x, int y,
                      const uc_rect *area)
{
    (void)page, (void)sprite, (void)x, (void)y, (void)area;
    return false;
}
