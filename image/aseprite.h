/* An Aseprite file, between aseprite.c, which finds its parts, and flatten.c, which draws them. */
#ifndef UNCHAIN_IMAGE_ASEPRITE_H
#define UNCHAIN_IMAGE_ASEPRITE_H

#include "image/decode.h"

#include <glib.h>

typedef struct ase_layer {
    bool shown, background;
    int mode, opacity;
    uint32_t tileset;
} ase_layer;

/* A rectangle of pixels or of tiles, as it lies in the file. */
typedef struct ase_block {
    int width, height;
    const uint8_t *bytes;
    size_t size;
    bool zipped;
} ase_block;

typedef struct ase_cel {
    int frame, layer, z;
    int x, y, opacity;
    ase_block block;
    bool tiled;
    uint32_t number_mask, flip_x, flip_y, flip_diagonal; /* in a tile's 32 bits */
} ase_cel;

typedef struct ase_tileset {
    uint32_t id, count;
    int tile_height;
    ase_block block; /* the tiles, one under another */
    uint8_t *pixels; /* once unzipped */
} ase_tileset;

typedef struct ase_file {
    int pixel_size; /* 1 for an index, 2 for grey and alpha, or 4 */
    int transparent;
    GArray *layers, *cels, *tilesets;
} ase_file;

/* Draws the cels on an image that has its size, palette and blank RGBA frames. It is left indexed
 * if the file is, and no colour came of blending. */
bool uc_aseprite_flatten(uc_image *image, ase_file *file, uc_reason *why);

#endif
