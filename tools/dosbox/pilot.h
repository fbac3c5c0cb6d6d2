/* Takes a program in DOSBox from one wait for retrace to the next, gives it input there, and reads
 * the display. pc/probe.h is the program's side of this. */
#ifndef UNCHAIN_DOSBOX_PILOT_H
#define UNCHAIN_DOSBOX_PILOT_H

#include "emulator.h"
#include "pc/host/hand.h"
#include "pc/host/script.h"
#include "vga/vga.h"

enum { PILOT_TIMEOUT = 60, PILOT_MAX_TIMEOUT = 86400 }; /* emulated seconds */

/* Long enough for DOSBox to scan a whole frame; and to do so after a change of mode, which it
 * puts off for 50 ms. */
enum { PILOT_FRAME_MS = 20, PILOT_SETTLE_MS = 100 };

typedef struct inputs {
    const uc_input *first;
    size_t count;
} inputs;

/* What is to happen in the next wait. */
typedef struct cue {
    inputs inputs;
    bool stay; /* keep the program in it until the next pilot_run, for pilot_linger */
} cue;

typedef enum stop {
    AT_RETRACE,  /* the wait has met its retrace, and the display is the frame before that */
    AT_MODE_SET, /* it is about to leave a graphics mode, and stays so until pilot_resume */
    AT_TIME,
    AT_END
} stop;

typedef struct pilot {
    emulator dosbox;
    int width, height;   /* the picture's size, where the caller knows it */
    uint32_t changed_at; /* when a picture in a graphics mode last changed */

    /* About the latest wait. */
    uint32_t since_retrace; /* milliseconds from the end of the wait before to its retrace */
    bool new_mode;          /* the first in a mode: the display is as it has settled since */

    /* Private. */
    inputs opening;
    GArray *queue;
    guint typed;
    uint32_t quiet_at, retrace_at, updates;
    uint16_t waits, retraces;
    bool staying, wants_next, mode_was_set;
    uc_hand hand;
    bool pointing; /* the mouse's last move was to this pixel: */
    uc_mouse pointed_at;
} pilot;

/* Refuses, as bad usage of `self`, a --timeout that is out of range. Zero is the default. */
void pilot_check_timeout(const command *self, int seconds);

/* `opening` is frame 0's input, which arrives as soon as the program can take it. */
void pilot_start(pilot *self, const emulation *what, inputs opening);
void pilot_close(pilot *self);

/* Runs until the program stops, or for at most `ms` emulated milliseconds. */
stop pilot_run(pilot *self, const cue *next, uint32_t ms);
void pilot_resume(pilot *self);

/* Lets time pass while the program stays where it stopped. */
void pilot_linger(pilot *self, uint32_t ms);

/* Input for a program that is not waiting for retrace. */
void pilot_type(pilot *self, inputs some);

/* What DOSBox displays, at the mode's logical size. A text mode is black. */
void pilot_look(const pilot *self, uc_picture *picture);

static inline uint32_t pilot_now(const pilot *self)
{
    return self->dosbox.link->now;
}

#endif
