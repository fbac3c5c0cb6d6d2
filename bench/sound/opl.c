/* opl: five seconds of all 18 channels, with feedback, vibrato, tremolo and every wave, and a key
 * pressed or let go every 10 ms. The peer is libadplug's Nuked OPL3, at the chip's own rate too. */
#include <adplug/nukedopl.h>

#include "bench/bench.h"
#include "chips/opl.h"

enum { SECONDS = 5, STEP = UC_OPL_RATE / 100, ROUNDS = 7, NEW = 0x105, KEY_ON = 0x20 };

static uc_opl ours;
static opl3_chip nuked;

static void set(const void *chip, int index, int value)
{
    if (chip == &ours)
        uc_opl_write(&ours, (uint16_t)index, (uint8_t)value);
    else
        OPL3_WriteReg(&nuked, (uint16_t)index, (uint8_t)value);
}

static int channel_offset(int channel)
{
    return channel / 9 * 0x100 + channel % 9;
}

static void set_instrument(const void *chip, int channel)
{
    const int first = channel / 9 * 0x100 + channel % 9 / 3 * 8 + channel % 3;

    for (int offset = first; offset <= first + 3; offset += 3) {
        set(chip, 0x20 + offset, 0x21 | channel % 4 << 6);
        set(chip, 0x40 + offset, 0x10);
        set(chip, 0x60 + offset, 0xC3);
        set(chip, 0x80 + offset, 0x43);
        set(chip, 0xE0 + offset, channel % 8);
    }
    set(chip, 0xA0 + channel_offset(channel), 13 * channel);
    set(chip, 0xC0 + channel_offset(channel), 0x30 | channel % 16);
}

static void play(void *chip)
{
    int32_t wide[2];
    int16_t narrow[2];

    uc_opl_reset(&ours);
    OPL3_Reset(&nuked, UC_OPL_RATE);
    set(chip, NEW, 1);
    for (int channel = 0; channel < UC_OPL_CHANNELS; channel++)
        set_instrument(chip, channel);
    for (int step = 0; step < SECONDS * 100; step++) {
        set(chip, 0xB0 + channel_offset(step % UC_OPL_CHANNELS), step % 5 ? KEY_ON | 0x11 : 0x11);
        for (int i = 0; i < STEP; i++) {
            if (chip == &ours)
                uc_opl_sample(&ours, wide);
            else
                OPL3_Generate(&nuked, narrow);
        }
    }
}

int main(void)
{
    contender race[] = {{"ours", play, &ours, 0}, {"Nuked OPL3", play, &nuked, 0}};

    bench_race(race, 2, ROUNDS, BENCH_CPU);
    bench_report("opl", race[0].seconds * 1e3 / SECONDS, race[1].name,
                 race[1].seconds * 1e3 / SECONDS, "ms/second");
    return 0;
}
