/* The inside of the sound driver. All of it runs in the tick, or with the tick held off. */
#ifndef UNCHAIN_SOUND_DRIVER_H
#define UNCHAIN_SOUND_DRIVER_H

#include "pc/audio.h"
#include "sound/mixer.h"

/* ---- blaster.c: samples, by DMA ---- */

void uc_blaster_open(void);
void uc_blaster_close(void);

/* Has `fill` make as many more samples as the card has played, UC_MIX_MOST at most in a call. */
void uc_blaster_top_up(void (*fill)(uint8_t *to, unsigned count));

/* ---- adlib.c: the OPL ---- */

void uc_adlib_open(void);
void uc_adlib_silence(void);

/* How many writes one tick has time for: 0 if there is no chip. */
int uc_adlib_writes_in_a_tick(void);

/* Registers of the second bank are 100h and up, and an OPL2 ignores them. */
void uc_adlib_write(unsigned index, uint8_t value);

/* A write to a level that the volume applies to. */
void uc_adlib_carrier(unsigned index, uint8_t value);
void uc_adlib_volume(int volume);

/* ---- song.c: the music ---- */

extern uc_mix_voice uc_song_voices[UC_MODULE_VOICES];

void uc_song_reset(void);
void uc_song_play(const uc_music *music, bool loop); /* NULL stops it */
void uc_song_fade(int to, int milliseconds, bool then_stop);

/* Time passes for an OPL song by the clock, and for a module as it is mixed. */
void uc_song_tick(uint16_t counts);
void uc_song_mix(int16_t *sums, unsigned count);

#endif
