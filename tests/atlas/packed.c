#include "tests/atlas/packed.h"

#include <string.h>

struct packed packed;
static GPtrArray *memory;

static void *keep(void *block)
{
    g_ptr_array_add(memory, block);
    return block;
}

static char *keep_file(const char *path, size_t *size)
{
    const char *data = read_file(path, size);

    return keep(g_memdup2(data, *size + 1));
}

uc_page read_page(uc_name file)
{
    size_t size;
    const char *data = keep_file(keep(g_strdup_printf("out/%.*s", file.length, file.text)), &size);
    uc_page page;
    size_t needed = uc_page_load(&page, data, size, NULL, 0, NULL);

    if (needed)
        assert_int_equal(uc_page_load(&page, data, size, keep(g_malloc(needed)), needed, NULL),
                         needed);
    return page;
}

void read_back(void)
{
    size_t size;

    g_clear_pointer(&memory, g_ptr_array_unref);
    memory = g_ptr_array_new_with_free_func(g_free);
    packed.text = keep_file(ATLAS, &size);
    assert_true(uc_atlas_load(&packed.atlas, packed.text, size, NULL));
    packed.entries = keep(g_new(uc_page_entry, (gsize)packed.atlas.page_count));
    packed.pages = keep(g_new(uc_page, (gsize)packed.atlas.page_count));
    uc_atlas_pages(&packed.atlas, packed.entries, packed.atlas.page_count);
    for (int i = 0; i < packed.atlas.page_count; i++)
        packed.pages[i] = read_page(packed.entries[i].file);
}

static bool try_pack(uc_pack_options options, uc_pack_result *result)
{
    options.folder = options.folder ? options.folder : "art";
    options.output = options.output ? options.output : ATLAS;
    return uc_pack(&options, result);
}

uc_pack_result pack(uc_pack_options options)
{
    uc_pack_result result;

    if (!try_pack(options, &result))
        fail_msg("%s", result.error);
    if (!options.output)
        read_back();
    return result;
}

void assert_pack_fails(uc_pack_options options, const char *cause)
{
    uc_pack_result result;

    assert_false(try_pack(options, &result));
    assert_contains(result.error, cause);
    assert_null(strchr(result.error, '\n'));
}

uc_region region_named(const char *name)
{
    uc_region region;

    if (!uc_atlas_find(&packed.atlas, name, &region))
        fail_msg("no \"%s\" in:\n%s", name, packed.text);
    return region;
}

const char *drawn(const uc_region *region)
{
    int width = region->full_width, height = region->full_height;
    g_autofree char *pixels = g_strnfill((gsize)width * (gsize)height, '.');
    uc_canvas canvas = uc_memory_canvas((uint8_t *)pixels, width, height);

    assert_true(uc_draw_region(&canvas, &packed.pages[region->page], region, 0, 0));
    return rows_of(canvas.pixels, width, height, width);
}

const char *drawn_by_name(const char *name)
{
    uc_region region = region_named(name);

    return drawn(&region);
}

char *listing(const char *folder)
{
    g_auto(GStrv) names = g_strsplit(run("ls", "-A", folder).out, "\n", 0);
    GString *list = g_string_new("");

    for (char **name = names; *name && **name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        size_t size = 0;
        const char *data = g_file_test(path, G_FILE_TEST_IS_DIR) ? "" : read_file(path, &size);
        g_autofree char *hash =
            g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)data, size);

        g_string_append_printf(list, "%s %s\n", *name, hash);
    }
    return g_string_free(list, FALSE);
}

char *random_rows(uint64_t *random, int max_side)
{
    int width = random_between(random, 1, max_side), height = random_between(random, 1, max_side);
    int left = random_between(random, -2, 3), top = random_between(random, -2, 3);
    int right = width - random_between(random, -2, 3),
        bottom = height - random_between(random, -2, 3);
    GString *rows = g_string_new("");

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool inside = x >= left && x < right && y >= top && y < bottom;

            g_string_append_c(rows, "..ABCDEFGH"[inside ? random_next(random) % 10 : 0]);
        }
        g_string_append(rows, y + 1 < height ? "/" : "");
    }
    return g_string_free(rows, FALSE);
}
