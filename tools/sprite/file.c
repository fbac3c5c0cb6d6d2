/* Writes the sprite file that planar/sheet.c reads. */
#include "planar/format.h"
#include "tools/sprite/sheet.h"
#include "tools/tool.h"

static void put_number(GString *file, size_t at, size_t value, int bytes)
{
    for (; bytes > 0; bytes--, value >>= 8)
        file->str[at++] = (char)value;
}

/* Makes room at the end, and returns where. */
static size_t extend(GString *file, size_t size)
{
    return g_string_set_size(file, file->len + size)->len - size;
}

static void add_sprite(GString *file, size_t entry, const uc_image *image, int frame)
{
    uc_bitmap bitmap = {uc_image_frame(image, frame), image->width, image->height, image->width};
    uc_sprite sprite;
    size_t size = uc_sprite_compile(&sprite, &bitmap, image->transparent, NULL, 0);
    size_t at = extend(file, size);

    uc_sprite_compile(&sprite, &bitmap, image->transparent, file->str + at, size);
    put_number(file, entry + ENTRY_AT_WIDTH, (size_t)image->width, 2);
    put_number(file, entry + ENTRY_AT_HEIGHT, (size_t)image->height, 2);
    put_number(file, entry + ENTRY_AT_END, file->len, 4);
    if (file->len > UINT32_MAX)
        fail("the sprites come to over 4 GB; put some in another file");
}

GString *sheet_as_file(const uc_image *images, int count)
{
    const uc_palette *palette = &images[0].palette;
    GString *file = g_string_set_size(g_string_new(SHEET_MAGIC), SHEET_HEADER_SIZE);
    size_t sprites = 0;

    for (int i = 0; i < count; i++)
        sprites += (size_t)images[i].frame_count;
    put_number(file, SHEET_AT_VERSION, SHEET_VERSION, 2);
    put_number(file, SHEET_AT_SPRITE_COUNT, sprites, 2);
    put_number(file, SHEET_AT_COLOR_COUNT, (size_t)palette->count, 2);
    for (const uc_rgba *c = palette->colors; c < palette->colors + palette->count; c++) {
        g_string_append_c(file, (char)(c->r >> 2));
        g_string_append_c(file, (char)(c->g >> 2));
        g_string_append_c(file, (char)(c->b >> 2));
    }

    size_t entry = extend(file, sprites * ENTRY_SIZE);
    for (int i = 0; i < count; i++)
        for (int frame = 0; frame < images[i].frame_count; frame++, entry += ENTRY_SIZE)
            add_sprite(file, entry, &images[i], frame);
    return file;
}
