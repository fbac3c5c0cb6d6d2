#include "chips/dma.h"

enum { STATUS = 8, CLEAR = 13, UNMASK_ALL, MASK_ALL };
enum { AGAIN = 0x10, DOWNWARDS = 0x20 }; /* in a mode */

void uc_dma_reset(uc_dma *dma)
{
    *dma = (uc_dma){.masked = 0x0F};
}

uint8_t uc_dma_in(uc_dma *dma, int number)
{
    if (number < STATUS) {
        const uc_dma_channel *c = &dma->channels[number / 2];
        const uint16_t value = number & 1 ? c->count : c->address;

        dma->high_byte = !dma->high_byte;
        return (uint8_t)(dma->high_byte ? value : value >> 8);
    }
    if (number != STATUS)
        return 0xFF;

    const uint8_t finished = dma->finished;
    dma->finished = 0;
    return finished;
}

static void set_byte(uint16_t *word, bool high, uint8_t value)
{
    *word = (uint16_t)(high ? (*word & 0xFF) | value << 8 : (*word & 0xFF00) | value);
}

void uc_dma_out(uc_dma *dma, int number, uint8_t value)
{
    if (number < STATUS) {
        uc_dma_channel *c = &dma->channels[number / 2];

        set_byte(number & 1 ? &c->count : &c->address, dma->high_byte, value);
        set_byte(number & 1 ? &c->first_count : &c->first_address, dma->high_byte, value);
        dma->high_byte = !dma->high_byte;
    }
    switch (number) {
    case UC_DMA_MASK_ONE:
        dma->masked =
            (uint8_t)((dma->masked & ~(1 << (value & 3))) | (value >> 2 & 1) << (value & 3));
        break;
    case UC_DMA_MODE: dma->channels[value & 3].mode = value; break;
    case UC_DMA_FIRST_BYTE: dma->high_byte = false; break;
    case CLEAR:
        dma->masked = 0x0F;
        dma->finished = 0;
        dma->high_byte = false;
        break;
    case UNMASK_ALL: dma->masked = 0; break;
    case MASK_ALL: dma->masked = value & 0x0F; break;
    }
}

int32_t uc_dma_transfer(uc_dma *dma, int channel)
{
    uc_dma_channel *c = &dma->channels[channel];
    const uint16_t address = c->address;

    if (dma->masked >> channel & 1)
        return -1;
    c->address = (uint16_t)(address + (c->mode & DOWNWARDS ? -1 : 1));
    if (c->count--)
        return address;
    dma->finished |= (uint8_t)(1 << channel);
    if (c->mode & AGAIN) {
        c->address = c->first_address;
        c->count = c->first_count;
    } else {
        dma->masked |= (uint8_t)(1 << channel);
    }
    return address;
}
