/* The host's run of a program, as the checkpoints that DOSBox must meet in the same order. */
#ifndef UNCHAIN_VERIFY_REFERENCE_H
#define UNCHAIN_VERIFY_REFERENCE_H

#include "pc/host/trace.h"
#include "tools/dosbox/pilot.h"
#include "tools/verify/sound.h"

typedef struct host_run {
    const char *program;
    const char *const *arguments;
    const char *keys;
    uint32_t frames;
    int timeout; /* seconds */
    bool no_sound;
} host_run;

typedef struct checkpoint {
    enum {
        CHECK_WAIT,    /* the program waits for retrace */
        CHECK_IDLE,    /* input arrives, or the frames run out, while it is not waiting */
        CHECK_MODE_SET /* it leaves a graphics mode, for another or by ending */
    } kind;
    uint32_t frame;
    long record; /* where in the trace its pictures are */
    uc_likeness shown, at_rest;
    bool raster;                   /* this frame and the last both had raster effects */
    uint32_t frames;               /* since the checkpoint before */
    uint32_t frame_us;             /* the length of one */
    uint32_t still_ms;             /* how long the picture has been as it is */
    bool read_clock, hooked_timer; /* before it */
    uint32_t sound_digest;         /* of a wait */
    size_t first_input, input_count;
} checkpoint;

typedef struct reference {
    host_run run;
    GArray *checkpoints, *inputs;
    size_t opening_count; /* frame 0's inputs, which come first */
    uint32_t frames;
    bool raster; /* anywhere */
    bool stick;  /* among the inputs */
    host_sound sound;
    bool exited; /* by itself, and then: */
    int exit_code;
    char *out;
} reference;

/* Both run the program, headless, and fail if it crashes or hangs. */
void reference_record(reference *host, const host_run *run);
void reference_picture(const reference *host, const checkpoint *at, bool at_rest,
                       uc_picture *picture);

void reference_free(reference *host);

static inline inputs reference_inputs(const reference *host, size_t first, size_t count)
{
    return (inputs){count ? &g_array_index(host->inputs, uc_input, first) : NULL, count};
}

#endif
