/* The text that DOSBox and DOS are given: a config file, and a program's command line. */
#ifndef UNCHAIN_DOSBOX_CONFIG_H
#define UNCHAIN_DOSBOX_CONFIG_H

#include "tools/tool.h"

#define DOSBOX_SVGA     "svga_s3" /* exact colours, but one palette a frame */
#define DOSBOX_VGA_ONLY "vgaonly" /* shows raster effects, with five bits of red and of blue */

enum { DOSBOX_CYCLES = 20000, DOSBOX_MIN_CYCLES = 1000, DOSBOX_MAX_CYCLES = 1000000 };

/* The PC that DOSBox is to be. Zero is the default throughout. */
typedef struct dosbox_settings {
    const char *machine; /* DOSBOX_SVGA or DOSBOX_VGA_ONLY */
    int cycles;
    bool unscaled;      /* one pixel of the window to each of the card's, for reading it back */
    const char *mapper; /* a file of key bindings beside the config, for scripted input */
    bool stick;         /* the script has a joystick; with no script, a real one is looked for */
    bool no_card, unheard;
    int rate; /* of its mixer */
} dosbox_settings;

/* With scripted input, the mouse's coordinates are in this many parts of a window's pixel. */
enum { DOSBOX_MOUSE_STEPS = 10 };

/* Refuses, as bad usage of `self`, settings that DOSBox would quietly replace. */
void dosbox_check(const command *self, const dosbox_settings *settings);

/* A whole config file. `autoexec` is lines for DOSBox's shell, which has no way to quote: keep
 * users' names out of it. */
char *dosbox_config(const dosbox_settings *settings, const char *autoexec);

/* Arguments as a DOS program gets them: a length, the quoted words, and a carriage return. Returns
 * NULL if they hold a line break or need more than DOS_TAIL_LIMIT characters. */
enum { DOS_TAIL_LIMIT = 126 };
GString *dos_command_tail(const char *const *arguments);

#endif
