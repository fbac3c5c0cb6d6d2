/* DMA: the two 8237s, their page registers, and the memory that they can reach. */
#include "pc/host/audio/audio.h"
#include "pc/host/devices/device.h"

enum { PAGES = 0x80, WORDS = 0xC0 };

static uc_host_dma *const dma = &uc_host.dma;

static void reset(void)
{
    *dma = (uc_host_dma){0};
    uc_dma_reset(&dma->chips[0]);
    uc_dma_reset(&dma->chips[1]);
}

static uint8_t in(uint16_t port)
{
    uc_audio_catch_up();
    if (port >= WORDS)
        return uc_dma_in(&dma->chips[1], (port - WORDS) / 2);
    return port >= PAGES ? dma->pages[port - PAGES] : uc_dma_in(&dma->chips[0], port);
}

static void out(uint16_t port, uint8_t value)
{
    uc_audio_catch_up();
    if (port >= WORDS)
        uc_dma_out(&dma->chips[1], (port - WORDS) / 2, value);
    else if (port >= PAGES)
        dma->pages[port - PAGES] = value;
    else
        uc_dma_out(&dma->chips[0], port, value);
}

const uc_device uc_dma_device = {
    .ports = {{0x00, 16}, {PAGES, 16}, {WORDS, 32}}, .in = in, .out = out, .reset = reset};

/* The page does not count up with the address, so a transfer wraps at its end. */
static uint32_t on_bus(int channel, uint32_t address)
{
    static const uint8_t page_ports[] = {0x87, 0x83, 0x81, 0x82, 0x8F, 0x8B, 0x89, 0x8A};
    const uint32_t page = dma->pages[page_ports[channel] - PAGES];

    return channel < 4 ? page << 16 | address : (page & 0xFE) << 16 | address << 1;
}

uint32_t uc_dma_start(int channel)
{
    return on_bus(channel, dma->chips[channel / 4].channels[channel % 4].first_address);
}

static uint8_t byte_at(uint32_t address)
{
    if (address - UC_DRIVER_BUFFER < sizeof dma->buffer)
        return dma->buffer[address - UC_DRIVER_BUFFER];

    const uint8_t *byte = uc_host.memory ? uc_host.memory(address) : NULL;
    if (!byte)
        uc_host_notice("DMA reads from where the program has no memory, and gets FFh");
    return byte ? *byte : 0xFF;
}

int32_t uc_dma_fetch(int channel)
{
    const int32_t address = uc_dma_transfer(&dma->chips[channel / 4], channel % 4);

    if (address < 0)
        return -1;

    const uint32_t at = on_bus(channel, (uint32_t)address);
    return channel < 4 ? byte_at(at) : byte_at(at) | byte_at(at + 1) << 8;
}
