/* What the library's plotters need of the seam. The host's card keeps its planes interleaved, and
 * has to part them for good to lend one through uc_vram_borrow. These calls take them as they lie.
 */
#ifndef UNCHAIN_PC_PLOT_H
#define UNCHAIN_PC_PLOT_H

#include <stddef.h>

#include <unchain/pc.h>

#if defined(__MSDOS__) || defined(__DOS__)

#define uc_plot_borrow   uc_vram_borrow
#define uc_plot_release  uc_vram_release
#define uc_plot_stride() 1

#else

/* As uc_vram_borrow and uc_vram_release, but a plane's bytes are uc_plot_stride() apart. */
uint8_t *uc_plot_borrow(void);
void uc_plot_release(uint16_t first, uint16_t last, uint32_t bytes, uint32_t dwords);
size_t uc_plot_stride(void);

typedef struct uc_stores {
    uint32_t bytes, words, dwords;
} uc_stores;

void uc_plot_release_wide(uint16_t first, uint16_t last, uc_stores made);

/* Each of these does all that a plotter would to the PC for those offsets, and returns the pixel at
 * offset 0 of plain rows, with 32 bytes to spare after the last. If anything could tell the
 * difference it does nothing, and returns NULL. A sprite sets the map mask for columns x to x + 3.
 */
uint8_t *uc_plot_linear(uint16_t first, uint16_t last);
uint8_t *uc_plot_sprite(uint16_t first, uint16_t last, unsigned x);

/* uc_vram_copy for each row. If the source is striped, a real PC reads only one byte of a row. */
void uc_plot_copy_rows(unsigned to, int to_pitch, unsigned from, int from_pitch, int width,
                       int height, bool striped);

/* Whether anything counts the stores that a release reports. */
bool uc_plot_is_counted(void);

/* Says it on stderr, once. */
void uc_plot_notice(const char *text);

#endif

#endif
