/* A game as the release built it: its stored files, its generated headers, and a Mode X plotter of
 * its own, which it first uses half way through. It runs in the folder of those files. */
#include <stdio.h>
#include <unchain/unchain.h>

#include "stored/art.h"
#include "stored/sprites.h"

static size_t slurp(const char *name, uint8_t *bytes, size_t capacity)
{
    FILE *file = fopen(name, "rb");
    size_t size = file ? fread(bytes, 1, capacity, file) : 0;

    if (file)
        fclose(file);
    return size;
}

static void plot_column(const uc_canvas *page, int x, int height)
{
    uint16_t first = (uint16_t)(page->offset + x / 4), at = first;

    uc_out_indexed(UC_SC_INDEX, UC_SC_MAP_MASK, (uint8_t)(1 << x % 4));

    uint8_t *plane = uc_vram_borrow();
    for (int y = 0; y < height; y++, at = (uint16_t)(at + page->pitch))
        plane[at] = (uint8_t)((x + y) % SPRITES_COLORS);
    uc_vram_release(first, (uint16_t)(at - page->pitch), (uint32_t)height, 0);
}

int main(void)
{
    static uint8_t memory[30000], sheet_file[2000], text[2000], page_file[2000], pixels[2000];
    uc_art art = uc_art_open(&art_packed, memory, sizeof memory);
    uc_sprite stars[4];
    uc_sheet sheet;
    uc_atlas atlas;
    uc_page page;
    uc_region turned[2];
    int x = 100;

    uc_art_expand(&art, stars, uc_art_sprites(&art, "star", stars, 4));
    if (art.error ||
        !uc_sheet_load(&sheet, sheet_file, slurp("sheet.spr", sheet_file, sizeof sheet_file),
                       NULL) ||
        !uc_atlas_load(&atlas, text, slurp("game.atl", text, sizeof text), NULL) ||
        !uc_page_load(&page, page_file, slurp("game.p00", page_file, sizeof page_file), pixels,
                      sizeof pixels, NULL) ||
        uc_atlas_frames(&atlas, "star", turned, 2) != 4)
        return 1;

    uc_screen screen = uc_planar_open(UC_MODE_320X240);
    uc_palette_set(sprites_palette, 0, SPRITES_COLORS);
    for (int frame = 0; frame < 40; frame++) {
        x += uc_key_held(UC_KEY_RIGHT) - uc_key_held(UC_KEY_LEFT);
        uc_clear(&screen.back, 3);
        uc_draw_sprite(&screen.back, &basket, x, 200);
        uc_draw_sprite(&screen.back, &heart, 315, frame);
        uc_draw_sprite(&screen.back, &stars[frame % 4], frame - 9, 50);
        uc_draw_region(&screen.back, &page, &turned[1], 200, frame);
        for (int i = 0; i < sheet.sprite_count; i++) {
            uc_sprite sprite = uc_sheet_sprite(&sheet, i);

            uc_draw_sprite(&screen.back, &sprite, 40 * i + frame, 100);
        }
        for (int column = 20; column < frame; column++)
            plot_column(&screen.back, 220 + column, 3 * column);
        uc_draw_text(&screen.back, "still here", x, 180, 15);
        uc_planar_flip(&screen);
    }
    return 0;
}
