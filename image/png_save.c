#include "image/image.h"
#include "image/output.h"

#include <png.h>

bool uc_png_save_rgba(const char *path, const void *pixels, int width, int height)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)width,
                     .height = (png_uint_32)height,
                     .format = PNG_FORMAT_RGBA};
    uc_output output;

    if (!uc_output_open(&output, path))
        return false;
    if (png_image_write_to_stdio(&png, output.file, 0, pixels, 0, NULL))
        return uc_output_commit(&output);
    uc_output_discard(&output);
    return false;
}
