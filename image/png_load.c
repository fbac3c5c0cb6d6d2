/* PNG, through libpng. Gamma and colour profiles are ignored: pixel art means its numbers. */
#include "image/decode.h"

#include <png.h>
#include <string.h>

typedef struct source {
    const uint8_t *next;
    size_t left;
} source;

static void on_read(png_structp png, png_bytep to, size_t count)
{
    source *from = png_get_io_ptr(png);

    if (count > from->left)
        png_error(png, "the file is cut short");
    memcpy(to, from->next, count);
    from->next += count;
    from->left -= count;
}

static void on_error(png_structp png, png_const_charp message)
{
    uc_refuse(png_get_error_ptr(png), "bad PNG: %s; export it again", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static void read_palette(png_structp png, png_infop info, uc_image *image)
{
    png_colorp colors = NULL;
    png_bytep alphas = NULL;
    int alpha_count = 0;

    png_get_PLTE(png, info, &colors, &image->palette.count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < image->palette.count; i++) {
        uint8_t alpha = i < alpha_count ? alphas[i] : 255;

        image->palette.colors[i] = (uc_rgba){colors[i].red, colors[i].green, colors[i].blue, alpha};
        if (alpha == 0 && image->transparent == UC_NO_INDEX)
            image->transparent = i;
    }
}

static void ask_for_rgba(png_structp png)
{
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
}

static bool read_image(png_structp png, png_infop info, uc_image *image, uc_reason *why)
{
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours are lower, and say so */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* all but tRNS */
    png_set_check_for_invalid_index(png, 0);
    png_read_info(png, info);

    bool indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;

    if (!uc_image_allocate(image, png_get_image_width(png, info), png_get_image_height(png, info),
                           1, indexed ? 1 : 4, why))
        return false;
    if (indexed) {
        read_palette(png, info, image);
        png_set_packing(png);
    } else {
        ask_for_rgba(png);
    }

    int passes = png_set_interlace_handling(png);

    png_read_update_info(png, info);
    while (passes--)
        for (int y = 0; y < image->height; y++)
            png_read_row(png, image->pixels + y * image->width * image->depth, NULL);
    png_read_end(png, NULL);
    return true;
}

static bool read_guarded(png_structp png, png_infop info, uc_image *image, uc_reason *why)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return read_image(png, info, image, why);
}

bool uc_png_decode(uc_image *image, const uint8_t *data, size_t size, uc_reason *why)
{
    source from = {data, size};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, why, on_error, on_warning);
    png_infop info = png_create_info_struct(png);

    png_set_read_fn(png, &from, on_read);

    bool decoded = info ? read_guarded(png, info, image, why) : uc_refuse(why, "out of memory");

    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}
