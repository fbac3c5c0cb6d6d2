/* The import options, and bringing images into one palette. */
#include "tests/image/pictures.h"

static uc_palette inks(const char *characters)
{
    uc_palette palette = {0};

    while (*characters)
        palette.colors[palette.count++] = ink(*characters++);
    return palette;
}

static uc_image import(uc_import options)
{
    uc_image image;
    uc_reason why;

    if (!uc_image_import(&image, "a.png", &options, &why))
        fail_msg("%s", why.text);
    return image;
}

static void assert_indices(uc_import options, const char *indices, int transparent)
{
    uc_image image = import(options);

    assert_int_equal(image.depth, 1);
    for (size_t i = 0; indices[i]; i++)
        assert_int_equal(image.pixels[i], indices[i] - '0');
    assert_int_equal(image.transparent, transparent);
    assert_true(image.transparent < image.palette.count);
    uc_image_free(&image);
}

static void assert_bad(uc_import options, const char *cause)
{
    uc_image image;
    uc_reason why;

    assert_false(uc_image_import(&image, "a.png", &options, &why));
    assert_contains(why.text, cause);
}

static void true_color_is_mapped_exactly_or_to_the_nearest(void **state)
{
    uc_palette palette = inks("ZAM");

    (void)state;
    save_true_color("a.png", "AMZ/ZAA");
    assert_indices((uc_import){.palette = &palette}, "120011", UC_NO_INDEX);
    save_true_color("a.png", "AMZ/ZAB");
    assert_bad((uc_import){.palette = &palette}, "colour #42BDCE at (2, 1) is not in the palette");
    assert_indices((uc_import){.palette = &palette, .nearest = true}, "120011", UC_NO_INDEX);
}

static void holes_never_take_a_shown_index(void **state)
{
    uc_palette palette = inks("ABA");

    (void)state;
    save_true_color("a.png", ".B");
    assert_indices((uc_import){.palette = &palette}, "01", 0);
    save_true_color("a.png", ".AB");
    assert_indices((uc_import){.palette = &palette}, "201", 2);
    assert_indices((uc_import){&palette, .keyed = true, .key = 0}, "021", 0);
    assert_indices((uc_import){&palette, .keyed = true, .key = 1}, "101", 1); /* a colour key */
    assert_indices((uc_import){&palette, .keyed = true, .key = 9}, "901", 9);
}

static void a_six_bit_palette_matches_any_widening(void **state)
{
    uc_palette palette = {2, .colors = {{0, 0, 0, 255}, {255, 130, 0, 255}}};

    (void)state;
    assert_true(uc_png_save_rgba("a.png", &(uc_rgba){252, 128, 0, 255}, 1, 1));
    assert_bad((uc_import){.palette = &palette}, "#FC8000");
    palette.six_bit = true;
    assert_indices((uc_import){.palette = &palette}, "1", UC_NO_INDEX);
}

static void indexed_art_keeps_its_indices_unless_remapped(void **state)
{
    uc_palette palette = inks("\2\1X");

    (void)state;
    save_indexed("a.png", "\1\2");
    assert_indices((uc_import){.palette = &palette}, "12", UC_NO_INDEX);
    assert_indices((uc_import){&palette, .remap = true}, "10", UC_NO_INDEX);
    assert_indices((uc_import){.keyed = true, .key = 2}, "12", 2);
    save_indexed("a.png", "\1.");
    assert_indices((uc_import){&palette, .keyed = true, .key = 1}, "1", '.');
    save_indexed("a.png", "\1\3");
    assert_bad((uc_import){.palette = &palette}, "index 3 at (1, 0) is past the palette's 3");
}

static void a_grid_cuts_row_by_row(void **state)
{
    (void)state;
    save_indexed("a.png", "ABEFIJ/CDGHKL/MNQRUV/OPSTWX");

    uc_image image = import((uc_import){.cell_width = 2, .cell_height = 2});

    assert_int_equal(image.frame_count, 6);
    assert_memory_equal(image.pixels, "ABCDEFGHIJKLMNOPQRSTUVWX", 24);
    uc_image_free(&image);
    assert_bad((uc_import){.cell_width = 4, .cell_height = 2}, "6x4 is not a whole number of 4x2");
}

static uc_image random_image(uint64_t *random)
{
    uc_image image = picture("12345678/1234567.");
    int shift = random_between(random, 0, 1);
    uc_reason why;

    for (int i = 0; i < 256; i++)
        image.palette.colors[i] = ink((i + shift) % 256);
    for (int i = 0; i < 16; i++)
        image.pixels[i] = (uint8_t)random_between(random, 0, 40);
    image.transparent = random_between(random, -1, 4);
    if (random_next(random) % 3 == 0)
        assert_true(uc_image_to_rgba(&image, &why));
    return image;
}

static uc_rgba seen_at(const uc_image *image, int at)
{
    uc_rgba color = image->depth == 4 ? ((uc_rgba *)image->pixels)[at]
                                      : image->palette.colors[image->pixels[at]];
    bool hole = !color.a || (image->depth == 1 && image->pixels[at] == image->transparent);

    return hole ? (uc_rgba){0} : color;
}

static void sharing_a_palette_changes_no_picture(void **state)
{
    enum { COUNT = 5 };
    uint64_t random = test_seed();

    (void)state;
    for (int round = 0; round < 200; round++) {
        uc_image before[COUNT], after[COUNT];
        uc_reason why;

        for (int i = 0; i < COUNT; i++) {
            uint64_t same = random;

            before[i] = random_image(&same);
            after[i] = random_image(&random);
        }
        assert_int_equal(uc_images_share_palette(after, COUNT, &why), COUNT);
        if (before[0].depth == 1)
            assert_memory_equal(before[0].pixels, after[0].pixels, 16);
        for (int i = COUNT; i--;) {
            assert_int_equal(after[i].depth, 1);
            assert_memory_equal(after[i].palette.colors, after[0].palette.colors, 1024);
            for (int at = 0; at < 16; at++)
                assert_color(seen_at(&after[i], at), seen_at(&before[i], at));
            uc_image_free(&before[i]);
            uc_image_free(&after[i]);
        }
    }
}

static void a_palette_is_made_of_up_to_256_colors(void **state)
{
    uc_rgba colors[257];
    uc_reason why;

    (void)state;
    for (int i = 0; i < 257; i++)
        colors[i] = (uc_rgba){(uint8_t)i, (uint8_t)(i >> 8), 9, 255};
    for (int count = 256; count <= 257; count++) {
        assert_true(uc_png_save_rgba("a.png", colors, 200, 1));
        assert_true(uc_png_save_rgba("b.png", colors + 100, count - 100, 1));

        uc_image images[] = {load_image("a.png"), load_image("b.png")};

        assert_int_equal(uc_images_share_palette(images, 2, &why), count == 256 ? 2 : 1);
        uc_image_free(&images[0]);
        uc_image_free(&images[1]);
    }
    assert_contains(why.text, "more than 256 colours");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(true_color_is_mapped_exactly_or_to_the_nearest),
        scratch_test(holes_never_take_a_shown_index),
        scratch_test(a_six_bit_palette_matches_any_widening),
        scratch_test(indexed_art_keeps_its_indices_unless_remapped),
        scratch_test(a_grid_cuts_row_by_row),
        cmocka_unit_test(sharing_a_palette_changes_no_picture),
        scratch_test(a_palette_is_made_of_up_to_256_colors),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
