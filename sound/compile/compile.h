/* From a file of sound or music to what sound/format.h describes. */
#ifndef UNCHAIN_SOUND_COMPILE_H
#define UNCHAIN_SOUND_COMPILE_H

#include "image/image.h"
#include "sound/format.h"

#include <glib.h>

enum {
    UC_SOUND_MOST_BYTES = 64 << 20, /* of a file, even once unzipped */
    UC_EFFECT_MOST_SECONDS = 300,
    UC_SONG_MOST_SECONDS = 1200
};

typedef struct uc_compiled_sound {
    bool is_music;
    uint16_t rate, kind;     /* of an effect; of music */
    GArray *samples, *score; /* of uc_sound_piece, whose bytes they own */

    /* To describe it. */
    char *format;
    double seconds, loop_seconds;
    int voices; /* at once, at most */
} uc_compiled_sound;

typedef struct uc_sound_tools {
    const char *adplug;  /* the program that adplug.cpp makes */
    const char *scratch; /* a folder for its files */
} uc_sound_tools;

/* Whether the name ends as a file of sound's does, even of a kind that is refused. */
bool uc_sound_is_named(const char *path);

/* The name's ending says what the bytes are. Free the result even if this fails. */
bool uc_sound_compile(uc_compiled_sound *into, const char *path, const uint8_t *data, size_t size,
                      const uc_sound_tools *tools, uc_reason *why);
void uc_compiled_sound_free(uc_compiled_sound *sound);

/* What it adds to a program. */
size_t uc_compiled_sound_size(const uc_compiled_sound *sound);

/* Appends its declaration and its definition, as C. */
void uc_compiled_sound_print(const uc_compiled_sound *sound, const char *identifier,
                             GString *header, GString *source);

#endif
