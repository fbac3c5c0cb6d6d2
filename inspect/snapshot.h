/* Copies of the card whose picture and memory agree, as the live one's seldom do. Each is good
 * until the next call to the same function. */
#ifndef UNCHAIN_INSPECT_SNAPSHOT_H
#define UNCHAIN_INSPECT_SNAPSHOT_H

#include "vga/vga.h"

/* At a retrace: the frame just shown, with its own start address, not the newly latched one. It
 * needs uc_snapshot_start to have been called a frame before. */
void uc_snapshot_start(void);
const uc_vga *uc_snapshot_of_frame(void);

/* At any time: with the picture that memory would make now, not the half-drawn one. */
const uc_vga *uc_snapshot_of_memory(void);

#endif
