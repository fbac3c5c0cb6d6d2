/* How the CRTC lays the picture over video memory. It counts in cells: one address in all four
 * planes, which is four pixels in 256 colours and eight in 16. */
#ifndef UNCHAIN_INSPECT_RASTER_H
#define UNCHAIN_INSPECT_RASTER_H

#include "vga/vga.h"

typedef struct uc_raster {
    int shift;            /* from a cell to its address: 2 in mode 13h, 0 in Mode X */
    int cell_pixels;      /* 4 or 8 */
    int start, pitch;     /* cells; the start is the one that the last retrace latched */
    int panning;          /* pixels */
    int columns;          /* cells shown in a row */
    int rows, split_rows; /* shown from `start`, and then from cell 0 */
    bool split_pans;
} uc_raster;

/* A pixel of video memory. */
typedef struct uc_spot {
    int cell, pixel;
} uc_spot;

uc_raster uc_raster_of(const uc_vga *card);

/* Cells are numbered through all of memory: those that the CRTC can reach come first. */
uint16_t uc_raster_address(const uc_raster *raster, int cell);

/* The spot that the picture shows at (x, y), and its index in the palette. */
uc_spot uc_raster_spot(const uc_raster *raster, int x, int y);
uint8_t uc_raster_index(const uc_raster *raster, const uc_vga *card, uc_spot spot);

/* Whether a cell is on the page, which is the part of the picture above the split. */
bool uc_raster_on_page(const uc_raster *raster, int cell);

/* The start address in the registers, which the next retrace will latch. */
static inline int uc_next_start(const uc_vga *card)
{
    return card->crtc[UC_CRTC_START_HIGH] << 8 | card->crtc[UC_CRTC_START_LOW];
}

static inline int uc_map_mask(const uc_vga *card)
{
    return card->sc[UC_SC_MAP_MASK] & 0x0F;
}

/* Whether a write stores the latches, and none of its own data. */
static inline bool uc_writes_latches(const uc_vga *card)
{
    return (card->gc[UC_GC_MODE] & 3) == 1 || card->gc[UC_GC_BIT_MASK] == 0;
}

static inline bool uc_screen_blanked(const uc_vga *card)
{
    return card->sc[UC_SC_CLOCKING] & 0x20 || !(card->ac_index & UC_AC_SHOW);
}

static inline double uc_frame_seconds(const uc_vga *card)
{
    return card->timing.total_lines * (card->timing.line_time * 1e-12);
}

#endif
