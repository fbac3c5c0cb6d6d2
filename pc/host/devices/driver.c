/* pc/audio.h. The driver's tick has a row of its own, and not the timer's interrupt, so that it can
 * change nothing that the game sees. */
#include "pc/host/audio/audio.h"
#include "pc/host/devices/device.h"
#include "pc/host/parts.h"

static uc_host_sound *const sound = &uc_host.sound;

static void reset(void)
{
    sound->driver = NULL;
}

static uint64_t due(void)
{
    return sound->driver ? sound->next_tick : UC_NEVER;
}

static void happen(void)
{
    sound->next_tick += UC_AUDIO_TICK * UC_TIMER_COUNT;
    sound->driver->tick(UC_AUDIO_TICK);
}

const uc_device uc_driver_device = {
    .reset = reset, .due = due, .happen = happen, .waits_for_line = true};

void uc_audio_start(const uc_audio_driver *driver)
{
    sound->driver = driver;
    sound->next_tick = uc_host.now + UC_AUDIO_TICK * UC_TIMER_COUNT;
    uc_devices_reschedule();
}

/* A tick comes only as time passes, and none does in the driver. */
bool uc_audio_hold(void)
{
    return false;
}

void uc_audio_resume(bool held)
{
    (void)held;
}

uint8_t uc_audio_in(uint16_t port)
{
    return uc_bus_in(port);
}

void uc_audio_out(uint16_t port, uint8_t value)
{
    uc_bus_write(port, value);
}

const char *uc_audio_settings(void)
{
    uc_host_wake();
    return uc_host.options.no_sound ? NULL : UC_BLASTER;
}

uint8_t *uc_audio_buffer(uint32_t *address)
{
    *address = UC_DRIVER_BUFFER;
    return uc_host.dma.buffer;
}

void uc_audio_asked(uint32_t digest)
{
    uc_audio_catch_up();
    UC_NOTIFY(sent, ((uc_sent){UC_SENT_REQUEST, digest}));
}
