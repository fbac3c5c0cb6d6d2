/* The DAC: 256 colours of six bits a channel, and the tables that scan-out reads them from. */
#include "vga/parts.h"

#include <string.h>

static void update_pixel(uc_vga_dac *dac, int pixel)
{
    const uint8_t *color = dac->color[pixel & dac->mask];
    uint8_t bytes[12] = {[7] = 0xFF}; /* nothing, the colour, nothing */

    for (int i = 0; i < 3; i++)
        dac->levels[i][pixel] = bytes[4 + i] = (uint8_t)(color[i] << 2 | color[i] >> 4);
    memcpy(&dac->left[pixel], bytes + 4, 8);
    memcpy(&dac->right[pixel], bytes, 8);
}

static void update_all(uc_vga_dac *dac)
{
    for (int pixel = 0; pixel < 256; pixel++)
        update_pixel(dac, pixel);
}

void uc_dac_reset(uc_vga_dac *dac)
{
    *dac = (uc_vga_dac){.mask = 0xFF};
    update_all(dac);
}

static void write_channel(uc_vga_dac *dac, uint8_t value)
{
    dac->pending[dac->channel] = value & 0x3F;
    if (++dac->channel < 3)
        return;
    memcpy(dac->color[dac->write_index], dac->pending, 3);
    if (dac->mask == 0xFF)
        update_pixel(dac, dac->write_index);
    else
        update_all(dac);
    dac->channel = 0;
    dac->read_index = dac->write_index++;
}

static uint8_t read_channel(uc_vga_dac *dac)
{
    uint8_t value = dac->color[dac->read_index][dac->channel];

    if (++dac->channel == 3) {
        dac->channel = 0;
        dac->read_index = dac->write_index++;
    }
    return value;
}

/* The chip has one address register, and reads from a copy of the entry before it. So the read
 * index is always one behind the write index. */
static void set_index(uc_vga_dac *dac, uint8_t index, bool reading)
{
    dac->reading = reading;
    dac->write_index = (uint8_t)(index + reading);
    dac->read_index = (uint8_t)(dac->write_index - 1);
    dac->channel = 0;
}

void uc_dac_out(uc_vga_dac *dac, uint16_t port, uint8_t value)
{
    if (port == UC_DAC_DATA) {
        write_channel(dac, value);
    } else if (port == UC_PEL_MASK) {
        dac->mask = value;
        update_all(dac);
    } else {
        set_index(dac, value, port == UC_DAC_READ_INDEX);
    }
}

uint8_t uc_dac_in(uc_vga_dac *dac, uint16_t port)
{
    switch (port) {
    case UC_PEL_MASK: return dac->mask;
    case UC_DAC_READ_INDEX: return dac->reading ? 3 : 0;
    case UC_DAC_WRITE_INDEX: return dac->write_index;
    default: return read_channel(dac);
    }
}
