/* Holds a program in DOSBox to the host's checkpoints. */
#ifndef UNCHAIN_VERIFY_REPLAY_H
#define UNCHAIN_VERIFY_REPLAY_H

#include "reference.h"

/* How many, and the frame of the first. */
typedef struct tally {
    uint32_t count, first;
} tally;

typedef struct verdict {
    enum {
        SAME,
        PICTURES_DIFFER, /* at `where`: `picture` is DOSBox's */
        PATHS_DIFFER     /* at `where`: the program did `instead` */
    } kind;
    const checkpoint *where;
    bool at_rest; /* which of the host's two pictures was wanted */
    const char *instead;
    uc_picture picture;

    uint32_t compared; /* pictures in graphics modes */
    tally dropped;     /* retraces that DOS missed and the host did not */
    tally unsettled;   /* pictures that differed as they were scanned, but not at rest */
    double busiest;    /* the most of its time that any frame needed; 0 if none was timed */
    uint32_t busiest_frame;

    uint32_t other_sound_at; /* the first wait before which DOS asked for other sound, or 0 */
    sound_verdict sound;

    bool exited; /* this is only asked if the host's did */
    int exit_code;
    char *out, *err; /* the caller frees them */
} verdict;

/* `timeout` is the emulated seconds that the program may take to reach each checkpoint. */
void replay(const reference *host, const emulation *what, int timeout, verdict *result);

#endif
