/* How to play a program: the options of `unchain run` that both PCs understand. */
#ifndef UNCHAIN_TOOLS_PLAY_H
#define UNCHAIN_TOOLS_PLAY_H

#include "tools/tool.h"

typedef struct play {
    gboolean headless, no_sound;
    int frames; /* 0: until it ends */
    char *keys, *record, *shot, *hashes, *gif, *wav;
    const char *const *arguments; /* the program's own */

    /* For DOS alone. Zero or NULL is the default. */
    char *machine; /* DOSBox's card: "svga_s3" or "vgaonly" */
    int cycles;    /* instructions an emulated millisecond */
    int timeout;   /* emulated seconds without progress, after which a program has hung */
    char *elf;     /* to profile it: the program as it was linked */
} play;

#define NO_SOUND_OPTION(variable)                                                                  \
    {"no-sound", 0, 0, G_OPTION_ARG_NONE, variable, "Give the PC no sound card", NULL}

/* Runs a DOS program in DOSBox. Returns the exit code for `unchain run`. */
int play_dos(const char *program, const play *asked);

#endif
