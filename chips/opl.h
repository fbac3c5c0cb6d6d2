/* A YMF262, or OPL3: 18 channels of two operators, pairs of four, five drums, and two timers.
 *
 * Not modelled: outputs C and D, which no Sound Blaster wires up; and the OPL2's speech mode. */
#ifndef UNCHAIN_CHIPS_OPL_H
#define UNCHAIN_CHIPS_OPL_H

#include <stdbool.h>

#include "chips/time.h"

enum { UC_OPL_PORT = 0x388, UC_OPL_RATE = 49716, UC_OPL_CHANNELS = 18 };

/* Levels are attenuations, in steps of 3/16 dB. */
enum { UC_OPL_SILENT = 511 };

typedef struct uc_opl_operator {
    uint32_t phase; /* a period is 2^19 */
    int level, stage, out[2];
    bool keyed;

    /* Worked out from the registers. */
    uint32_t step;
    int attenuation, sustain_level, tremolo_mask, shape;
    uint8_t rates[4]; /* of each stage */
} uc_opl_operator;

typedef struct uc_opl_timer {
    uint64_t due;
    bool running, expired;
} uc_opl_timer;

typedef struct uc_opl {
    uint8_t registers[0x200];
    uint16_t index;
    uc_opl_timer timers[2];
    uc_opl_operator operators[UC_OPL_CHANNELS][2];
    uint32_t time, noise; /* time is in samples */
    int tremolo;

    /* Its ROMs. A wave is a negative logarithm, with the sign in bit 15. */
    uint16_t waves[8][1024], powers[256];
} uc_opl;

void uc_opl_reset(uc_opl *opl);

/* Only a port's lowest two bits count. */
uint8_t uc_opl_in(uc_opl *opl, uint16_t port, uint64_t now);
void uc_opl_out(uc_opl *opl, uint16_t port, uint8_t value, uint64_t now);

/* Any register but the timers'. Those of the second bank are 100h and up. */
void uc_opl_write(uc_opl *opl, uint16_t index, uint8_t value);

/* The next sample, left and right. It may pass 16 bits. */
void uc_opl_sample(uc_opl *opl, int32_t out[2]);

#endif
