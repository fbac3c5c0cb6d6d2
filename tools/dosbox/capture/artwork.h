/* DOSBox has IBM's fonts and Microsoft's arrow, and the host has our own. */
#ifndef UNCHAIN_DOSBOX_ARTWORK_H
#define UNCHAIN_DOSBOX_ARTWORK_H

#include <stdint.h>

/* Gives DOSBox ours, once its BIOS is in the emulated PC's memory. */
void replace_artwork(uint8_t *ram);

#endif
