#include "tests/image/pictures.h"
#include "image/decode.h"

#include <gif_lib.h>
#include <string.h>

uc_rgba ink(int index)
{
    return index == '#'
               ? (uc_rgba){0, 0, 0, 255}
               : (uc_rgba){(uint8_t)index, (uint8_t)(255 - index), (uint8_t)(index * 7), 255};
}

uc_image picture(const char *rows)
{
    size_t width = strcspn(rows, "/");
    uc_image image = {.transparent = strchr(rows, '.') ? '.' : UC_NO_INDEX, .palette.count = 256};
    uc_reason why;

    assert_true(
        uc_image_allocate(&image, (int)width, (int)((strlen(rows) + 1) / (width + 1)), 1, 1, &why));
    for (size_t y = 0; y < (size_t)image.height; y++)
        memcpy(image.pixels + y * width, rows + y * (width + 1), width);
    for (int i = 0; i < 256; i++)
        image.palette.colors[i] = ink(i);
    return image;
}

static FILE *create(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);

    g_mkdir_with_parents(folder, 0777);

    FILE *file = fopen(path, "wb");

    assert_non_null(file);
    return file;
}

void save_image(const char *path, uc_image *image)
{
    FILE *file = create(path);

    assert_true(uc_png_write(file, image));
    assert_int_equal(fclose(file), 0);
    uc_image_free(image);
}

void save_indexed(const char *path, const char *rows)
{
    uc_image image = picture(rows);

    save_image(path, &image);
}

void save_true_color(const char *path, const char *rows)
{
    uc_image image = picture(rows);
    uc_reason why;

    assert_true(uc_image_to_rgba(&image, &why));
    save_image(path, &image);
}

static void put_frame(GifFileType *file, const gif_frame *frame, const ColorMapObject *inverse)
{
    uc_image image = picture(frame->rows);
    GraphicsControlBlock control = {frame->disposal, false, frame->delay / 10, image.transparent};
    GifByteType block[4];

    EGifGCBToExtension(&control, block);
    assert_true(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, sizeof block, block));
    assert_true(EGifPutImageDesc(file, frame->left, frame->top, image.width, image.height, false,
                                 frame->inverted ? inverse : NULL));
    assert_true(EGifPutLine(file, image.pixels, image.width * image.height));
    uc_image_free(&image);
}

void save_gif(const char *path, int width, int height, const gif_frame *frames)
{
    GifColorType colors[256], inverse[256];

    for (int i = 0; i < 256; i++)
        colors[i] = inverse[255 - i] = (GifColorType){ink(i).r, ink(i).g, ink(i).b};
    fclose(create(path));

    GifFileType *file = EGifOpenFileName(path, false, NULL);

    EGifSetGifVersion(file, true);
    assert_true(
        EGifPutScreenDesc(file, width, height, 8, 0, &(ColorMapObject){256, 8, false, colors}));
    for (; frames->rows; frames++)
        put_frame(file, frames, &(ColorMapObject){256, 8, false, inverse});
    assert_true(EGifCloseFile(file, NULL));
}

uc_image load_image(const char *path)
{
    uc_image image;
    uc_reason why;

    if (!uc_image_load(&image, path, &why))
        fail_msg("%s: %s", path, why.text);
    return image;
}

const char *rows_of(const uint8_t *pixels, int width, int height, int pitch)
{
    static char text[4096];

    assert_in_range((width + 1) * height, 1, sizeof text);
    for (int y = 0; y < height; y++) {
        memcpy(text + y * (width + 1), pixels + y * pitch, (size_t)width);
        text[y * (width + 1) + width] = y + 1 < height ? '/' : '\0';
    }
    return text;
}

const char *frame_rows(const uc_image *image, int frame)
{
    assert_int_equal(image->depth, 1);
    assert_in_range(frame, 0, image->frame_count - 1);
    return rows_of(uc_image_frame(image, frame), image->width, image->height, image->width);
}

void assert_color(uc_rgba color, uc_rgba expected)
{
    assert_memory_equal(&color, &expected, sizeof color);
}

GBytes *damaged(const void *data, size_t size, uint64_t *random)
{
    size_t kept = random_next(random) % 4 ? size : 1 + random_next(random) % size;
    uint8_t *copy = g_memdup2(data, kept);

    for (int changes = random_between(random, 1, 3); changes--;)
        copy[random_next(random) % kept] = random_byte(random);
    return g_bytes_new_take(copy, kept);
}
