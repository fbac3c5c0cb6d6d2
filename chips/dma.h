/* An 8237 DMA controller. An AT has two: one counts bytes, and the other words.
 *
 * Not modelled: transfers to memory, the command register, and requests by software. */
#ifndef UNCHAIN_CHIPS_DMA_H
#define UNCHAIN_CHIPS_DMA_H

#include <stdbool.h>
#include <stdint.h>

typedef struct uc_dma_channel {
    uint16_t address, count; /* the count is one less than what is left */
    uint16_t first_address, first_count;
    uint8_t mode;
} uc_dma_channel;

typedef struct uc_dma {
    uc_dma_channel channels[4];
    uint8_t masked, finished; /* a bit a channel */
    bool high_byte;           /* is next */
} uc_dma;

enum { UC_DMA_MASK_ONE = 10, UC_DMA_MODE, UC_DMA_FIRST_BYTE };

void uc_dma_reset(uc_dma *dma);

/* `number` is the register's, from 0 to 15. */
uint8_t uc_dma_in(uc_dma *dma, int number);
void uc_dma_out(uc_dma *dma, int number, uint8_t value);

/* A device asks for a transfer. Returns its address within the page, or -1 if it is masked. */
int32_t uc_dma_transfer(uc_dma *dma, int channel);

#endif
