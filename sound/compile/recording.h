/* What adplug.cpp writes for opl_song.c: words of 32 bits, each a kind and a value. */
#ifndef UNCHAIN_SOUND_RECORDING_H
#define UNCHAIN_SOUND_RECORDING_H

enum {
    RECORDED_WRITE = 0,          /* a register << 8, and its value */
    RECORDED_TICK = 0x10000000,  /* ends one: so many microseconds until the next */
    RECORDED_AGAIN = 0x20000000, /* the song has ended, and what follows is what it does next */
    RECORDED_VALUE = 0x0FFFFFFF,
    RECORDED_MOST = 16 << 20 /* words */
};

#endif
