/* Calling what stores.h describes: 386/ or watcom/. */
#ifndef UNCHAIN_PLANAR_DOS_RUN_H
#define UNCHAIN_PLANAR_DOS_RUN_H

#include <unchain/planar.h>

/* Enters a slab's code, whose group of rows begins at this offset of video memory. Any slab
 * after it finds its own place, from the stream's corner. */
void uc_run_rows(const uint8_t *code, size_t offset, size_t corner, size_t pitch);

/* uc_draw_expanded, a slab at a time. */
void uc_draw_part(const uc_canvas *page, const uc_sprite *sprite, int x, int y,
                  const uc_rect *area);

#endif
