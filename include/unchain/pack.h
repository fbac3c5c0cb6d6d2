/* The atlas packer, as a library: all that `unchain pack` does. Link Unchain::pack. Host only.
 *
 *     uc_pack_options options = {.folder = "art", .output = "data/game.atlas", .trim = true};
 *     uc_pack_result result;
 *
 *     if (!uc_pack(&options, &result))
 *         fprintf(stderr, "%s\n", result.error);
 *
 * docs/atlas.md explains each option. */
#ifndef UNCHAIN_PACK_H
#define UNCHAIN_PACK_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum uc_pack_format { UC_PACK_LZ4, UC_PACK_PNG } uc_pack_format;
typedef enum uc_pack_layout { UC_PACK_MAXRECTS, UC_PACK_TREE } uc_pack_layout;

typedef enum uc_pack_stage {
    UC_PACK_SCAN,
    UC_PACK_DECODE,
    UC_PACK_LAY_OUT,
    UC_PACK_SAVE,
    UC_PACK_STAGE_COUNT
} uc_pack_stage;

/* Only the two paths are needed. For the rest, zero means the default. */
typedef struct uc_pack_options {
    const char *folder;
    const char *output; /* an .atlas, with its pages beside it; or C, if the name ends in .h */
    uc_pack_format format;
    uc_pack_layout layout;
    int size;    /* a page's longest side, up to 16384: 2048, or for C what a 16-bit build loads */
    int padding; /* pixels between regions, up to 256 */
    bool trim;   /* C is always trimmed */
    bool rotate;
    bool force;  /* pack even if nothing has changed */
    int threads; /* up to 256; by default, one a core */

    /* How images are imported: see docs/images.md. */
    const char *palette;
    bool nearest, remap;
    bool keyed; /* `key` is the transparent index of art that has none */
    uint8_t key;
    int cell_width, cell_height;

    /* Called on the caller's thread, as the work of a stage gets done. */
    void (*progress)(void *context, uc_pack_stage stage, int done, int total);
    void *context;

    /* More of how images are imported. */
    bool keyed_by_color;
    uint8_t key_color[3]; /* red, green and blue, from 0 to 255 */
    int margin, spacing;  /* round the cells, and between them */

    /* Called on the caller's thread, with a line for each thing that is left out. */
    void (*notice)(void *context, const char *line);
} uc_pack_options;

typedef struct uc_pack_result {
    bool up_to_date; /* nothing was done, and the counts are zero */
    bool indexed;
    int image_count, region_count, page_count;
    int shared_count;    /* regions that use an identical one's rectangle */
    int reindexed_count; /* indexed images that, to share a palette in C, lost their indices */
    double fullness;     /* the part of the pages that rectangles cover, from 0 to 1 */
    double seconds[UC_PACK_STAGE_COUNT];
    char error[1024]; /* after a failure: the file, the cause and the remedy, on one line */
} uc_pack_result;

/* Brings the output up to date. However it ends, the output is a whole atlas: the old or the new.
 * Calls may run at once, and those that write to one folder take turns. */
bool uc_pack(const uc_pack_options *options, uc_pack_result *result);

#ifdef __cplusplus
}
#endif

#endif
