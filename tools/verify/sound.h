/* What the two PCs sent to the sound card, as far as that can be the same.
 *
 * The driver's tick falls at other points of the program on each, and verify keeps the DOS program
 * waiting now and then. So each PC gets a different way into a song before the next, and an effect
 * begins at a different sample. What must agree is each channel's notes within a song, as far as
 * both got; and every sample of the first sound, until the program asks for something else. */
#ifndef UNCHAIN_VERIFY_SOUND_H
#define UNCHAIN_VERIFY_SOUND_H

#include "pc/host/host.h"
#include "tools/dosbox/emulator.h"

/* The notes of an OPL, from its writes. */
typedef struct listener {
    uint8_t registers[0x200];
    bool song_follows; /* its number, after the two marks */
    GArray *notes;     /* of `note` */
    int song;
    bool marked;
} listener;

typedef struct host_sound {
    listener opl;
    GByteArray *samples;
    guint certain; /* of them */
    int rate;
    uint32_t digest; /* so far, as UC_PROBE_SOUND */
    bool by_driver, sampling, interrupted;
} host_sound;

host_sound host_sound_new(void);
void host_sound_take(host_sound *self, uc_sent what, int sample_rate);
void host_sound_free(host_sound *self);

typedef struct sound_verdict {
    guint notes, samples; /* that match */
    char *difference;     /* the first, for the caller to free; or NULL */
} sound_verdict;

/* Ends the recording of a DOSBox that was told RECORD_CHIPS. */
sound_verdict compare_sound(const host_sound *host, emulator *dosbox);

#endif
