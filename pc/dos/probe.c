/* The program's side of pc/probe.h. None of this runs unless a watcher has left its magic. */
#include "pc/dos/machine.h"

#include "pc/probe.h"

#define PROBE ((volatile uc_probe *)uc_low_memory(UC_PROBE_ADDRESS))

bool uc_dos_watched;
static uint8_t last_status; /* as the program last saw it */

void uc_probe_begin(void)
{
    uc_dos_watched = PROBE->magic == UC_PROBE_MAGIC;
    uc_probe_pause();
}

void uc_probe_pause(void)
{
    if (!uc_dos_watched)
        return;
    PROBE->paused++;
    while (PROBE->resumed != PROBE->paused) {
    }
}

static void end_wait(void)
{
    PROBE->ended = PROBE->begun;
    PROBE->retraces++;
    while (PROBE->hold == PROBE->begun) {
        uc_wait_sync();
        PROBE->retraces++;
    }
}

void uc_probe_wait(void)
{
    uc_mouse_prepare(); /* the watcher may move it during the wait */
    PROBE->begun++;
    uc_wait_sync();
    end_wait();
    last_status = UC_STATUS_RETRACE;
}

uint8_t uc_probe_status(void)
{
    uint8_t status = uc_port_in(UC_INPUT_STATUS);
    bool sync_began = (status & ~last_status & UC_STATUS_RETRACE) != 0;

    last_status = status;
    if (sync_began) {
        PROBE->begun++;
        end_wait();
    }
    return status;
}
