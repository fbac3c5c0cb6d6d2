/* What every rung of the ladder does before and after its loop. */
#ifndef UNCHAIN_BLIT_LADDER_H
#define UNCHAIN_BLIT_LADDER_H

#include <assert.h>

#include "blit/tuned.h"

static inline uint16_t screen_offset(int x, int y)
{
    return (uint16_t)((unsigned)y * SCREEN_WIDTH + (unsigned)x);
}

/* Returns the screen's first byte. */
static inline uint8_t *begin_plot(const uc_bitmap *bitmap, int x, int y)
{
    assert(bitmap->width > 0 && bitmap->height > 0 && "a rung needs pixels to plot");
    assert(x >= 0 && x + bitmap->width <= SCREEN_WIDTH && "a rung does not clip");
    assert(y >= 0 && y + bitmap->height <= SCREEN_HEIGHT && "a rung does not clip");
    (void)bitmap, (void)x, (void)y;
    return uc_vram_borrow();
}

static inline void end_plot(const uc_bitmap *bitmap, int x, int y)
{
    uc_vram_release(screen_offset(x, y),
                    screen_offset(x + bitmap->width - 1, y + bitmap->height - 1),
                    (uint32_t)bitmap->width * (uint32_t)bitmap->height, 0);
}

#endif
