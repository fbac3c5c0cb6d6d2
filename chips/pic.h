/* An 8259A interrupt controller. An AT has two, and the second asks through the first's line 2.
 *
 * Not modelled: rotating priorities, the special mask, polling, and level triggering. */
#ifndef UNCHAIN_CHIPS_PIC_H
#define UNCHAIN_CHIPS_PIC_H

#include <stdbool.h>
#include <stdint.h>

enum { UC_PIC_END_OF_INTERRUPT = 0x20, UC_PIC_NONE = -1 };

/* Zero, with a first vector, is as a BIOS leaves it. */
typedef struct uc_pic {
    uint8_t requested, in_service, masked; /* a bit a line; the lowest is the most urgent */
    uint8_t first_vector;
    uint8_t words_due; /* of the initialisation, a bit each */
    bool reads_in_service, ends_by_itself;
} uc_pic;

static inline void uc_pic_raise(uc_pic *pic, int line)
{
    pic->requested |= (uint8_t)(1 << line);
}

/* The line that it wants the processor to serve now, or UC_PIC_NONE. */
int uc_pic_asking(const uc_pic *pic);

/* The processor takes that line. Returns its vector. */
uint8_t uc_pic_acknowledge(uc_pic *pic, int line);

/* Only a port's lowest bit counts. `out` returns false for a command that is not modelled. */
uint8_t uc_pic_in(const uc_pic *pic, uint16_t port);
bool uc_pic_out(uc_pic *pic, uint16_t port, uint8_t value);

#endif
