/* traffic SEED FILE: random register and memory traffic. The file gets all four planes, and then
 * every byte that a read returned. */
#include "card.h"

#include <stdio.h>
#include <stdlib.h>

enum { STEPS = 40000, LONGEST_SPAN = 40, MODE_256 = 0x40 };

static uint32_t seed;
static uint8_t reads[STEPS];
static size_t read_count;

static uint16_t below(uint32_t limit)
{
    return (uint16_t)((next_random(&seed) >> 8) % limit);
}

/* Half fall in one small patch, so that writes build on each other. Any span fits after it. */
static uint16_t some_address(void)
{
    return below(2) ? below(300) : below(0x10000 - LONGEST_SPAN + 1);
}

static void make_writes_plain(void)
{
    gc(UC_GC_MODE, MODE_256);
    gc(UC_GC_ENABLE_SET_RESET, 0);
    gc(UC_GC_DATA_ROTATE, 0);
    gc(UC_GC_BIT_MASK, 0xFF);
    sc(UC_SC_MAP_MASK, 0x0F);
}

static void change_register(void)
{
    static const uint8_t bits[] = {0x0F, 0x0F, 0x0F, 0x1F, 0x03, 0x0B, 0, 0x0F, 0xFF};
    const int index = below(sizeof bits), value = below(256) & bits[index];

    if (index == UC_GC_MISC) /* which would move the window */
        sc(UC_SC_MAP_MASK, below(16));
    else
        gc(index, index == UC_GC_MODE ? MODE_256 | value : value);
}

static void touch_memory(void)
{
    const uint16_t at = some_address(), count = below(LONGEST_SPAN + 1);
    uint8_t bytes[LONGEST_SPAN];

    for (int i = 0; i < LONGEST_SPAN; i++)
        bytes[i] = (uint8_t)below(256);
    switch (below(5)) {
    case 0: reads[read_count++] = uc_vram_read(at); break;
    case 1: uc_vram_write(at, bytes[0]); break;
    case 2: uc_vram_fill(at, bytes[0], count); break;
    case 3: uc_vram_put(at, bytes, count); break;
    default: uc_vram_copy(at, some_address(), count); break;
    }
}

/* In chain-4 DOSBox has no masks and no latches, so there the traffic is plain. */
static void visit_chain_4(void)
{
    make_writes_plain();
    sc(UC_SC_MEMORY_MODE, 0x0E);
    touch_memory();
    sc(UC_SC_MEMORY_MODE, 0x06);
    uc_vram_read(0);
}

static void save_planes(FILE *file)
{
    uint8_t run[256];

    make_writes_plain();
    for (int plane = 0; plane < 4; plane++) {
        gc(UC_GC_READ_MAP, plane);
        for (uint32_t at = 0; at < 0x10000; at += sizeof run) {
            for (size_t i = 0; i < sizeof run; i++)
                run[i] = uc_vram_read((uint16_t)(at + i));
            fwrite(run, 1, sizeof run, file);
        }
    }
}

int main(int argc, char **argv)
{
    FILE *file = argc == 3 ? fopen(argv[2], "wb") : NULL;

    if (!file)
        return 2;
    seed = (uint32_t)strtoul(argv[1], NULL, 10) | 1;
    open_on_noise();
    uc_vram_read(0);
    for (long step = 0; step < STEPS; step++) {
        const int choice = below(100);

        if (choice < 45)
            change_register();
        else if (choice < 98)
            touch_memory();
        else
            visit_chain_4();
    }
    save_planes(file);
    fwrite(reads, 1, read_count, file);
    return fclose(file) != 0;
}
