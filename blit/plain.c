/* tuned.h in plain C. */
#include "blit/tuned.h"

#include <string.h>

void uc_copy_rows(uint8_t *to, size_t to_pitch, const uint8_t *from, size_t from_pitch,
                  size_t width, size_t height)
{
    for (; height > 0; height--, to += to_pitch, from += from_pitch)
        memcpy(to, from, width);
}

void uc_linear_copy(const uc_canvas *canvas, const uc_rect *area, const uint8_t *from, size_t pitch)
{
    copy_in_one_pass(canvas, area, from, pitch);
}

const uc_rung *uc_assembly_rung(int index)
{
    (void)index;
    return NULL;
}
