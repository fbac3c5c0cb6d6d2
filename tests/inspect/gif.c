/* Recording: speed, shape and colours, as a GIF reader finds them. */
#include "inspect/gif.h"
#include "image/image.h"
#include "tests/inspect/programs.h"
#include "tests/support/card.h"

#include <stdlib.h>

static uc_image load(const char *path)
{
    uc_image image;
    uc_reason why;

    if (!uc_image_load(&image, path, &why) || !uc_image_to_rgba(&image, &why))
        fail_msg("%s: %s", path, why.text);
    assert_int_equal(image.width, 640);
    assert_int_equal(image.height, 480);
    return image;
}

static uc_image finish(void)
{
    assert_true(uc_gif_finish());
    return load("out.gif");
}

static uint32_t color_at(const uc_image *image, int frame, int x, int y)
{
    const uint8_t *rgba = uc_image_frame(image, frame) + 4 * (y * image->width + x);

    return (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}

/* 140 frames at 70.086 Hz are 1.998 s. */
static void it_keeps_time_with_no_delay_that_browsers_would_stretch(void **state)
{
    int milliseconds = 0;

    (void)state;
    fresh_mode(0x13);
    assert_true(uc_gif_start("out.gif"));
    for (uint16_t frame = 0; frame < 140; frame++) {
        uc_vram_write(frame, 15);
        uc_wait_retrace();
    }

    uc_image image = finish();
    for (int frame = 0; frame < image.frame_count; frame++) {
        assert_in_range(image.delays[frame], 20, 30);
        milliseconds += image.delays[frame];
    }
    assert_in_range(milliseconds, 2000, 2010);
    assert_memory_equal(read_file("out.gif", NULL) + 13, "\x21\xFF\x0BNETSCAPE2.0\x03\x01\0\0", 18);
    uc_image_free(&image);
}

static void a_palette_change_is_a_frame_and_stillness_is_not(void **state)
{
    (void)state;
    fresh_mode(0x13);
    assert_true(uc_gif_start("out.gif"));
    uc_vram_fill(100 * 320, 1, 100 * 320);
    for (int frame = 0; frame < 21; frame++) {
        if (frame == 7)
            set_dac(1, 42, 0, 0);
        uc_wait_retrace();
    }

    uc_image image = finish();
    assert_int_equal(image.frame_count, 2);
    assert_int_equal(image.delays[0], 100);
    assert_int_equal(image.delays[1], 200);
    assert_int_equal(color_at(&image, 0, 639, 240), BLUE);
    assert_int_equal(color_at(&image, 1, 0, 479), RED);
    assert_int_equal(color_at(&image, 1, 0, 239), BLACK);
    uc_image_free(&image);
}

/* Two new colours on each row. */
static void a_raster_effect_of_400_colours_comes_close(void **state)
{
    (void)state;
    fresh_mode(0x13);
    assert_true(uc_gif_start("out.gif"));
    for (uint16_t y = 0; y < 200; y++)
        uc_vram_fill((uint16_t)(y * 320), 1, 160);
    for (uint8_t y = 0; y < 200; y++) {
        set_dac(0, y % 64, y / 64, 0);
        set_dac(1, y % 64, y / 64, 63);
        uc_wait_lines(2);
    }
    uc_wait_retrace();

    uc_image image = finish();
    for (int y = 0; y < 200; y++) {
        uint32_t got = color_at(&image, 0, 0, (y * 24 + 12) / 10), wanted = shown(0, y);

        for (int shift = 0; shift < 24; shift += 8)
            assert_in_range(abs((int)(got >> shift & 255) - (int)(wanted >> shift & 255)), 0, 7);
    }
    uc_image_free(&image);
}

static void the_option_records_a_run(void **state)
{
    (void)state;
    assert_succeeded(run(UNCHAIN, "run", "--headless", "--frames", "6", "--gif", "a.gif", PAGES));

    uc_image image = load("a.gif");
    assert_int_equal(color_at(&image, image.frame_count - 1, 2 * 105 + 1, 2 * 50 + 1), GREEN);
    uc_image_free(&image);
}

static void ctrl_c_keeps_the_recording(void **state)
{
    (void)state;
    run("env", "UNCHAIN_HEADLESS=1", "UNCHAIN_GIF=a.gif", "sh", "-c",
        "(until [ -s a.gif.*.tmp ]; do sleep 0.1; done; kill -INT $$) & exec \"$0\"", PAGES);

    uc_image image = load("a.gif");
    assert_true(image.frame_count > 1);
    uc_image_free(&image);
}

static void a_failure_is_one_line_and_leaves_the_old_file(void **state)
{
    (void)state;
    write_text("a.gif", "mine");
    assert_refused(
        run(UNCHAIN, "run", "--headless", "--gif", "a.gif", MISTAKES, "--", "timer-changed"), 1,
        "a.gif: there is nothing to save");
    assert_refused(run(UNCHAIN, "run", "--headless", "--gif", "no/a.gif", PAGES), 1,
                   "no/a.gif: cannot write it");
    assert_string_equal(read_file("a.gif", NULL), "mine");
    assert_string_equal(run("ls").out, "a.gif\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(it_keeps_time_with_no_delay_that_browsers_would_stretch),
        scratch_test(a_palette_change_is_a_frame_and_stillness_is_not),
        scratch_test(a_raster_effect_of_400_colours_comes_close),
        scratch_test(the_option_records_a_run),
        scratch_test(ctrl_c_keeps_the_recording),
        scratch_test(a_failure_is_one_line_and_leaves_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
