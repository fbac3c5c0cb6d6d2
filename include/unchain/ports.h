/* The VGA's ports and registers, by the names that the books give them. Part of pc.h. */
#ifndef UNCHAIN_PORTS_H
#define UNCHAIN_PORTS_H

enum {
    UC_AC_INDEX = 0x3C0, /* attribute controller: index, then data, at this one port */
    UC_AC_READ = 0x3C1,
    UC_MISC_OUTPUT = 0x3C2,
    UC_SC_INDEX = 0x3C4, /* sequencer */
    UC_SC_DATA = 0x3C5,
    UC_PEL_MASK = 0x3C6,
    UC_DAC_READ_INDEX = 0x3C7,
    UC_DAC_WRITE_INDEX = 0x3C8,
    UC_DAC_DATA = 0x3C9,
    UC_MISC_READ = 0x3CC,
    UC_GC_INDEX = 0x3CE, /* graphics controller */
    UC_GC_DATA = 0x3CF,
    UC_CRTC_INDEX = 0x3D4,
    UC_CRTC_DATA = 0x3D5,
    UC_INPUT_STATUS = 0x3DA /* reading it also makes UC_AC_INDEX expect an index */
};

/* Bits of UC_INPUT_STATUS. */
enum { UC_STATUS_BLANK = 0x01, UC_STATUS_RETRACE = 0x08 };

enum { UC_SC_RESET, UC_SC_CLOCKING, UC_SC_MAP_MASK, UC_SC_CHARACTER_MAP, UC_SC_MEMORY_MODE };

enum {
    UC_GC_SET_RESET,
    UC_GC_ENABLE_SET_RESET,
    UC_GC_COLOR_COMPARE,
    UC_GC_DATA_ROTATE,
    UC_GC_READ_MAP,
    UC_GC_MODE,
    UC_GC_MISC,
    UC_GC_COLOR_DONT_CARE,
    UC_GC_BIT_MASK
};

enum {
    UC_CRTC_H_TOTAL,
    UC_CRTC_H_DISPLAY_END,
    UC_CRTC_H_BLANK_START,
    UC_CRTC_H_BLANK_END,
    UC_CRTC_H_SYNC_START,
    UC_CRTC_H_SYNC_END,
    UC_CRTC_V_TOTAL,
    UC_CRTC_OVERFLOW,
    UC_CRTC_PRESET_ROW,
    UC_CRTC_MAX_SCAN_LINE,
    UC_CRTC_CURSOR_START,
    UC_CRTC_CURSOR_END,
    UC_CRTC_START_HIGH,
    UC_CRTC_START_LOW,
    UC_CRTC_CURSOR_HIGH,
    UC_CRTC_CURSOR_LOW,
    UC_CRTC_V_SYNC_START,
    UC_CRTC_V_SYNC_END,
    UC_CRTC_V_DISPLAY_END,
    UC_CRTC_OFFSET,
    UC_CRTC_UNDERLINE,
    UC_CRTC_V_BLANK_START,
    UC_CRTC_V_BLANK_END,
    UC_CRTC_MODE,
    UC_CRTC_LINE_COMPARE
};

enum {
    UC_AC_MODE = 0x10, /* 0 to 15 are the 16-colour palette */
    UC_AC_OVERSCAN,
    UC_AC_PLANE_ENABLE,
    UC_AC_PEL_PANNING,
    UC_AC_COLOR_SELECT,
    UC_AC_SHOW = 0x20 /* add it to the index, or the screen goes blank */
};

#endif
