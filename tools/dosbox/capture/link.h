/* The memory that `unchain` shares with the library that it preloads into DOSBox.
 *
 * The two take turns, and pass the turn as one byte on a socket. Emulated time stands still while
 * it is unchain's, so a run does not depend on how busy the machine is. */
#ifndef UNCHAIN_DOSBOX_LINK_H
#define UNCHAIN_DOSBOX_LINK_H

#include "pc/probe.h"

#include <stdbool.h>

enum { LINK_SOCKET = 3, LINK_MEMORY = 4 }; /* the descriptors that DOSBox inherits */
enum {
    LINK_MAX_WIDTH = 1280,
    LINK_MAX_HEIGHT = 1024,
    LINK_MAX_EVENTS = 10,
    LINK_MAX_SAMPLES = 256
};
enum { LINK_RAM_MIB = 16 }; /* the library knows the emulated PC's memory by its size */

/* DOSBox 0.74 uses SDL 1.2, whose layouts are frozen; its headers would clash with SDL2's. */
enum { SDL1_KEY_DOWN = 2, SDL1_KEY_UP, SDL1_MOTION, SDL1_BUTTON_DOWN, SDL1_BUTTON_UP };
enum { SDL1_LEFT = 1, SDL1_RIGHT = 3 };

typedef union sdl1_event {
    uint8_t type;
    struct {
        uint8_t type, device, pressed;
        struct {
            uint8_t scancode;
            int32_t symbol, modifiers;
            uint16_t unicode;
        } is;
    } key;
    struct {
        uint8_t type, device, buttons;
        uint16_t x, y;
        int16_t right, down;
    } motion;
    struct {
        uint8_t type, device, number, pressed;
        uint16_t x, y;
    } button;
} sdl1_event;

/* Where the processor was as a millisecond ended, after so many waits. */
typedef struct sample {
    uint32_t address;
    uint16_t waits;
} sample;

typedef struct capture_link {
    /* Set before DOSBox starts. */
    bool flat_out; /* never wait for the wall clock */
    bool scripted; /* ignore the real keyboard and mouse */

    /* From unchain. It gets the turn when the probe or the display changes, or at `alarm`. */
    uint32_t alarm;
    uint16_t hold, resumed; /* for the probe */
    int event_count;
    struct {
        sdl1_event event;
        int times;
    } events[LINK_MAX_EVENTS];
    int16_t stick_axes[2]; /* as SDL gives them */
    uint8_t stick_buttons;

    /* From DOSBox. */
    uint32_t now; /* emulated milliseconds */
    uc_probe probe;
    uint8_t bios_mode;
    uint32_t sound_digest; /* see UC_PROBE_SOUND */
    uint32_t work, anchor; /* UC_PROBE_WORK, UC_PROBE_ANCHOR */
    bool pointer_placed;   /* see UC_PROBE_PLACED */
    uint32_t updates;      /* how often the display has changed */
    unsigned sample_count; /* in this turn, if the launcher has asked for them */
    sample samples[LINK_MAX_SAMPLES];
    int width, height;
    uint32_t pixels[LINK_MAX_WIDTH * LINK_MAX_HEIGHT]; /* its last whole frame, as 0x00RRGGBB */
} capture_link;

/* In DOSBox: the link, mapped on first use. */
capture_link *link_to_unchain(void);

#endif
