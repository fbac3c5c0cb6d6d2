/* The 8254 timer. Nothing counts down: a channel's value is worked out from the time.
 *
 * Not modelled: modes 1, 4 and 5 and BCD, which act as mode 0 in binary; and the gates, so channel
 * 2 counts whatever port 61h says. */
#ifndef UNCHAIN_CHIPS_PIT_H
#define UNCHAIN_CHIPS_PIT_H

#include <stdbool.h>

#include "chips/time.h"

enum { UC_PIT_ONE_SHOT = 0, UC_PIT_RATE = 2, UC_PIT_SQUARE_WAVE = 3 };

typedef struct uc_pit_channel {
    uint64_t start;   /* of this period */
    uint32_t divisor; /* 1 to 65536 */
    uint32_t next_divisor;
    uint16_t latch;
    uint8_t mode, access, low_byte, status;
    bool stopped; /* it has a mode, and waits for a count */
    bool latched, status_latched, write_high, read_high;
} uc_pit_channel;

typedef struct uc_pit {
    uc_pit_channel channels[3];
    uint64_t due; /* when channel 0 next raises its interrupt */
} uc_pit;

/* As a BIOS leaves it at time zero: ticking 18.2 times a second. */
void uc_pit_reset(uc_pit *pit);
bool uc_pit_as_booted(const uc_pit *pit);

/* `due` has come. */
void uc_pit_fire(uc_pit *pit);

bool uc_pit_output(const uc_pit_channel *channel, uint64_t now);

/* For how long that is high between two times, neither of them before the last write. */
uint64_t uc_pit_high_time(const uc_pit_channel *channel, uint64_t from, uint64_t to);

/* Only a port's lowest two bits count. `out` returns false for a mode that is not modelled. */
uint8_t uc_pit_in(uc_pit *pit, uint16_t port, uint64_t now);
bool uc_pit_out(uc_pit *pit, uint16_t port, uint8_t value, uint64_t now);

#endif
