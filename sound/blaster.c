/* The card plays a ring of bytes for ever, and we keep ahead of it. Its interrupt is masked, and
 * the DMA controller says where it has got to: so no IRQ can be misconfigured, or lost inside DOS.
 */
#include "sound/driver.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A tick may be left out, and a raster effect may hold the next off for a frame: 29 ms. */
enum { RING = UC_AUDIO_BUFFER_SIZE, AHEAD = 640 };

enum { RESET = 0x6, READ = 0xA, WRITE = 0xC, READ_STATUS = 0xE, READY = 0xAA, TRIES = 1000 };
enum {
    PLAY_ONCE = 0x14,
    PLAY_ON = 0x1C,
    SET_TIME = 0x40,
    SET_BLOCK = 0x48,
    SPEAKER_ON = 0xD1,
    VERSION = 0xE1
};
enum { DMA_MASK = 0x0A, DMA_MODE, DMA_FIRST_BYTE, DMA_STOP = 0x04, DMA_READ_FOR_EVER = 0x58 };

static struct {
    uint8_t *ring; /* NULL if there is no card */
    uint16_t base;
    uint16_t count_port;
    uint8_t channel;
    bool plays_on; /* or must be told to at each block's end, as the first cards must */
    unsigned filled, last_place;
} card;

/* ---- The DSP ---- */

static void tell(uint8_t byte)
{
    for (int tries = 0; tries < TRIES && uc_audio_in(card.base + WRITE) & 0x80; tries++) {
    }
    uc_audio_out(card.base + WRITE, byte);
}

static int answer(void)
{
    for (int tries = 0; tries < TRIES; tries++)
        if (uc_audio_in(card.base + READ_STATUS) & 0x80)
            return uc_audio_in(card.base + READ);
    return -1;
}

static bool reset(void)
{
    uc_audio_out(card.base + RESET, 1);
    for (int microseconds = 0; microseconds < 8; microseconds++)
        uc_audio_in(card.base + RESET);
    uc_audio_out(card.base + RESET, 0);
    return answer() == READY;
}

/* The longest block, since some cards pause at the end of each until it is acknowledged. */
static void play(void)
{
    tell(card.plays_on ? SET_BLOCK : PLAY_ONCE);
    tell(0xFF);
    tell(0xFF);
    if (card.plays_on)
        tell(PLAY_ON);
}

/* ---- DMA ---- */

static void send_word(uint16_t port, uint16_t word)
{
    uc_audio_out(DMA_FIRST_BYTE, 0);
    uc_audio_out(port, (uint8_t)word);
    uc_audio_out(port, (uint8_t)(word >> 8));
}

static void start_dma(uint32_t address)
{
    static const uint8_t page_ports[] = {0x87, 0x83, 0x81, 0x82};

    uc_audio_out(DMA_MASK, DMA_STOP | card.channel);
    uc_audio_out(DMA_MODE, DMA_READ_FOR_EVER | card.channel);
    send_word(card.count_port - 1, (uint16_t)address);
    send_word(card.count_port, RING - 1);
    uc_audio_out(page_ports[card.channel], (uint8_t)(address >> 16));
    uc_audio_out(DMA_MASK, card.channel);
}

static unsigned dma_count(void)
{
    unsigned low;

    uc_audio_out(DMA_FIRST_BYTE, 0);
    low = uc_audio_in(card.count_port);
    return low | (unsigned)uc_audio_in(card.count_port) << 8;
}

/* The count may move between its two bytes, so it takes two that agree. */
static unsigned dma_place(void)
{
    unsigned count = dma_count(), before;
    int tries = 4;

    do {
        before = count;
        count = dma_count();
    } while (before - count > 4 && --tries);
    return (RING - 1 - count) % RING;
}

/* ---- The whole ---- */

/* A number from the like of "A220 I7 D1". */
static unsigned setting(char letter, int radix, unsigned usual)
{
    for (const char *text = uc_audio_settings(); text && *text; text++)
        if (toupper((unsigned char)*text) == letter && isdigit((unsigned char)text[1]))
            return (unsigned)strtoul(text + 1, NULL, radix);
    return usual;
}

/* On an AT, a card's IRQ 2 arrives as 9. */
static void mask_irq(unsigned irq)
{
    uint16_t port = irq == 2 || irq >= 8 ? 0xA1 : 0x21;

    if (irq >= 2 && irq < 16)
        uc_audio_out(port, (uint8_t)(uc_audio_in(port) | 1 << (irq == 2 ? 1 : irq % 8)));
}

void uc_blaster_open(void)
{
    uint32_t address;

    card.base = (uint16_t)setting('A', 16, 0x220);
    card.channel = (uint8_t)setting('D', 10, 1);
    card.count_port = (uint16_t)(2 * card.channel + 1);
    if (card.channel > 3 || !reset() || (card.ring = uc_audio_buffer(&address)) == NULL)
        return;
    uc_mix_prepare();
    memset(card.ring, 128, RING);
    card.filled = AHEAD;
    card.last_place = 0;
    tell(VERSION);
    card.plays_on = answer() >= 2;
    answer();
    mask_irq(setting('I', 10, 0));
    start_dma(address);
    tell(SPEAKER_ON);
    tell(SET_TIME);
    tell((uint8_t)(256 - 1000000L / UC_MIX_RATE));
    play();
}

void uc_blaster_close(void)
{
    if (!card.ring)
        return;
    reset();
    uc_audio_out(DMA_MASK, DMA_STOP | card.channel);
    card.ring = NULL;
}

void uc_blaster_top_up(void (*fill)(uint8_t *to, unsigned count))
{
    unsigned place, waiting;

    if (!card.ring)
        return;
    uc_audio_in(card.base + READ_STATUS); /* acknowledges the end of a block */
    place = dma_place();
    if (place == card.last_place && !card.plays_on)
        play();
    card.last_place = place;

    waiting = (card.filled - place) % RING;
    if (waiting > AHEAD) { /* it has overtaken us */
        card.filled = place;
        waiting = 0;
    }
    while (waiting < AHEAD) {
        unsigned count = AHEAD - waiting < UC_MIX_MOST ? AHEAD - waiting : UC_MIX_MOST;

        if (count > RING - card.filled)
            count = RING - card.filled;
        fill(card.ring + card.filled, count);
        card.filled = (card.filled + count) % RING;
        waiting += count;
    }
}
