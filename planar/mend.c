/* uc_mend_cells in plain C. */
#include "planar/mend.h"

#include <assert.h>

#include "planar/tuned.h"

/* Returns how many bits there are from the lowest that is set to the highest. */
static int span_of(unsigned bits, int *first)
{
    int count = 0;

    for (*first = 0; !(bits & 1); bits >>= 1)
        ++*first;
    for (; bits; bits >>= 1)
        count++;
    return count;
}

static void mend(const uc_mender *with, uc_cell box, uint8_t tile, unsigned to)
{
    int left, width = span_of((uint8_t)(box >> CELL_COLUMNS_AT), &left);
    int top, height = span_of((uint16_t)(box >> CELL_ROWS_AT), &top);
    unsigned from = with->tiles + (unsigned)(tile * TILE_SIZE + top * TILE_PITCH + left);

    assert(tile < with->tile_count && "the map names a tile that is not there");
    to += (unsigned)(top * with->pitch + left);
    if (with->striped[tile])
        uc_latch_stripes(to, with->pitch, from, width, height);
    else
        uc_latch_rows(to, with->pitch, from, TILE_PITCH, width, height);
}

void uc_mend_cells(const uc_mender *with, uc_cell *cells, const uint8_t *wanted, int count,
                   unsigned to)
{
    for (; count > 0; count--, cells++, wanted++, to += TILE_PITCH) {
        if (*cells != *wanted) {
            mend(with, (uint8_t)*cells == *wanted ? *cells : CELL_SPOILT, *wanted, to);
            *cells = *wanted;
        }
    }
}
