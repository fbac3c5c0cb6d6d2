/* Latch copies on the host, where the card takes a whole rectangle. */
#include "pc/plot.h"
#include "planar/mend.h"
#include "planar/tuned.h"

void uc_latch_rows(unsigned to, int to_pitch, unsigned from, int from_pitch, int width, int height)
{
    uc_plot_copy_rows(to, to_pitch, from, from_pitch, width, height, false);
}

void uc_latch_stripes(unsigned to, int to_pitch, unsigned from, int width, int height)
{
    uc_plot_copy_rows(to, to_pitch, from, TILE_PITCH, width, height, true);
}
