/* Small files of sound and music, made to order. */
#ifndef TESTS_SOUND_FILES_H
#define TESTS_SOUND_FILES_H

#include "tests/support/support.h"

typedef struct tone {
    int rate, bits, channels; /* 32 and 64 bits are floating point */
    double hertz, seconds, height;
    bool antiphase;
} tone;

GByteArray *wav_of(tone what);

/* Two patterns of 16 rows on four channels, with slides, offsets and retriggers, and a jump back to
 * the second. `first_period` is that of its first note. */
GByteArray *module_of(int first_period);

/* One note of middle C, from a ramp of 32 samples that loops there and back. */
GByteArray *ping_pong_xm(void);

/* A note every 100 ms on channel 0, with these pitches, looping to the one at `loop`. */
GByteArray *vgm_of(const int *pitches, int count, int loop);

/* Type 1: the tempo in one track, halved after a beat; and in another a note on each of 3 beats. */
GByteArray *midi_of(void);

/* Writes it, and frees it. */
void save(const char *path, GByteArray *bytes);

#endif
