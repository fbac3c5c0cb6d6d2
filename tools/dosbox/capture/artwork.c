#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for memmem and dl_iterate_phdr */

#include "artwork.h"

#include "pc/arrow.h"
#include "pc/rom.h"

#include <link.h>
#include <string.h>

enum { MEGABYTE = 0x100000, ROWS_TO_KNOW = 4 };

static void replace_rows(void *data, size_t size, const uint16_t *first_rows, const uint16_t *ours)
{
    void *theirs = memmem(data, size, first_rows, ROWS_TO_KNOW * sizeof *first_rows);

    if (theirs)
        memcpy(theirs, ours, UC_POINTER_SIZE * sizeof *ours);
}

/* The arrow is two arrays of DOSBox's own (ints/mouse.cpp), which are known by their first rows.
 * The first object is the program. */
static int replace_arrow(struct dl_phdr_info *object, size_t size, void *unused)
{
    static const uint16_t keep[ROWS_TO_KNOW] = {0x3FFF, 0x1FFF, 0x0FFF, 0x07FF};
    static const uint16_t invert[ROWS_TO_KNOW] = {0x0000, 0x4000, 0x6000, 0x7000};

    (void)size, (void)unused;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        void *data = (void *)(object->dlpi_addr + segment->p_vaddr);

        if (segment->p_type == PT_LOAD && segment->p_flags & PF_W) {
            replace_rows(data, segment->p_filesz, keep, uc_arrow.keep);
            replace_rows(data, segment->p_filesz, invert, uc_arrow.invert);
        }
    }
    return 1;
}

void replace_artwork(uint8_t *ram)
{
    for (uint32_t address = UC_ROM_SEGMENT * 16; address < MEGABYTE; address++)
        if (uc_rom_font_byte(address) >= 0)
            ram[address] = (uint8_t)uc_rom_font_byte(address);
    dl_iterate_phdr(replace_arrow, NULL);
}
