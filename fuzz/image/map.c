/* Raw bytes as a Tiled map, and as Aseprite's JSON. Each finds the platformer's tiles beside it. */
#include "atlas/tiled/tiled.h"
#include "fuzz/fuzz.h"

#include <assert.h>

#define BESIDE SOURCE_DIR "/demo/platformer/art/fuzzed"

enum { PIXELS_MAX = 256 * 256 }; /* more would only waste the time */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uc_reason why;
    uc_image image = {0};
    tiled_blocks blocks;
    g_autoptr(tiled_map) map = tiled_read(BESIDE ".tmx", data, size, &why);

    if (map && map->columns * map->tile_width * map->rows * map->tile_height <= PIXELS_MAX &&
        map->reach < 64) {
        if (tiled_cut(map, &blocks, &why))
            for (guint i = 0; i < blocks.cells->len; i++)
                assert(((const guint16 *)blocks.cells->data)[i] <
                       (guint)blocks.opaque_count + blocks.reels->len);
        tiled_blocks_free(&blocks);
    }
    if (!uc_image_format(data, size) &&
        uc_image_decode_named(&image, BESIDE ".json", data, size, &why))
        for (int i = 0; i < image.tag_count; i++)
            assert(uc_tag_frame(&image.tags[i], uc_tag_length(&image.tags[i]) - 1) <
                   image.frame_count);
    uc_image_free(&image);
    return 0;
}
