/* Raw bytes into every decoder, then what came out through the import options. */
#include "fuzz/fuzz.h"
#include "image/decode.h"
#include "image/share.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE_MAX = 256 };

static bool is_big(uint32_t width, uint32_t height)
{
    return width <= UC_IMAGE_SIDE_MAX && height <= UC_IMAGE_SIDE_MAX &&
           (width > SIDE_MAX || height > SIDE_MAX);
}

/* A few bytes can honestly describe a gigabyte of blank pixels, which would only waste the time. */
static bool claims_much(const char *format, const uint8_t *data, size_t size)
{
    fuzz_input png = {data + 16, 8};

    if (!format || size < 26)
        return false;
    if (!strcmp(format, "Aseprite"))
        return is_big(uc_le16(data + 8), uc_le16(data + 10));
    if (!strcmp(format, "GIF"))
        return is_big(uc_le16(data + 6), uc_le16(data + 8));
    if (!strcmp(format, "BMP") && uc_le32(data + 14) == 12)
        return is_big(uc_le16(data + 18), uc_le16(data + 20));
    if (!strcmp(format, "BMP"))
        return is_big(uc_le32(data + 18), (uint32_t)llabs((int32_t)uc_le32(data + 22)));

    uint32_t width = fuzz_take(&png, 4);

    return !strcmp(format, "PNG") && is_big(width, fuzz_take(&png, 4));
}

static void check(const uc_image *image)
{
    assert(image->transparent < image->palette.count);
    for (size_t i = 0; image->depth == 1 && i < uc_image_pixel_count(image); i++)
        assert(image->pixels[i] < image->palette.count);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const uc_palette palette = {3, .colors = {{0, 0, 0, 255}, {0, 0, 0, 0}, {9, 9, 9, 255}}};
    uc_image image;
    uc_reason why;

    if (claims_much(uc_image_format(data, size), data, size) ||
        !uc_image_decode_named(&image, "any.tga", data, size, &why))
        return 0;
    check(&image);

    uc_import options = {.palette = size & 1 ? &palette : NULL,
                         .nearest = size & 2,
                         .remap = size & 4,
                         .keyed = size & 8,
                         .key = data[size - 1],
                         .key_color = {0, 0, 0, size & 16},
                         .cell_width = data[size - 2] % 4,
                         .cell_height = data[size - 3] % 4,
                         .margin = data[size - 4] % 2,
                         .spacing = data[size - 5] % 2};

    if (uc_image_prepare(&image, &options, &why)) {
        check(&image);
        if (uc_images_share_palette(&image, 1, &why))
            check(&image);
    }
    uc_image_free(&image);
    return 0;
}
