/* Raw bytes into both loaders. Whatever passes must draw inside its own rectangle, in its own
 * palette, and the same when clipped or expanded. */
#include <stdlib.h>
#include <unchain/check.h>

#include "fuzz/fuzz.h"
#include "tests/blit/rig.h"

enum { SPRITES_DRAWN = 4 };

static void require(bool truth)
{
    if (!truth)
        abort();
}

/* On a canvas of just its size, so that ASan sees any pixel outside it. */
static uint8_t *draw_alone(const uc_sprite *sprite, uint8_t ground)
{
    uint8_t *pixels = malloc((size_t)sprite->width * (size_t)sprite->height);
    uc_canvas canvas = uc_memory_canvas(pixels, sprite->width, sprite->height);

    uc_clear(&canvas, ground);
    uc_draw_sprite(&canvas, sprite, 0, 0);
    return pixels;
}

static void check_sprite(uc_sprite sprite, int color_count, int x, int y)
{
    uint8_t *one = draw_alone(&sprite, 0), *other = draw_alone(&sprite, 1);
    size_t size = uc_sprite_expand(&sprite, NULL, 0);
    void *fast = malloc(size);

    for (int expanded = 0; expanded < 2; expanded++) {
        rig r = rig_open(RIG_PAGE, 21, 13);

        if (expanded)
            uc_sprite_expand(&sprite, fast, size);
        uc_draw_sprite(&r.canvas, &sprite, x, y);
        for (int i = 0; i < sprite.width * sprite.height; i++) {
            if (one[i] == other[i]) {
                require(one[i] < color_count);
                model_put(&r, x + i % sprite.width, y + i / sprite.width, one[i]);
            }
        }
        require(rig_agrees(&r));
        rig_close(&r);
    }
    free(fast);
    free(one);
    free(other);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool awake;
    uc_bitmap bitmap;
    uc_sheet sheet;
    uc_error error;

    if (!awake) {
        uc_check_begin();
        rig_set_mode(RIG_PAGE);
        awake = true;
    }
    if (uc_bitmap_load(&bitmap, data, size, &error))
        require(bitmap.pixels + bitmap.height * bitmap.pitch == data + size);
    if (!uc_sheet_load(&sheet, data, size, &error))
        require(error.cause && error.offset <= size && sheet.sprite_count == 0);
    for (int i = 0; i < sheet.sprite_count && i < SPRITES_DRAWN; i++) {
        uc_sprite sprite = uc_sheet_sprite(&sheet, i);
        uc_color place = sheet.color_count ? sheet.colors[0] : (uc_color){0};

        /* The first colour says where, since the file has no other bytes to spare. */
        check_sprite(sprite, sheet.color_count, 20 - (sprite.width + 20) * place.r / 63,
                     12 - (sprite.height + 12) * place.g / 63);
    }
    return 0;
}
