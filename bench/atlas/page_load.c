/* `page-load`: all of Freedoom's pages from bytes in memory to pixels. The reader that games use
 * takes the LZ4 pages, and stb_image the same pages as indexed PNG, which it can only give as
 * colours. CPU time, best of seven turns. */
#include "bench/atlas/freedoom.h"

#include <stb_image.h>
#include <unchain/atlas.h>

static GBytes *read_bytes(const char *folder, uc_name name)
{
    g_autofree char *path = g_strdup_printf("%s/%.*s", folder, name.length, name.text);
    char *data;
    gsize size;

    if (!g_file_get_contents(path, &data, &size, NULL))
        g_error("cannot read %s", path);
    return g_bytes_new_take(data, size);
}

static GPtrArray *packed_as(const char *format)
{
    g_autofree char *path = g_build_filename(format, "a.atlas", NULL);
    GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    uc_atlas atlas;

    execute(COMMAND(UNCHAIN, "pack", "art", "-o", path, "--format", format));

    g_autoptr(GBytes) text = read_bytes(format, (uc_name){"a.atlas", 7});

    if (!uc_atlas_load(&atlas, g_bytes_get_data(text, NULL), g_bytes_get_size(text), NULL))
        g_error("cannot load %s", path);

    g_autofree uc_page_entry *pages = g_new(uc_page_entry, (gsize)atlas.page_count);

    uc_atlas_pages(&atlas, pages, atlas.page_count);
    for (int i = 0; i < atlas.page_count; i++)
        g_ptr_array_add(files, read_bytes(format, pages[i].file));
    return files;
}

static void load_ours(void *context)
{
    static uint8_t pixels[2048 * 2048];
    const GPtrArray *files = context;

    for (guint i = 0; i < files->len; i++) {
        uc_page page;

        uc_page_load(&page, g_bytes_get_data(files->pdata[i], NULL),
                     g_bytes_get_size(files->pdata[i]), pixels, sizeof pixels, NULL);
        if (!page.pixels)
            g_error("cannot load page %u", i);
    }
}

static void load_stb(void *context)
{
    const GPtrArray *files = context;

    for (guint i = 0; i < files->len; i++) {
        int width, height, channels;
        void *pixels = stbi_load_from_memory(g_bytes_get_data(files->pdata[i], NULL),
                                             (int)g_bytes_get_size(files->pdata[i]), &width,
                                             &height, &channels, 0);

        if (!pixels)
            g_error("stb_image cannot load page %u", i);
        stbi_image_free(pixels);
    }
}

int main(void)
{
    enter_workshop();

    g_autoptr(GPtrArray) lz4 = packed_as("lz4");
    g_autoptr(GPtrArray) png = packed_as("png");
    contender loaders[] = {{"page-load", load_ours, lz4, 0}, {"stb_image", load_stb, png, 0}};

    bench_race(loaders, 2, 7, BENCH_CPU);
    bench_report("page-load", 1e3 * loaders[0].seconds, loaders[1].name, 1e3 * loaders[1].seconds,
                 "ms");
    return 0;
}
