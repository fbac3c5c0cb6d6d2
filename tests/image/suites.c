/* Public test suites and real files, where a checkout has them beside it. */
#include "tests/image/pictures.h"

#include <string.h>

enum { FILE_NAME, WIDTH, HEIGHT, HASH, CROSS_CHECK, OTHER_HASH, COLUMN_COUNT };

static bool matches(char **row)
{
    g_autofree char *path = g_build_filename(SHARED_DATA, row[FILE_NAME], NULL);
    uc_image image = load_image(path);
    uc_reason why;

    assert_true(uc_image_to_rgba(&image, &why));

    g_autofree char *hash = g_compute_checksum_for_data(G_CHECKSUM_SHA256, image.pixels,
                                                        (gsize)(image.width * image.height) * 4);
    bool first_is_wrong = !strcmp(row[CROSS_CHECK], "differs-by-255");
    bool same = image.width == g_ascii_strtoll(row[WIDTH], NULL, 10) &&
                (!strcmp(hash, row[OTHER_HASH]) || (!first_is_wrong && !strcmp(hash, row[HASH])));

    if (!same)
        print_error("%s decodes to %s\n", row[FILE_NAME], hash);
    uc_image_free(&image);
    return same;
}

static void every_image_has_its_hash(void **state)
{
    g_auto(GStrv) lines = g_strsplit(read_file(SHARED_DATA "/expected.tsv", NULL), "\n", 0);
    int count = 0, right = 0;

    (void)state;
    for (char **line = lines + 1; *line && **line; line++, count++) {
        g_auto(GStrv) row = g_strsplit(*line, "\t", 0);

        assert_int_equal(g_strv_length(row), COLUMN_COUNT);
        right += matches(row);
    }
    print_message("%d of %d images\n", right, count);
    assert_true(count > 0);
    assert_int_equal(right, count);
}

static uc_palette load_palette(const char *name, int count)
{
    g_autofree char *path = g_build_filename(SHARED_DATA, "palettes", name, NULL);
    uc_palette palette;
    uc_reason why;

    assert_true(uc_palette_load(&palette, path, &why));
    assert_int_equal(palette.count, count);
    return palette;
}

static void jasc_and_gimp_agree(void **state)
{
    uc_palette palettes[] = {load_palette("kde40.pal", 40), load_palette("kde40.gpl", 40),
                             load_palette("browser-names.pal", 141),
                             load_palette("browser-names.gpl", 141)};

    (void)state;
    assert_memory_equal(palettes[0].colors, palettes[1].colors, sizeof palettes->colors);
    assert_memory_equal(palettes[2].colors, palettes[3].colors, sizeof palettes->colors);
    load_palette("custom_gimp_palette.gpl", 8);
    load_palette("full_gimp_palette.gpl", 256);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_image_has_its_hash),
                                       cmocka_unit_test(jasc_and_gimp_agree)};

    if (g_file_test(SHARED_DATA, G_FILE_TEST_IS_DIR))
        return cmocka_run_group_tests(tests, NULL, NULL);
    puts("Skipped: there is no " SHARED_DATA);
    return EXIT_SKIPPED;
}
