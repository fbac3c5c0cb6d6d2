/* A nine-patch has a border of one pixel. Black runs on its top and left mark what stretches, and
 * on its bottom and right, where the content goes. */
#include "atlas/pack/job.h"
#include "image/decode.h"

#include <string.h>

static uc_rgba color_at(const uc_image *image, int x, int y)
{
    int at = y * image->width + x;

    if (image->depth == 4)
        return ((const uc_rgba *)image->pixels)[at];
    return image->pixels[at] == image->transparent ? (uc_rgba){0}
                                                   : image->palette.colors[image->pixels[at]];
}

/* Finds how far the first run is from each end of an edge, or leaves both as they were. */
static bool read_edge(const uc_image *image, bool across, int line, int *before, int *after,
                      uc_reason *why)
{
    static const uc_rgba black = {0, 0, 0, 255}, white = {255, 255, 255, 255};
    int length = (across ? image->width : image->height) - 2, start = -1, end = -1;

    for (int i = 0; i < length; i++) {
        int x = across ? i + 1 : line, y = across ? line : i + 1;
        uc_rgba color = color_at(image, x, y);

        if (color.a == 0 || !memcmp(&color, &white, sizeof color))
            continue;
        if (memcmp(&color, &black, sizeof color) != 0)
            return uc_refuse(why,
                             "the nine-patch's border at (%d, %d) is not black, white or clear; "
                             "repaint it",
                             x, y);
        if (start < 0)
            start = end = i;
        end += end == i;
    }
    if (start >= 0) {
        *before = start;
        *after = length - end;
    }
    return true;
}

bool read_nine_patch(const uc_image *image, source *into, uc_reason *why)
{
    uc_insets *split = &into->split, *pad = &into->pad;

    if (image->width < 3 || image->height < 3 || image->frame_count > 1)
        return uc_refuse(why, "a nine-patch is one frame of at least 3x3; take .9 out of its name");
    *pad = (uc_insets){-1, -1, -1, -1};
    return read_edge(image, true, 0, &split->left, &split->right, why) &&
           read_edge(image, false, 0, &split->top, &split->bottom, why) &&
           read_edge(image, true, image->height - 1, &pad->left, &pad->right, why) &&
           read_edge(image, false, image->width - 1, &pad->top, &pad->bottom, why);
}

void strip_border(uc_image *image)
{
    int pitch = image->width * image->depth, row_size = pitch - 2 * image->depth;

    image->width -= 2;
    image->height -= 2;
    for (int y = 0; y < image->height; y++)
        memmove(image->pixels + y * row_size, image->pixels + (y + 1) * pitch + image->depth,
                (size_t)row_size);
}
