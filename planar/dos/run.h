/* Calling what stores.h describes: 386/ or watcom/. */
#ifndef UNCHAIN_PLANAR_DOS_RUN_H
#define UNCHAIN_PLANAR_DOS_RUN_H

#include <stdint.h>

/* Enters a slab's code, whose group of rows begins at this offset of video memory. */
void uc_run_rows(const uint8_t *code, unsigned offset, int pitch);

/* Runs all of it, from this pixel of video memory. Only a 386 has this. */
void uc_run_sprite(const uint8_t *code, unsigned pixel, int pitch);

#endif
