/* The host's BIOS and mouse driver: what uc_bare_interrupt reaches, and the memory they keep. */
#ifndef UNCHAIN_HOST_BIOS_H
#define UNCHAIN_HOST_BIOS_H

#include "pc/host/host.h"

/* The BIOS data area at 0040:0000, and the fields that are kept up. */
extern uint8_t uc_bios_data[256];

enum {
    UC_BDA_EQUIPMENT = 0x10,
    UC_BDA_MEMORY_SIZE = 0x13,
    UC_BDA_SHIFT_FLAGS = 0x17,
    UC_BDA_LOCKS_HELD = 0x18,
    UC_BDA_KEY_HEAD = 0x1A,
    UC_BDA_KEY_TAIL = 0x1C,
    UC_BDA_KEY_BUFFER = 0x1E,
    UC_BDA_KEY_BUFFER_END = 0x3E,
    UC_BDA_MODE = 0x49,
    UC_BDA_COLUMNS = 0x4A,
    UC_BDA_PAGE_SIZE = 0x4C,
    UC_BDA_CURSOR = 0x50, /* column, then row */
    UC_BDA_PAGE = 0x62,
    UC_BDA_CRTC_PORT = 0x63,
    UC_BDA_TICKS = 0x6C,
    UC_BDA_MIDNIGHT = 0x70,
    UC_BDA_LAST_ROW = 0x84,
    UC_BDA_FONT_HEIGHT = 0x85
};

/* A byte at a real-mode address: the video window, the data area, or (to read) the ROM font at
 * F000:FA6E. They return false where nothing is modelled. */
bool uc_bios_read(uint32_t address, uint8_t *value);
bool uc_bios_write(uint32_t address, uint8_t value);

/* Names the memory that ES:DX or ES:BP stands for in the next uc_bare_interrupt. */
void uc_bios_buffer(void *bytes, size_t size);

bool uc_bios_graphics(void);

/* ---- For the rest of the host PC ---- */

void uc_bios_reset(void);
uc_handler uc_bios_handler(uint8_t vector);
uint32_t uc_bios_ticks_elapsed(void);
void uc_bios_mouse_moved(uc_mouse from, uc_mouse to);

#endif
