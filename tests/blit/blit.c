/* blit.h on every kind of canvas, against the naive model. */
#include "tests/blit/trials.h"
#include "tests/support/card.h"

static void on_every_canvas(trial *attempt)
{
    uc_check_begin();
    assert_true(run_trials(attempt, RIG_MEMORY, 300, test_seed()));
    assert_true(run_trials(attempt, RIG_PAGE, 300, test_seed() + 1));
    assert_true(run_trials(attempt, RIG_LINEAR, 8, test_seed() + 2));
}

#define MATCHES_THE_MODEL(name, attempt)                                                           \
    static void name(void **state)                                                                 \
    {                                                                                              \
        (void)state;                                                                               \
        on_every_canvas(attempt);                                                                  \
    }
MATCHES_THE_MODEL(pixels_match_the_model, try_pixel)
MATCHES_THE_MODEL(rectangles_match_the_model, try_rects)
MATCHES_THE_MODEL(lines_match_the_model, try_line)
MATCHES_THE_MODEL(circles_match_the_model, try_circles)
MATCHES_THE_MODEL(text_matches_the_model, try_text)
MATCHES_THE_MODEL(opaque_bitmaps_match_the_model, try_bitmap)
MATCHES_THE_MODEL(keyed_bitmaps_match_the_model, try_keyed)

static void the_three_rungs_match_the_model(void **state)
{
    (void)state;
    uc_check_begin();
    assert_non_null(uc_ladder_rung(2));
    assert_null(uc_ladder_rung(3));
    assert_true(run_trials(try_rung, RIG_LINEAR, 12, test_seed()));
}

static void a_row_of_text_may_be_any_length(void **state)
{
    uint8_t pixels[16 * 16] = {0};
    uc_canvas canvas = uc_memory_canvas(pixels, 16, 16);
    g_autofree char *text = g_strnfill(100000, (char)0xDB); /* full blocks */

    (void)state;
    text[99998] = '\n';
    uc_draw_text(&canvas, text, 0, 0, 9);
    for (int i = 0; i < 16 * 16; i++)
        assert_int_equal(pixels[i], i / 16 < 8 || i % 16 < 8 ? 9 : 0);
}

static void every_glyph_is_its_own(void **state)
{
    (void)state;
    for (int a = 1; a < 255; a++)
        for (int b = a + 1; b < 255; b++)
            assert_memory_not_equal(uc_font[a], uc_font[b], UC_FONT_HEIGHT);
}

static void a_bitmap_file_is_width_height_and_pixels(void **state)
{
    static const uint8_t file[] = {3, 2, 'A', 'B', 'C', 'D', 'E', 'F', 0};
    uc_bitmap bitmap;
    uc_error error;

    (void)state;
    for (size_t size = 0; size <= sizeof file; size++) {
        assert_int_equal(uc_bitmap_load(&bitmap, file, size, &error), size == 8);
        assert_int_equal(bitmap.width, size == 8 ? 3 : 0);
        if (size != 8)
            assert_int_equal(error.offset, MIN(size, 8));
    }
    assert_true(uc_bitmap_load(&bitmap, file, 8, NULL));

    uc_bitmap part = uc_bitmap_part(&bitmap, (uc_rect){1, 1, 5, 5});
    assert_true(part.width == 2 && part.height == 1 && part.pixels[0] == 'E');
    assert_int_equal(uc_bitmap_part(&bitmap, (uc_rect){3, 0, 1, 1}).width, 0);
}

static const uc_color ramp[3] = {{63, 0, 1}, {10, 20, 30}, {0, 63, 32}};

static void assert_last_entries(uc_color a, uc_color b, uc_color c)
{
    uc_color expected[3] = {a, b, c}, found[3];

    uc_palette_get(found, 253, 3);
    assert_memory_equal(found, expected, sizeof found);
    assert_memory_equal(uc_host.card.dac.color[253], expected, sizeof expected);
}

static void the_palette_sets_fades_and_cycles(void **state)
{
    const uc_color white = {63, 63, 63};

    (void)state;
    fresh_mode(0x13);
    uc_palette_set(ramp, 253, 3);
    assert_last_entries(ramp[0], ramp[1], ramp[2]);
    uc_palette_cycle(ramp, 253, 3, 7);
    assert_last_entries(ramp[2], ramp[0], ramp[1]);
    uc_palette_cycle(ramp, 253, 3, -1);
    assert_last_entries(ramp[1], ramp[2], ramp[0]);
    uc_palette_fade(ramp, 253, 3, white, UC_FADE_FULL / 2);
    assert_last_entries((uc_color){63, 32, 32}, (uc_color){37, 42, 47}, (uc_color){32, 63, 48});
    uc_palette_fade(ramp, 253, 3, white, UC_FADE_FULL + 5);
    assert_last_entries(white, white, white);
    uc_palette_fade(ramp, 253, 3, white, 0);
    assert_last_entries(ramp[0], ramp[1], ramp[2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_match_the_model),
        cmocka_unit_test(rectangles_match_the_model),
        cmocka_unit_test(lines_match_the_model),
        cmocka_unit_test(circles_match_the_model),
        cmocka_unit_test(text_matches_the_model),
        cmocka_unit_test(opaque_bitmaps_match_the_model),
        cmocka_unit_test(keyed_bitmaps_match_the_model),
        cmocka_unit_test(the_three_rungs_match_the_model),
        cmocka_unit_test(a_row_of_text_may_be_any_length),
        cmocka_unit_test(every_glyph_is_its_own),
        cmocka_unit_test(a_bitmap_file_is_width_height_and_pixels),
        cmocka_unit_test(the_palette_sets_fades_and_cycles),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
