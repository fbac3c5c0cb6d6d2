/* Frame tests, for any test framework. Host only.
 *
 *     uc_check_begin();
 *     uc_screen screen = uc_planar_open(UC_MODE_320X240);
 *     draw_title(&screen.back);
 *     uc_planar_flip(&screen);
 *     assert_true(uc_check_frame("title", 0x5e1f0c2a9b7d3e44));
 *
 * Write the test with a hash of 0, look at the title.png that it leaves, and if that is right,
 * paste in the hash that it printed. These are the hashes that `unchain run --hashes` writes. */
#ifndef UNCHAIN_CHECK_H
#define UNCHAIN_CHECK_H

#include "unchain.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Starts a fresh machine: headless, in text mode, at time zero, whatever UNCHAIN_* says. */
void uc_check_begin(void);

/* Presses or releases a key, or moves the mouse, at once. */
void uc_check_key(uc_key key, bool down);
void uc_check_mouse(uc_mouse mouse);

/* Lets the monitor show one whole frame of things as they stand, and compares its hash. If that
 * differs, it saves the picture as NAME.png, says so on stderr, and returns false. */
bool uc_check_frame(const char *name, uint64_t expected);

/* Compares a hash of all that has been sent to the sound card and the speaker since the machine
 * started. If that differs, it says so on stderr and returns false. */
bool uc_check_sound(const char *name, uint64_t expected);

#ifdef __cplusplus
}
#endif

#endif
