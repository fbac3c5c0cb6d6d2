/* What an OUT is about to write, whether it is a byte or a word of index and value. */
#ifndef UNCHAIN_INSPECT_OUT_H
#define UNCHAIN_INSPECT_OUT_H

#include "vga/vga.h"

typedef struct uc_register_write {
    int port;  /* the data port, if it was a word */
    int index; /* in the sequencer, the CRTC or the DAC */
    int value;
} uc_register_write;

static inline uc_register_write uc_register_written(const uc_vga *card, uint16_t port,
                                                    uint16_t value, int width)
{
    if (width == 2)
        return (uc_register_write){port + 1, value & 0xFF, value >> 8};
    return (uc_register_write){port,
                               port == UC_SC_DATA     ? card->sc_index
                               : port == UC_CRTC_DATA ? card->crtc_index
                                                      : card->dac.write_index,
                               value};
}

#endif
