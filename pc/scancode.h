/* Turns the keyboard's bytes into held keys and a queue of presses, the same on every PC. */
#ifndef UNCHAIN_PC_SCANCODE_H
#define UNCHAIN_PC_SCANCODE_H

#include <unchain/pc.h>

enum { UC_SCAN_EXTENDED = 0xE0, UC_SCAN_PAUSE = 0xE1, UC_SCAN_RELEASE = 0x80 };
enum { UC_SCAN_BREAK = 0xC6 }; /* Pause with Ctrl, as a uc_key */

/* Zero is its start. An interrupt handler may feed it while the program takes from it. */
typedef struct uc_keys {
    volatile bool held[256];
    volatile uint8_t queue[UC_KEY_QUEUE];
    volatile uint8_t fed, taken; /* counts, modulo 256 */
    uint8_t extended, to_skip;
} uc_keys;

void uc_keys_feed(uc_keys *keys, uint8_t byte);
uc_key uc_keys_take(uc_keys *keys);

#endif
