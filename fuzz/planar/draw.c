/* Any bitmap, compiled and then drawn anywhere under any clip, against the naive model. */
#include <stdlib.h>
#include <unchain/check.h>

#include "fuzz/fuzz.h"
#include "tests/blit/trials.h"

enum { PIXELS_MAX = 4 * UC_SPRITE_MAX, SIDE = 32 };

/* A spent input gives the middle, so that even the shortest draws something. */
static int take_between(fuzz_input *input, int low, int high)
{
    uint32_t count = (uint32_t)(high - low + 1);

    return low + (int)((fuzz_take(input, 2) + count / 2) % count);
}

/* The rest of the input is runs: a length, then an index that counts up unless it is the key. */
static void take_pixels(fuzz_input *input, uint8_t *pixels, int count, int key)
{
    fuzz_input runs = *input;

    for (int at = 0; at < count;) {
        if (runs.size == 0)
            runs = *input;

        int length = (int)fuzz_take(&runs, 1) + 1;
        uint8_t color = (uint8_t)fuzz_take(&runs, 1);
        for (int i = 0; i < length && at < count; i++)
            pixels[at++] = (uint8_t)(color % 2 ? key : color + i);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool awake;
    fuzz_input in = {data, size};

    if (!awake) {
        uc_check_begin();
        rig_set_mode(RIG_PAGE);
        awake = true;
    }

    uint32_t flags = fuzz_take(&in, 1);
    int key = take_between(&in, UC_OPAQUE, 255), width = take_between(&in, 1, UC_SPRITE_MAX);
    int height = take_between(&in, 1, width < 4 ? UC_SPRITE_MAX : PIXELS_MAX / width);
    int x = take_between(&in, -width, SIDE), y = take_between(&in, -height, SIDE);
    rig r = rig_open(flags & 1 ? RIG_PAGE : RIG_MEMORY, take_between(&in, 1, SIDE), SIDE);
    uint8_t *pixels = malloc((size_t)width * (size_t)height);

    if (flags & 2) {
        int left = take_between(&in, -4, SIDE), top = take_between(&in, -4, SIDE);
        int clip_width = take_between(&in, 0, SIDE);

        rig_clip(&r, (uc_rect){left, top, clip_width, take_between(&in, 0, SIDE)});
    }
    take_pixels(&in, pixels, width * height, key);
    draw_compiled(&r, &(uc_bitmap){pixels, width, height, width}, key, x, y, flags & 4);
    if (!rig_agrees(&r))
        abort();
    rig_close(&r);
    free(pixels);
    return 0;
}
