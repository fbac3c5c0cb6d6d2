/* Sprites of every size over a tile map, so that verify holds the 386's marking and mending to the
 * plain C's. With an argument, the memory for fast forms is enough only on the host. */
#include <unchain/unchain.h>

enum { TILES = 5, SIDE = 70, SPRITES = 24 };

static uc_random dice = {1};

static int roll(int low, int high)
{
    return uc_random_between(&dice, low, high);
}

int main(int argc, char **argv)
{
    static uint8_t tiles[UC_TILE][TILES * UC_TILE], cells[9][31], pixels[SIDE * SIDE];
    static uint8_t code[60000], fast[sizeof(int) > 2 ? 300000L : 60000L];
    static uc_sprite sprites[SPRITES];
    static uc_tilemap world;
    const uc_bitmap sheet = {tiles[0], TILES * UC_TILE, UC_TILE, TILES * UC_TILE};
    const uc_bitmap map = {cells[0], 31, 9, 31};
    size_t used = 0, expanded = 0, capacity = argc > 1 ? 50000 : sizeof fast;
    int32_t x = 0, y = 0;

    (void)argv;
    for (int i = 0; i < (int)sizeof tiles; i++)
        tiles[i / sheet.width][i % sheet.width] =
            (uint8_t)(i % sheet.width < 32 ? i / sheet.width + i % 4 : roll(0, 99));
    for (int i = 0; i < (int)sizeof cells; i++)
        cells[i / 31][i % 31] = (uint8_t)roll(0, TILES - 1);
    for (int i = 0; i < SPRITES; i++) {
        const uc_bitmap bitmap = {pixels, 3 * i + 1, roll(1, SIDE), SIDE};

        for (int at = 0; at < SIDE * SIDE; at++)
            pixels[at] = (uint8_t)(at / SIDE >= at % SIDE / 3 && roll(0, 5) ? 100 + i : 0);
        used += uc_sprite_compile(&sprites[i], &bitmap, 0, code + used, sizeof code - used);

        size_t size = uc_sprite_expand(&sprites[i], fast + expanded, capacity - expanded);
        expanded += sprites[i].fast ? size : 0;
    }

    uc_screen screen = uc_planar_open(UC_MODE_320X200);
    if (!uc_tilemap_open(&world, &screen, &sheet, &map, 0))
        return 1;
    for (int frame = 0; frame < 200; frame++) {
        x += roll(-20, 24);
        y += roll(-2, 2);
        uc_tilemap_draw(&world, x, y);
        for (int i = 0; i < SPRITES; i++) {
            int left = roll(-SIDE, 340);

            uc_tilemap_sprite(&world, &sprites[i], left, roll(-SIDE, 230));
        }
        uc_planar_flip(&screen);
    }
    return 0;
}
