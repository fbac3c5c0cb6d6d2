/* Sound as it is compiled into a game.
 *
 * Samples and scores are cut into pieces, since a 16-bit program has no object over 64 KB. Each
 * piece says how far on in its array the next one is, so a sample's loop is a piece that leads
 * back. Samples are unsigned, with silence at 128.
 *
 * A score is a list of commands, whose numbers are little-endian. All of a tracker's effects, and
 * all of a player's logic, were run when it was compiled. */
#ifndef UNCHAIN_SOUND_FORMAT_H
#define UNCHAIN_SOUND_FORMAT_H

#include <unchain/sound.h>

#define UC_SOUND_VERSION 1

/* At most; so a place in one, with 16 bits of fraction, fits in 32. */
#define UC_PIECE_SIZE 0x8000u

enum {
    UC_MIX_RATE = 22222, /* samples a second, which is also a score's unit of time */
    UC_LAST_PIECE = 0x7FFF,
    UC_MODULE_VOICES = 32
};

enum { UC_MUSIC_MODULE, UC_MUSIC_OPL2, UC_MUSIC_OPL3 };

enum {
    UC_SCORE_END,
    UC_SCORE_LOOP_POINT, /* whether a song that does not loop ends here */
    UC_SCORE_NEXT_PIECE,
    UC_SCORE_REPEAT, /* piece, offset (2), size: plays those bytes, which hold none of these four */
    UC_SCORE_WAIT,   /* time */
    UC_SCORE_LONG_WAIT, /* time (2) */

    /* For the OPL. Any command from 20h up is a register, with its value. */
    UC_SCORE_OTHER_BANK, /* each wait finds the first bank in use */
    UC_SCORE_CONTROL,    /* register, value: one below 20h */
    UC_SCORE_CARRIER,    /* plus an operator's offset; value: a level that the volume applies to */

    /* For a module, each plus a voice. */
    UC_SCORE_NOTE = 0x20,    /* piece (2) */
    UC_SCORE_NOTE_AT = 0x40, /* piece (2), offset (2) */
    UC_SCORE_STEP = 0x60,    /* (3): 65536ths of a sample for each that is mixed */
    UC_SCORE_VOLUME = 0x80,  /* volume */
    UC_SCORE_OFF = 0xA0
};

enum { UC_OPL_LEVEL = 0x40, UC_OPL_OFFSETS = 0x16 }; /* of the operators in a bank */

#endif
