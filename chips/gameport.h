/* The game port at 201h, with one stick of two axes and four buttons.
 *
 * A write starts a one-shot for each axis, whose bit then stays set for 24.2 microseconds and 0.011
 * more for each ohm of the stick. With no stick the resistance is endless, so the bits never fall.
 * Not modelled: a second stick, and a real one's jitter. */
#ifndef UNCHAIN_CHIPS_GAMEPORT_H
#define UNCHAIN_CHIPS_GAMEPORT_H

#include <stdbool.h>

#include "chips/time.h"

enum { UC_GAMEPORT = 0x201, UC_GAMEPORT_MOST_OHMS = 120000 };

/* Zero is a port with no stick. */
typedef struct uc_gameport {
    bool plugged;
    uint32_t ohms[2]; /* X and Y, which grow to the right and downwards */
    uint8_t buttons;  /* held, from bit 0 */
    uint64_t falls_at[2];
} uc_gameport;

uint8_t uc_gameport_in(const uc_gameport *port, uint64_t now);
void uc_gameport_out(uc_gameport *port, uint64_t now);

#endif
