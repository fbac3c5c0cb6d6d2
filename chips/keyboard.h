/* A 101-key keyboard and its 8042 controller, as a program sees them at ports 60h and 64h: in scan
 * code set 1, a byte at a time.
 *
 * Not modelled: other scan code sets, the false Shifts round the grey keys, the mouse's channel,
 * and the controller's lines to A20 and reset. */
#ifndef UNCHAIN_CHIPS_KEYBOARD_H
#define UNCHAIN_CHIPS_KEYBOARD_H

#include <stdbool.h>

#include "chips/time.h"

enum { UC_KEYBOARD_DATA = 0x60, UC_KEYBOARD_STATUS = 0x64, UC_KEYBOARD_ACKNOWLEDGE = 0xFA };

/* The bytes of one key going down or up. */
typedef struct uc_scan {
    uint8_t size, bytes[6];
} uc_scan;

typedef struct uc_keyboard {
    /* The keyboard. */
    uint8_t waiting[256], sent, queued; /* a ring of bytes on their way */
    uint8_t replies[4], reply_count;    /* to a command: these go first */
    uint8_t command;                    /* one that awaits its argument, or 0 */
    uint8_t lights;                     /* Scroll, Num and Caps Lock, from bit 0 */
    bool scanning;
    uc_scan repeating;
    uint64_t repeat_delay, repeat_period, next_repeat;

    /* The controller. */
    uint8_t data, mode, controller_command;
    bool unread;
    uint64_t next_byte;
} uc_keyboard;

void uc_keyboard_reset(uc_keyboard *keyboard);

/* Sends a key's bytes. The last key to go down repeats until it goes up; but not Pause, which sends
 * all its bytes as it goes down. */
void uc_keyboard_key(uc_keyboard *keyboard, uc_scan scan, uint64_t now);

/* When it next has something to do; which may be in the past. */
uint64_t uc_keyboard_due(const uc_keyboard *keyboard);

/* Does it. Returns whether that raises the interrupt. */
bool uc_keyboard_run(uc_keyboard *keyboard, uint64_t now);

/* `out` returns false for a command that is not modelled. */
uint8_t uc_keyboard_in(uc_keyboard *keyboard, uint16_t port, uint64_t now);
bool uc_keyboard_out(uc_keyboard *keyboard, uint16_t port, uint8_t value, uint64_t now);

/* The argument of command F3h, which INT 16h also sets. */
void uc_keyboard_set_repeat(uc_keyboard *keyboard, uint8_t typematic);

#endif
