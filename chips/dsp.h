/* A Sound Blaster 16's DSP, version 4.05, and its mixer's registers.
 *
 * Not modelled: recording, ADPCM, MIDI, tone controls, and the pause of a real one until its
 * interrupt is acknowledged. */
#ifndef UNCHAIN_CHIPS_DSP_H
#define UNCHAIN_CHIPS_DSP_H

#include <stdbool.h>

#include "chips/time.h"

/* How it is jumpered. */
enum { UC_DSP_BASE = 0x220, UC_DSP_IRQ = 7, UC_DSP_DMA = 1, UC_DSP_WIDE_DMA = 5 };

/* What the mixer has a volume for: the register of its left side. */
typedef enum uc_dsp_source { UC_DSP_VOICE = 0x32, UC_DSP_FM = 0x34 } uc_dsp_source;

typedef struct uc_dsp {
    uint8_t command[4], command_size; /* on its way in */
    uint8_t replies[4], reply_count, last_reply, test;
    bool resetting, speaker;
    uint8_t pending; /* interrupts not acknowledged: 1 for 8 bits, 2 for 16 */
    uint8_t mixer[256], mixer_index;

    uint64_t period;        /* of a sample, as last set */
    uint32_t block, left;   /* in transfers */
    uint64_t step, next_at; /* from one transfer to the next, and when that is */
    bool playing, paused, again, wide, is_signed, stereo, mute;
    int side; /* that the next transfer is for */
    int16_t before[2], now[2];
} uc_dsp;

void uc_dsp_reset(uc_dsp *dsp);

/* Only a port's lowest four bits count. `out` returns false for a command that is not modelled. */
uint8_t uc_dsp_in(uc_dsp *dsp, uint16_t port);
bool uc_dsp_out(uc_dsp *dsp, uint16_t port, uint8_t value, uint64_t now);

/* When it next wants a byte, or if `wide` a word, by DMA. A block of silence wants none, but is
 * given zeros all the same. */
static inline uint64_t uc_dsp_due(const uc_dsp *dsp)
{
    return dsp->playing && !dsp->paused ? dsp->next_at : UC_NEVER;
}

void uc_dsp_take(uc_dsp *dsp, uint16_t data);

/* What it puts out, on its way from one sample to the next. */
int32_t uc_dsp_level(const uc_dsp *dsp, int side, uint64_t now);

/* Of 256, with the master volume's. */
int uc_dsp_gain(const uc_dsp *dsp, uc_dsp_source source, int side);

#endif
