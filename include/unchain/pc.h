/* The PC: ports, video memory, the beam, time, keys, mouse and joystick.
 *
 * This is the seam between a game and its machine. On DOS each call is the hardware itself. On the
 * host it reaches a software VGA card behind a window, on a virtual clock: only these calls advance
 * the clock, at fixed costs, and a wait jumps ahead, so the same keys always give the same frames.
 *
 * There is nothing to start or stop. The first call wakes the machine, and text mode and the
 * interrupt vectors come back when the program ends. Use one thread. */
#ifndef UNCHAIN_PC_H
#define UNCHAIN_PC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "keys.h"
#include "ports.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Ports ---- */

uint8_t uc_in(uint16_t port);
void uc_out(uint16_t port, uint8_t value);

/* One word OUT: `index` to an index port such as UC_SC_INDEX, and `value` to the port after it. */
void uc_out_indexed(uint16_t port, uint8_t index, uint8_t value);

/* Asks the BIOS for a mode: 0x13, text (3), or the 16-colour modes 0x0D, 0x10 and 0x12. It loads
 * the default palette and, like a real BIOS, clears only the memory that the mode shows. */
void uc_bios_mode(uint8_t mode);

/* ---- Video memory: the 64 KiB at A000:0000, through the card's masks, latches and ALU ---- */

uint8_t uc_vram_read(uint16_t offset);
void uc_vram_write(uint16_t offset, uint8_t value);

/* Spans. Each does what a loop of the two calls above would, and must end inside the window.
 * uc_vram_copy reads and writes byte by byte, upwards, so it is safe for latch copies. */
void uc_vram_fill(uint16_t offset, uint8_t value, uint16_t count);
void uc_vram_put(uint16_t offset, const uint8_t *bytes, uint16_t count);
void uc_vram_copy(uint16_t to, uint16_t from, uint16_t count);

/* A direct pointer to offset 0, for the length of one drawing call, so that a pixel costs a store.
 *
 * The card must be writing bytes as they come (write mode 0; no set/reset, rotation, ALU or bit
 * mask), either in mode 13h or with one plane in the map mask. Read through it only in mode 13h.
 * Make no other call in this header before uc_vram_release, which says what was written: the
 * lowest and highest offsets, and how many byte stores and 32-bit stores a 386 makes for it. That
 * feeds the host's warnings and bus meter. On DOS its arguments are not even computed. */
uint8_t *uc_vram_borrow(void);
#if defined(__MSDOS__) || defined(__DOS__)
#define uc_vram_release(first, last, bytes, dwords)                                                \
    ((void)sizeof((first) + (last) + (bytes) + (dwords)))
#else
void uc_vram_release(uint16_t first, uint16_t last, uint32_t bytes, uint32_t dwords);
#endif

/* ---- The beam ---- */

/* Waits for the next vertical sync to begin. That ends a frame, and the card takes its new start
 * address. Keys and mouse change here. */
void uc_wait_retrace(void);

/* Waits until the beam is inside the picture. After uc_wait_retrace, that is scan line 0. */
void uc_wait_display(void);

/* Waits until `count` more scan lines have been shown, and returns in the gap after the last. A
 * row of a 200- or 240-row mode is two scan lines. For raster effects: hold interrupts off
 * meanwhile, or a real PC will lose count. */
void uc_wait_lines(int count);

/* CLI and STI. */
void uc_interrupts_off(void);
void uc_interrupts_on(void);

/* ---- Time ---- */

#define UC_CLOCK_HZ 1193182L /* the timer chip's rate */

/* BIOS ticks since the program began: 18.2 a second, even if it speeds the timer up. */
uint32_t uc_ticks(void);

/* Counts of the timer chip since the program began. It wraps after an hour, so subtract. */
uint32_t uc_clock(void);

/* The same on DOS; but on the host it is real time, for measuring speed. A game that lets it
 * change a pixel no longer replays. */
uint32_t uc_wall_clock(void);

/* ---- Keyboard, mouse and joystick ---- */

bool uc_key_held(uc_key key);

/* The oldest press not yet taken, or UC_KEY_NONE. Holding a key does not repeat it. The queue
 * keeps UC_KEY_QUEUE presses, and drops later ones. */
#define UC_KEY_QUEUE 16
uc_key uc_key_next(void);

/* The character that a key types on a US keyboard, or 0. */
char uc_key_char(uc_key key, bool shift);

enum { UC_MOUSE_LEFT = 1, UC_MOUSE_RIGHT = 2, UC_MOUSE_MIDDLE = 4 };

typedef struct uc_mouse {
    int x, y; /* in pixels of the picture, and inside it */
    int buttons;
} uc_mouse;

uc_mouse uc_mouse_read(void);

/* For turning and aiming: `x` and `y` are how far the mouse has moved since the last call, in its
 * own steps, with no edge to stop at. Two of them move uc_mouse_read's pointer by a pixel. The
 * first call gives no motion, and makes the host's window capture the mouse. */
uc_mouse uc_mouse_motion(void);

#define UC_JOYSTICK_MAX 16

typedef struct uc_joystick {
    int x, y;    /* from -UC_JOYSTICK_MAX, which is left or up, to UC_JOYSTICK_MAX */
    int buttons; /* four, from bit 0 */
} uc_joystick;

/* All zero if there is none. On DOS, where the stick is as the program starts is its centre; a real
 * one wavers by a step or two; and a call takes up to 1.4 ms, so make one a frame. */
uc_joystick uc_joystick_read(void);

/* ---- The font: code page 437, a byte a row, with the leftmost pixel in bit 7 ---- */

#define UC_FONT_WIDTH  8
#define UC_FONT_HEIGHT 8
extern const uint8_t uc_font[256][UC_FONT_HEIGHT];

#ifdef __cplusplus
}
#endif

#endif
