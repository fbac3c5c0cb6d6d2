/* A back buffer for mode 13h. Main memory is compared many times faster than an ISA card is
 * written.
 */
#include <assert.h>
#include <string.h>

#include "blit/tuned.h"

enum { PIECE = 32 };

static void present_row(size_t row, const uint8_t *wanted, uint8_t *shown)
{
    for (size_t at = row; at < row + SCREEN_WIDTH; at += PIECE) {
        if (memcmp(wanted + at, shown + at, PIECE) != 0) {
            memcpy(shown + at, wanted + at, PIECE);
            uc_vram_put((uint16_t)at, wanted + at, PIECE);
        }
    }
}

void uc_linear_present(const uc_canvas *back, uint8_t *shown)
{
    assert(back->pixels && back->width == SCREEN_WIDTH && back->height == SCREEN_HEIGHT &&
           "a back buffer is 320x200, in memory");
    for (size_t y = 0, row = 0; y < SCREEN_HEIGHT; y++, row += SCREEN_WIDTH)
        if (memcmp(back->pixels + row, shown + row, SCREEN_WIDTH) != 0)
            present_row(row, back->pixels, shown);
}
