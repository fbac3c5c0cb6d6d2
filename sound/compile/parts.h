/* The inside of the sound compiler. */
#ifndef UNCHAIN_SOUND_COMPILE_PARTS_H
#define UNCHAIN_SOUND_COMPILE_PARTS_H

#include "image/decode.h"
#include "sound/compile/compile.h"

/* ---- One for each family of formats ---- */

bool compile_effect(uc_compiled_sound *into, const uint8_t *data, size_t size, uc_reason *why);
bool compile_module(uc_compiled_sound *into, const uint8_t *data, size_t size, uc_reason *why);

/* From what adplug.cpp has recorded. */
bool compile_opl_song(uc_compiled_sound *into, const uint32_t *words, size_t count, uc_reason *why);

/* midi.c: any standard MIDI file as one track at one tempo, which is all that AdPlug plays. Or
 * NULL. */
GByteArray *flatten_midi(const uint8_t *data, size_t size, uc_reason *why);

/* ---- pieces.c ---- */

GArray *pieces_new(void);

/* Cuts bytes into pieces that lead on to each other. The last leads to the piece at `then`, or for
 * UC_LAST_PIECE nowhere. */
void pieces_add(GArray *pieces, const uint8_t *bytes, size_t size, guint then);

/* ---- score.c ---- */

typedef struct score {
    GByteArray *bytes, *sizes; /* of each command */
    uint32_t wait;             /* not yet written */
} score;

score score_new(void);
void score_add(score *self, const uint8_t *command, size_t size);
#define SCORE_ADD(self, ...)                                                                       \
    score_add(self, (const uint8_t[]){__VA_ARGS__}, sizeof(const uint8_t[]){__VA_ARGS__})

/* Ends it, finds its repeats, and frees it. */
bool score_finish(score *self, GArray *pieces, uc_reason *why);
void score_free(score *self);

#endif
