/* From the chips to an ear. Sound is made lazily: whatever is about to change a chip first catches
 * up with the clock. It is made at the OPL's own rate, and only if something is listening. */
#ifndef UNCHAIN_HOST_AUDIO_H
#define UNCHAIN_HOST_AUDIO_H

#include "pc/host/host.h"

/* ---- render.c ---- */

void uc_audio_begin(void);
void uc_audio_catch_up(void);
void uc_audio_sent(uc_sent what);

/* From now on an observer's `heard` is called, even if nothing else listens. */
void uc_audio_listen(void);

/* ---- record.c: --wav, and the hashes of a frame test ---- */

void uc_recording_begin(void);
void uc_recording_add(const int16_t (*more)[2], size_t count);
void uc_recording_frame(void);
void uc_recording_end(void);

/* ---- player.c: the window's sound ---- */

void uc_player_add(const int16_t (*samples)[2], size_t count);

/* Hands over this frame's samples. Returns the microseconds by which the next frame should be put
 * off, or brought forward, to keep pace with the sound card's own clock. */
int uc_player_frame(void);

#endif
