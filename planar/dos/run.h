/* Calling what stores.h describes: 386/ or watcom/. */
#ifndef UNCHAIN_PLANAR_DOS_RUN_H
#define UNCHAIN_PLANAR_DOS_RUN_H

#include <stddef.h>
#include <stdint.h>

/* Enters a slab's code, whose group of rows begins at this offset of video memory. Any slab
 * after it finds its own place, from the stream's corner. */
void uc_run_rows(const uint8_t *code, size_t offset, size_t corner, size_t pitch);

/* Runs all of it, from this pixel of video memory. Only a 386 has this. */
void uc_run_sprite(const uint8_t *code, unsigned pixel, int pitch);

#endif
