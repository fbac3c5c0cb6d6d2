#include "blit/layout.h"
#include "planar/tuned.h"

/* run.asm: all of a sprite's code, from this pixel of video memory. */
void uc_run_sprite(const uint8_t *code, unsigned pixel, int pitch);

void uc_draw_whole(const uc_canvas *page, const uc_sprite *sprite, int x, int y)
{
    uc_run_sprite(sprite->fast, PLANES * (page->offset + (unsigned)(y * page->pitch)) + (unsigned)x,
                  page->pitch);
}
