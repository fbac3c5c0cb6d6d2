/* Sound effects and music. Put the files in the game's sound/ folder, and include the sound.h that
 * is made of them:
 *
 *     #include "sound.h"
 *
 *     uc_music_play(&sound_title, true);      sound/title.xm
 *     uc_sound_play(&sound_boom);             sound/boom.wav
 *
 * The first call finds what the PC has. Effects and modules need a Sound Blaster, and other music
 * an AdLib; without one they are silent. No call waits, and none says what is playing, so a game
 * draws the same frames whatever the PC can play. */
#ifndef UNCHAIN_SOUND_H
#define UNCHAIN_SOUND_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define UC_VOLUME_MAX   64
#define UC_PITCH_NORMAL 256

typedef struct uc_sound uc_sound;
typedef struct uc_music uc_music;

/* ---- Effects ---- */

/* One playing of an effect. Once that is over, the calls that take it do nothing; as they do for 0,
 * which is never returned. */
typedef uint32_t uc_voice;

/* Eight can play at once. A ninth takes the place of the oldest, and of a looping one last. */
uc_voice uc_sound_play(const uc_sound *sound);
uc_voice uc_sound_loop(const uc_sound *sound);

/* Each begins at UC_VOLUME_MAX and UC_PITCH_NORMAL. Twice the pitch is an octave higher, and it is
 * kept from 1 to 4096. */
void uc_voice_volume(uc_voice voice, int volume);
void uc_voice_pitch(uc_voice voice, int pitch);
void uc_voice_stop(uc_voice voice);

/* ---- Music ---- */

/* Takes the place of any other. If it loops, it goes back to where its file says. */
void uc_music_play(const uc_music *music, bool loop);

/* Fades to a volume, which lasts from song to song, over up to 32 seconds of the song. */
void uc_music_volume(int volume, int milliseconds);

/* Fades out, and stops. The next song has the volume from before. */
void uc_music_stop(int milliseconds);

/* ---- Private: what `unchain sound` writes. sound/format.h describes it. ---- */

typedef struct uc_sound_piece {
    const uint8_t *bytes;
    uint16_t size;
    int16_t next;
} uc_sound_piece;

struct uc_sound {
    uint16_t version, rate;
    uint32_t digest;
    const uc_sound_piece *samples;
};

struct uc_music {
    uint16_t version, kind;
    uint32_t digest;
    const uc_sound_piece *score, *samples;
};

#ifdef __cplusplus
}
#endif

#endif
