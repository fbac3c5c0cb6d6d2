/* Each format's decoder, on files made here. */
#include "tests/image/pictures.h"

#include <gif_lib.h>
#include <string.h>

static uint8_t *put_words(uint8_t *at, int first, int second)
{
    const uint8_t bytes[] = {(uint8_t)first, (uint8_t)(first >> 8), (uint8_t)second,
                             (uint8_t)(second >> 8)};

    return memcpy(at, bytes, sizeof bytes);
}

static GByteArray *pcx(int width, int height, int stride, const void *code, size_t size)
{
    uint8_t header[128] = {10, 5, 1, 8, [65] = 1};
    GByteArray *file = g_byte_array_new();

    put_words(header + 8, width - 1, height - 1);
    put_words(header + 66, stride, 1);
    g_byte_array_append(file, header, sizeof header);
    g_byte_array_append(file, code, (guint)size);
    g_byte_array_append(file, (const uint8_t *)"\14", 1);
    for (int i = 0; i < 256; i++)
        g_byte_array_append(file, (uint8_t[]){ink(i).r, ink(i).g, ink(i).b}, 3);
    return file;
}

static void assert_pcx(int width, int height, int stride, const char *code, const char *rows)
{
    g_autoptr(GByteArray) file = pcx(width, height, stride, code, strlen(code));
    uc_image image;
    uc_reason why;

    assert_true(uc_image_decode(&image, file->data, file->len, &why));
    assert_string_equal(frame_rows(&image, 0), rows);
    assert_color(image.palette.colors['A'], ink('A'));
    uc_image_free(&image);
}

static void assert_bad(const void *data, size_t size, const char *cause)
{
    uc_image image;
    uc_reason why;

    assert_false(uc_image_decode(&image, data, size, &why));
    assert_null(image.pixels);
    assert_contains(why.text, cause);
}

static void pcx_of_odd_width_is_not_skewed(void **state)
{
    (void)state;
    assert_pcx(3, 3, 4, "ABC_DEF_GHI_", "ABC/DEF/GHI");
    assert_pcx(3, 3, 3, "ABCDEFGHI", "ABC/DEF/GHI");
}

static void pcx_run_crosses_rows(void **state)
{
    (void)state;
    assert_pcx(3, 3, 3, "A\307BC", "ABB/BBB/BBC");
    assert_pcx(3, 2, 4, "A\304BCD_", "ABB/BCD");
}

static void pcx_round_trips(void **state)
{
    uint64_t random = test_seed();

    (void)state;
    for (int round = 0; round < 300; round++) {
        int width = random_between(&random, 1, 40), height = random_between(&random, 1, 9);
        int stride = width + random_between(&random, 0, 3), size = 0;
        uint8_t plain[512], code[1024];
        uc_image image;
        uc_reason why;

        for (int at = 0, run; at < stride * height; at += run) {
            run = random_between(&random, 0, random_between(&random, 1, 63));
            code[size++] = (uint8_t)(0xC0 + run);
            code[size] = random_byte(&random);
            memset(plain + at, code[size++], (size_t)run);
        }

        g_autoptr(GByteArray) file = pcx(width, height, stride, code, (size_t)size);

        assert_true(uc_image_decode(&image, file->data, file->len, &why));
        for (int y = 0; y < height; y++)
            assert_memory_equal(image.pixels + y * width, plain + y * stride, (size_t)width);
        uc_image_free(&image);
    }
}

static void png_keeps_indices_and_its_transparent_one(void **state)
{
    uc_image image = picture("AB./\1\2\3");

    (void)state;
    image.palette.colors['B'] = ink('A');
    save_image("a.png", &image);
    image = load_image("a.png");
    assert_string_equal(frame_rows(&image, 0), "AB./\1\2\3");
    assert_int_equal(image.transparent, '.');
    uc_image_free(&image);
}

/* Rows run upwards, padded to four bytes, and both entries are one colour. */
static const uint8_t bmp[] = {
    'B',       'M', [10] = 62, [14] = 40, [18] = 3, [22] = 2, [26] = 1, [28] = 8, [46] = 2,
    [54] = 30, 20,  10,        0,         30,       20,       10,       0,        1,
    1,         0,   9,         0,         1,        0,        9};

static void bmp_keeps_indices(void **state)
{
    uc_image image;
    uc_reason why;

    (void)state;
    assert_true(uc_image_decode(&image, bmp, sizeof bmp, &why));
    assert_memory_equal(image.pixels, "\0\1\0\1\1\0", 6);
    assert_color(image.palette.colors[1], (uc_rgba){10, 20, 30, 255});
    uc_image_free(&image);
}

