/* One run of one program in DOSBox, a turn at a time. The current folder is its drive C. */
#ifndef UNCHAIN_DOSBOX_EMULATOR_H
#define UNCHAIN_DOSBOX_EMULATOR_H

#include "capture/link.h"
#include "config.h"

typedef struct emulation {
    const char *program; /* an EXE or a COM file, under any name */
    const char *const *arguments;
    dosbox_settings settings;
    bool headless;
    bool scripted;   /* input comes from link->events alone, and the date is fixed */
    GArray *samples; /* to profile it, where they go */
    enum {
        RECORD_NOTHING,
        RECORD_SOUND, /* all that is heard */
        RECORD_CHIPS  /* the card's samples alone, and the OPL's writes; it needs `scripted` */
    } record;
} emulation;

typedef enum ending {
    STILL_RUNNING,
    PROGRAM_EXITED, /* with `exit_code` */
    WINDOW_CLOSED,
    INTERRUPTED /* by a signal; `exit_code` is 128 and its number */
} ending;

typedef struct emulator {
    capture_link *link;
    ending ending;
    int exit_code;
    GString *out, *err; /* what the program has printed, with Unix line ends; the caller's to eat */

    /* Private. */
    emulation what;
    char *folder;
    GPid process;
    bool recording;
    int socket, out_file, err_file;
} emulator;

/* Returns as the program is about to be loaded. Whatever stops DOSBox working ends in fail(). */
void emulator_start(emulator *dosbox, const emulation *what);

/* Lets it run until the link has news, or its clock reaches `alarm`. False once it has ended. */
bool emulator_turn(emulator *dosbox, uint32_t alarm);

/* Brings `out` and `err` up to date. */
void emulator_collect(emulator *dosbox);

/* Ends the recording. Returns the paths of its files that have this ending, in order: "wav" or
 * "dro". */
words *emulator_recordings(emulator *dosbox, const char *suffix);

/* Ends it, if it has not ended, and frees everything. */
void emulator_close(emulator *dosbox);

#endif
