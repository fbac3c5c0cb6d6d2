/* Raw bytes as .atlas text. Every region of what loads is found again, drawn and compiled. */
#include "fuzz/fuzz.h"

#include <assert.h>
#include <string.h>
#include <unchain/atlas.h>

enum { SIDE = 16, PAGES_MAX = 4, REGIONS_MAX = 32 };

/* A page of SIDE by SIDE: one literal, a run of it, and five literals more. */
static const char page_file[] = "UCPG\1\1\20\0\20\0\0\0\2\0\13\0\0\0\0\0\0\1\1\1"
                                "\37\1\1\0\347\120\0\1\0\1\0";

static void use(uc_art *art, const uc_region *region)
{
    uint8_t pixels[SIDE * SIDE];
    uc_canvas canvas = uc_memory_canvas(pixels, SIDE, SIDE);
    char name[64] = "";
    uc_region first;
    uc_sprite sprites[10];
    uc_bitmap bitmap;

    assert(region->page >= 0 && region->page < art->atlas.page_count);
    uc_draw_region(&canvas, &art->pages[region->page], region, 1, -1);
    if (region->name.length >= (int)sizeof name)
        return;
    memcpy(name, region->name.text, (size_t)region->name.length);
    assert(uc_atlas_find(&art->atlas, name, &first));
    assert((uint32_t)first.index <= (uint32_t)region->index);
    for (int i = uc_art_sprites(art, name, sprites, 10); i--;)
        uc_draw_sprite(&canvas, &sprites[i], 0, 0);
    bitmap = uc_art_bitmap(art, name);
    uc_draw_bitmap(&canvas, &bitmap, 0, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t pixels[SIDE * SIDE], memory[2000];
    uc_packed_page files[PAGES_MAX];
    uc_page_entry entries[PAGES_MAX];
    uc_page pages[PAGES_MAX];
    uc_region region = {0};
    uc_atlas atlas;
    uc_error error;
    int32_t count = 0;

    if (!uc_atlas_load(&atlas, data, size, &error)) {
        assert(error.cause && error.offset <= size);
        return 0;
    }
    uc_atlas_pages(&atlas, entries, PAGES_MAX);
    if (atlas.page_count > PAGES_MAX)
        return 0;
    for (int i = 0; i < PAGES_MAX; i++)
        files[i] = (uc_packed_page){(const uint8_t *)page_file, sizeof page_file - 1, pixels,
                                    sizeof pixels};

    uc_art art = uc_art_open(&(uc_packed){data, size, atlas.page_count, files, pages}, memory,
                             sizeof memory);

    assert(!art.error);
    while (uc_atlas_next(&atlas, &region))
        if (count++ < REGIONS_MAX)
            use(&art, &region);
    assert(count == atlas.region_count);
    return 0;
}