static void gif_frames_are_composed(void **state)
{
    (void)state;
    save_gif("a.gif", 3, 2,
             (gif_frame[]){{"AA./AAA", .disposal = DISPOSE_DO_NOT, .delay = 120},
                           {"B./.B", 1, 0, .disposal = DISPOSE_PREVIOUS},
                           {"C/C", .disposal = DISPOSE_BACKGROUND},
                           {"DD", 2, 0, .delay = 50},
                           {0}});

    uc_image image = load_image("a.gif");

    assert_string_equal(frame_rows(&image, 0), "AA./AAA");
    assert_string_equal(frame_rows(&image, 1), "AB./AAB");
    assert_string_equal(frame_rows(&image, 2), "CA./CAA");
    assert_string_equal(frame_rows(&image, 3), ".AD/.AA");
    assert_int_equal(image.transparent, '.');
    assert_memory_equal(image.delays, ((int[]){120, 0, 0, 50}), 4 * sizeof(int));
    uc_image_free(&image);
}

static void gif_with_two_palettes_is_true_color(void **state)
{
    (void)state;
    save_gif("a.gif", 1, 1, (gif_frame[]){{.rows = "A"}, {"A", .inverted = true}, {0}});

    uc_image image = load_image("a.gif");

    assert_int_equal(image.depth, 4);
    assert_color(((uc_rgba *)image.pixels)[0], ink('A'));
    assert_color(((uc_rgba *)image.pixels)[1], ink(255 - 'A'));
    uc_image_free(&image);
}

static void an_index_past_the_palette_is_refused(void **state)
{
    uint8_t file[sizeof bmp];

    (void)state;
    memcpy(file, bmp, sizeof bmp);
    file[63] = 2;
    assert_bad(file, sizeof file, "palette");
}

static void a_side_past_the_limit_is_refused(void **state)
{
    static uint8_t row[4 * (UC_IMAGE_SIDE_MAX + 1)];
    g_autoptr(GByteArray) wide = pcx(16385, 16384, 16386, "A", 1);
    uint8_t tall[sizeof bmp];
    size_t size;

    (void)state;
    assert_bad(wide->data, wide->len, "16385x16384 is past the limit of 16384");
    memcpy(tall, bmp, sizeof bmp);
    put_words(tall + 22, 0, 0x8000);
    assert_bad(tall, sizeof tall, "3x2147483648 is past the limit");
    save_gif("a.gif", 65535, 65535, (gif_frame[]){{.rows = "A"}, {0}});
    assert_true(uc_png_save_rgba("a.png", row, UC_IMAGE_SIDE_MAX + 1, 1));
    for (int i = 0; i < 2; i++) {
        const char *data = read_file(i ? "a.gif" : "a.png", &size);

        assert_bad(data, size, "past the limit");
    }
    assert_true(uc_png_save_rgba("a.png", row, UC_IMAGE_SIDE_MAX, 1));

    uc_image widest = load_image("a.png");

    uc_image_free(&widest);
}

static void assert_cuts_are_refused(const void *data, size_t size)
{
    for (size_t kept = 0; kept < size; kept++) {
        g_autofree void *part = g_memdup2(data, kept);

        assert_bad(part, kept, "export it");
    }
}

static void a_file_cut_short_is_refused(void **state)
{
    g_autoptr(GByteArray) file = pcx(3, 2, 3, "ABCDEF", 6);
    size_t size;

    (void)state;
    assert_cuts_are_refused(file->data, file->len);
    assert_cuts_are_refused(bmp, sizeof bmp);
    save_indexed("a.png", "AB/C.");
    save_gif("a.gif", 2, 1, (gif_frame[]){{.rows = "AB"}, {.rows = "C."}, {0}});
    for (int i = 0; i < 2; i++) {
        const char *data = read_file(i ? "a.gif" : "a.png", &size);

        assert_cuts_are_refused(data, size);
    }
}

static void a_damaged_pcx_is_refused_or_sound(void **state)
{
    g_autoptr(GByteArray) file = pcx(3, 3, 4, "ABC_\305DEF_", 9);
    uint64_t random = test_seed();

    (void)state;
    for (int round = 0; round < 5000; round++) {
        g_autoptr(GBytes) bytes = damaged(file->data, file->len, &random);
        uc_image image;
        uc_reason why = {""};

        if (!uc_image_decode(&image, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &why))
            assert_true(why.text[0]);
        for (int i = 0; image.depth == 1 && i < image.width * image.height; i++)
            assert_true(image.pixels[i] < image.palette.count);
        uc_image_free(&image);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pcx_of_odd_width_is_not_skewed),
        cmocka_unit_test(pcx_run_crosses_rows),
        cmocka_unit_test(pcx_round_trips),
        scratch_test(png_keeps_indices_and_its_transparent_one),
        cmocka_unit_test(bmp_keeps_indices),
        scratch_test(gif_frames_are_composed),
        scratch_test(gif_with_two_palettes_is_true_color),
        cmocka_unit_test(an_index_past_the_palette_is_refused),
        scratch_test(a_side_past_the_limit_is_refused),
        scratch_test(a_file_cut_short_is_refused),
        cmocka_unit_test(a_damaged_pcx_is_refused_or_sound),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
