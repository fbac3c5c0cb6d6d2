/* Writes PNG. Games link this file, so it needs nothing but libpng. */
#include "image/image.h"
#include "image/output.h"

#include <errno.h>
#include <png.h>

bool uc_png_write(FILE *file, const uc_image *image)
{
    uc_palette palette = image->palette;
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = image->depth == 1 ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA,
                     .colormap_entries = (png_uint_32)palette.count};

    if (image->depth == 1 && image->transparent != UC_NO_INDEX)
        palette.colors[image->transparent].a = 0;
    errno = EINVAL; /* unless a write fails, and says better */
    return png_image_write_to_stdio(&png, file, 0, image->pixels, 0, palette.colors);
}

bool uc_png_save_rgba(const char *path, const void *pixels, int width, int height)
{
    uc_image image = {.width = width, .height = height, .depth = 4, .pixels = (uint8_t *)pixels};
    uc_output output;

    if (!uc_output_open(&output, path))
        return false;
    if (uc_png_write(output.file, &image))
        return uc_output_commit(&output);
    uc_output_discard(&output);
    return false;
}
