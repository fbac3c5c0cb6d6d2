#include "sound/driver.h"

enum { PORT = 0x388, TEST = 0x01, ALL_WAVES = 0x20, TIMERS = 0x04, NEW = 0x105, PAIRS = 0x104 };
enum { RELEASE = 0x80, KEY = 0xB0, RHYTHM = 0xBD, QUIETEST = 0x3F, MODULATOR = -1 };

static enum { NONE, OPL2, OPL3 } chip;
static bool is_new;                     /* its second bank is on */
static int carriers[2][UC_OPL_OFFSETS]; /* the song's own levels */
static uint8_t sent[2][UC_OPL_OFFSETS];
static int attenuation;

/* A read takes a microsecond on ISA, whatever the processor. */
static void pause_for(int reads)
{
    while (reads--)
        uc_audio_in(PORT);
}

/* An OPL2 needs 3.3 microseconds after an index and 23 after a value. */
static void send(unsigned index, uint8_t value)
{
    uint16_t port = index < 0x100 ? PORT : PORT + 2;

    if (index >= 0x100 && (chip != OPL3 || !(is_new || index == NEW)))
        return;
    uc_audio_out(port, (uint8_t)index);
    pause_for(chip == OPL3 ? 1 : 6);
    uc_audio_out(port + 1, value);
    pause_for(chip == OPL3 ? 2 : 35);
    if (index == NEW)
        is_new = value & 1;
}

static bool is_level(unsigned index)
{
    return (index & 0xFF) - UC_OPL_LEVEL < UC_OPL_OFFSETS;
}

void uc_adlib_write(unsigned index, uint8_t value)
{
    if (is_level(index))
        carriers[index >> 8][(index & 0xFF) - UC_OPL_LEVEL] = MODULATOR;
    send(index, value);
}

static uint8_t at_volume(int value)
{
    int level = (value & QUIETEST) + attenuation;

    return (uint8_t)((value & ~QUIETEST) | (level < QUIETEST ? level : QUIETEST));
}

void uc_adlib_carrier(unsigned index, uint8_t value)
{
    unsigned bank = index >> 8, offset = (index & 0xFF) - UC_OPL_LEVEL;

    carriers[bank][offset] = value;
    send(index, sent[bank][offset] = at_volume(value));
}

/* A step is 0.75 dB, so eight of them halve the amplitude. */
static int steps_below_full(int volume)
{
    static const uint8_t in_top_octave[] = {8, 7, 5, 4, 3, 2, 2, 1, 0}; /* from 32, by fours */
    int steps = 0;

    if (volume <= 0)
        return QUIETEST;
    for (; volume < UC_VOLUME_MAX / 2; volume *= 2)
        steps += 8;
    return steps + in_top_octave[(volume - UC_VOLUME_MAX / 2 + 2) / 4];
}

void uc_adlib_volume(int volume)
{
    attenuation = steps_below_full(volume);
    for (unsigned bank = 0; bank < 2 && chip != NONE; bank++) {
        for (unsigned offset = 0; offset < UC_OPL_OFFSETS; offset++) {
            int value = carriers[bank][offset];

            if (value != MODULATOR && at_volume(value) != sent[bank][offset])
                uc_adlib_carrier(bank << 8 | (UC_OPL_LEVEL + offset), (uint8_t)value);
        }
    }
}

/* A note whose release is slow, or never, would outlast its key. */
void uc_adlib_silence(void)
{
    if (chip == NONE)
        return;
    send(RHYTHM, 0);
    for (unsigned bank = 0; bank < 2; bank++) {
        for (unsigned offset = 0; offset < UC_OPL_OFFSETS; offset++) {
            carriers[bank][offset] = MODULATOR;
            if (offset % 8 < 6)
                send(bank << 8 | (RELEASE + offset), 0xFF);
        }
        for (unsigned channel = 0; channel < 9; channel++)
            send(bank << 8 | (KEY + channel), 0);
    }
    send(PAIRS, 0);
    send(NEW, 0);
}

/* With its timers reset, an OPL3's status is 0 and an OPL2's is 6. An empty bus gives FFh. */
void uc_adlib_open(void)
{
    uint8_t status;

    chip = NONE;
    send(TIMERS, 0x60);
    send(TIMERS, 0x80);
    status = uc_audio_in(PORT);
    if (status & 0xE0)
        return;
    chip = status & 6 ? OPL2 : OPL3;
    send(NEW, 1); /* as the last program may have left it */
    uc_adlib_silence();
    send(TEST, ALL_WAVES);
}

/* About 1.5 ms of them. */
int uc_adlib_writes_in_a_tick(void)
{
    return chip == OPL3 ? 160 : chip == OPL2 ? 24 : 0;
}
