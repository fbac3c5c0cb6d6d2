/* Applies the import options to an image as its file has it. */
#include "image/decode.h"
#include "image/share.h"

#include <stdlib.h>
#include <string.h>

static bool apply_palette(uc_image *image, const uc_import *options, uc_reason *why)
{
    if (image->depth == 1) {
        uc_image_fold_holes(image, options->palette ? UC_ALPHA_SHOWN : 1);
        if (image->transparent == UC_NO_INDEX && options->keyed)
            image->transparent = options->key;
        uc_palette_cover(&image->palette, image->transparent);
    }
    if (options->remap && !uc_image_to_rgba(image, why))
        return false;
    if (!options->palette)
        return true;
    if (image->depth == 4)
        return uc_image_map_colors(image, options, why);
    image->palette = *options->palette;
    if (!uc_image_check_indices(image, why))
        return false;
    uc_image_set_palette(image, options->palette);
    return true;
}

/* Frames lie one under another, so a sheet of several is cut as one tall sheet. */
static bool cut(uc_image *image, int width, int height, uc_reason *why)
{
    if (image->width % width || image->height % height)
        return uc_refuse(why, "%dx%d is not a whole number of %dx%d cells; change the grid",
                         image->width, image->height, width, height);

    int across = image->width / width, down = image->height / height * image->frame_count;
    uc_image cells = *image;

    if (!uc_image_allocate(&cells, width, height, (int64_t)across * down, image->depth, why))
        return false;

    size_t row_size = (size_t)width * (size_t)image->depth;
    const uint8_t *from = image->pixels;

    for (int y = 0; y < down * height; y++)
        for (int column = 0; column < across; column++, from += row_size)
            memcpy(uc_image_frame(&cells, y / height * across + column) +
                       (size_t)(y % height) * row_size,
                   from, row_size);
    cells.delays = NULL;
    uc_image_free(image);
    *image = cells;
    return true;
}

bool uc_image_prepare(uc_image *image, const uc_import *options, uc_reason *why)
{
    bool whole = options->cell_width <= 0 || options->cell_height <= 0;

    return apply_palette(image, options, why) &&
           (whole || cut(image, options->cell_width, options->cell_height, why));
}

bool uc_image_import(uc_image *image, const char *path, const uc_import *options, uc_reason *why)
{
    if (uc_image_load(image, path, why) && uc_image_prepare(image, options, why))
        return true;
    uc_image_free(image);
    return false;
}
