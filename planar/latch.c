/* uc_latch_rows in plain C. */
#include "planar/tuned.h"

void uc_latch_rows(unsigned to, int to_pitch, unsigned from, int from_pitch, int width, int height)
{
    for (; height > 0; height--, to += (unsigned)to_pitch, from += (unsigned)from_pitch)
        uc_vram_copy((uint16_t)to, (uint16_t)from, (uint16_t)width);
}
