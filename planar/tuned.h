/* What each platform supplies to planar/, with uc_sprite_expand: host/, or dos/ and a folder in it.
 */
#ifndef UNCHAIN_PLANAR_TUNED_H
#define UNCHAIN_PLANAR_TUNED_H

#include <unchain/planar.h>

/* uc_vram_copy for each row of a rectangle, at least 1 by 1. A pitch may be negative. */
void uc_latch_rows(unsigned to, int to_pitch, unsigned from, int from_pitch, int width, int height);

/* The same, from a tile whose every row repeats its first four pixels. */
void uc_latch_stripes(unsigned to, int to_pitch, unsigned from, int width, int height);

/* Every fourth pixel of a bitmap's rows, at least 1 by 1, to a plane; but for the key. Returns the
 * stores that it made. */
uint32_t uc_deal_keyed(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t pitch,
                       size_t count, int rows, uint8_t key);

/* Draws an expanded sprite on a page, with its top left pixel at (x, y) and `area` of the page
 * visible. */
void uc_draw_expanded(const uc_canvas *page, const uc_sprite *sprite, int x, int y,
                      const uc_rect *area);

/* The same, where all of it is visible. */
void uc_draw_whole(const uc_canvas *page, const uc_sprite *sprite, int x, int y);

#endif
