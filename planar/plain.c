/* Where nothing is tuned, a sprite's fastest form is the one that it already has. */
#include "planar/tuned.h"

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
