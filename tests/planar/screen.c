/* Modes, pages, scrolling, the split screen and latch copies, as the monitor shows them. */
#include "pc/plot.h"
#include "tests/blit/trials.h"
#include "tests/support/card.h"

static uc_screen fresh_screen(uc_mode mode)
{
    uc_check_begin();
    return uc_planar_open(mode);
}

static void each_mode_has_its_size_rate_and_pages(void **state)
{
    static const struct {
        uc_mode mode;
        int width, height, millihertz;
    } modes[] = {
        {UC_MODE_320X200, 320, 200, 70086}, {UC_MODE_320X240, 320, 240, 59713},
        {UC_MODE_320X400, 320, 400, 70086}, {UC_MODE_360X480, 360, 480, 59980},
        {UC_MODE_256X256, 256, 256, 57320},
    };

    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        uc_screen screen = fresh_screen(modes[i].mode);
        int right = modes[i].width - 1, bottom = modes[i].height - 1;

        assert_int_equal(screen.back.offset == screen.front.offset, modes[i].height == 480);
        uc_clear(&screen.back, 1);
        uc_draw_pixel(&screen.back, right, bottom, 4);
        uc_planar_flip(&screen);

        uint64_t start = uc_host.now;
        uc_planar_flip(&screen);
        assert_in_range(1000 * UC_SECOND / (uc_host.now - start), modes[i].millihertz - 20,
                        modes[i].millihertz + 20);
        assert_int_equal(uc_host.card.picture.width, modes[i].width);
        assert_int_equal(uc_host.card.picture.height, modes[i].height);
        assert_int_equal(shown(right - 1, bottom), BLUE);
        assert_int_equal(shown(right, bottom), RED);
    }
}

static void opening_clears_all_four_planes(void **state)
{
    (void)state;
    fresh_unchained();
    uc_vram_fill(1, 7, 0xFFFF);
    uc_planar_open(UC_MODE_320X240);
    for (int i = 0; i < 4 * UC_VGA_PLANE_SIZE; i++)
        assert_int_equal(uc_vga_peek(&uc_host.card, i % 4, (uint16_t)(i / 4)), 0);
}

/* Every frame shows the page and the scroll of one flip, never a mixture of two. */
static void scrolling_is_whole_and_the_panel_stays_put(void **state)
{
    (void)state;
    for (uc_mode mode = UC_MODE_320X200; mode <= UC_MODE_256X256; mode++) {
        uc_screen screen = fresh_screen(mode);
        int split = screen.height - 21;

        assert_true(uc_planar_layout(&screen, screen.width + 16, split + 16, 21));
        uc_clear(&screen.panel, 2);
        uc_draw_pixel(&screen.panel, 5, 0, 15);
        for (int step = 0; step <= 16; step++) {
            uint32_t waits = uc_host.waits;

            screen.scroll_x = screen.scroll_y = step;
            uc_clear(&screen.back, 1);
            uc_draw_pixel(&screen.back, 20 + 2 * step, 20, 4);
            uc_planar_flip(&screen);
            assert_int_equal(uc_host.waits, waits + 1);
            uc_wait_retrace();
            assert_int_equal(shown(20 + step, 20 - step), RED);
            assert_int_equal(shown(screen.width - 1, split - 1), BLUE);
            assert_int_equal(shown(4, split), GREEN);
            assert_int_equal(shown(5, split), WHITE);
            assert_int_equal(shown(screen.width - 1, screen.height - 1), GREEN);
        }
    }
}

static void a_flip_leaves_the_frame_in_progress_alone(void **state)
{
    uc_screen screen = fresh_screen(UC_MODE_320X200);

    (void)state;
    assert_true(uc_planar_layout(&screen, 328, 200, 0));
    uc_draw_line(&screen.front, 9, 0, 9, 199, 4);
    uc_wait_retrace();
    screen.scroll_x = 7;
    uc_planar_flip(&screen);
    assert_int_equal(shown(9, 0), RED);
    assert_int_equal(shown(9, 199), RED);
}

static void scrolling_stops_at_the_edge_of_the_page(void **state)
{
    uc_screen screen = fresh_screen(UC_MODE_320X200);

    (void)state;
    assert_true(uc_planar_layout(&screen, 512, 512, 0)); /* every byte there is */
    uc_clear(&screen.back, 1);
    uc_draw_pixel(&screen.back, 511, 511, 4);
    screen.scroll_x = screen.scroll_y = 9999;
    uc_planar_flip(&screen);
    uc_wait_retrace();
    assert_int_equal(shown(0, 0), BLUE);
    assert_int_equal(shown(319, 199), RED);
}

static void what_does_not_fit_is_refused(void **state)
{
    uc_screen screen = fresh_screen(UC_MODE_320X240);
    uc_canvas tiles;

    (void)state;
    assert_false(uc_planar_layout(&screen, 512, 512, 1));
    assert_false(uc_planar_layout(&screen, 2048, 40, 200));
    assert_int_equal(screen.back.width, 320);
    assert_int_equal(uc_host.card.crtc[UC_CRTC_OFFSET], 40);
    assert_false(uc_planar_reserve(&screen, &tiles, 320, 340));
    assert_true(uc_planar_reserve(&screen, &tiles, 320, 339));
    assert_true(uc_planar_reserve(&screen, &tiles, 64, 1));
    assert_false(uc_planar_reserve(&screen, &tiles, 1, 1));
}

static void latch_copies_match_the_model(void **state)
{
    (void)state;
    uc_check_begin();
    assert_true(run_trials(try_latch_copy, RIG_PAGE, 500, test_seed()));
}

static void a_tile_copies_between_pitches(void **state)
{
    uc_screen screen = fresh_screen(UC_MODE_320X240);
    uc_canvas tiles;

    (void)state;
    assert_true(uc_planar_reserve(&screen, &tiles, 30, 9));
    for (int i = 0; i < 30 * 9; i++)
        uc_draw_pixel(&tiles, i % 30, i / 30, (uint8_t)(i | 1));
    uc_planar_copy(&screen.back, &tiles, (uc_rect){3, 2, 14, 5}, -1, 236);
    for (int y = 235; y < 240; y++)
        for (int x = 0; x < 16; x++)
            assert_int_equal(uc_read_pixel(&screen.back, x, y),
                             x < 13 && y >= 236 ? ((y - 234) * 30 + x + 4) | 1 : 0);
}

static void a_copied_rectangle_takes_as_long_as_its_rows(void **state)
{
    (void)state;
    uc_check_begin();
    uc_planar_open(UC_MODE_320X200);
    for (int round = 0; round < 50; round++) {
        const uint64_t start = uc_host.now;

        uc_plot_copy_rows(0, 80, 40000, 4, 4, 2, false);

        const uint64_t middle = uc_host.now;
        uc_vram_copy(0, 40000, 4);
        uc_vram_copy(80, 40004, 4);
        assert_int_equal(middle - start, uc_host.now - middle);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mode_has_its_size_rate_and_pages),
        cmocka_unit_test(opening_clears_all_four_planes),
        cmocka_unit_test(scrolling_is_whole_and_the_panel_stays_put),
        cmocka_unit_test(a_flip_leaves_the_frame_in_progress_alone),
        cmocka_unit_test(scrolling_stops_at_the_edge_of_the_page),
        cmocka_unit_test(what_does_not_fit_is_refused),
        cmocka_unit_test(latch_copies_match_the_model),
        cmocka_unit_test(a_tile_copies_between_pitches),
        cmocka_unit_test(a_copied_rectangle_takes_as_long_as_its_rows),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
