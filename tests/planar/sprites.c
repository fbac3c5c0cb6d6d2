/* The sprite compiler, the decoder, the fast form and the loader. */
#include <string.h>

#include "planar/host/blend.h"
#include "tests/blit/trials.h"
#include "tests/support/card.h"

static void the_decoder_matches_the_model(void **state)
{
    (void)state;
    uc_check_begin();
    assert_true(run_trials(try_sprite, RIG_PAGE, 400, test_seed()));
    assert_true(run_trials(try_sprite, RIG_MEMORY, 200, test_seed() + 1));
    assert_true(run_trials(try_sprite, RIG_LINEAR, 8, test_seed() + 2));
}

static void the_fast_form_matches_the_model(void **state)
{
    (void)state;
    uc_check_begin();
    assert_true(run_trials(try_expanded, RIG_PAGE, 400, test_seed()));
    assert_true(run_trials(try_expanded, RIG_MEMORY, 20, test_seed() + 1));
}

static void so_does_everything_once_a_program_has_borrowed_a_plane(void **state)
{
    trial *const all[] = {try_expanded, try_line, try_text, try_keyed, try_latch_copy, try_rects};

    (void)state;
    uc_check_begin();
    uc_screen screen = uc_planar_open(UC_MODE_320X240);
    uc_draw_pixel(&screen.back, 6, 1, 77);
    assert_false(uc_host.card.planes_apart);
    assert_int_equal(uc_vram_borrow()[screen.back.offset + 81], 77);
    uc_vram_release(0, 0, 0, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        assert_true(run_trials(all[i], RIG_PAGE, 30, test_seed()));
    assert_true(uc_host.card.planes_apart);
}

/* Only one of the two is otherwise run on any one processor. */
static void both_widths_of_vector_blend_alike(void **state)
{
    enum { PITCH = 100, ROWS = 7, SIZE = PITCH * ROWS + BLEND_SLACK };
    uint8_t from[SIZE], wanted[SIZE], narrow[SIZE], wide[SIZE];
    uint64_t seed = test_seed();

    (void)state;
    for (int width = 1; width <= PITCH; width++) {
        for (int i = 0; i < SIZE; i++) {
            from[i] = random_byte(&seed) % 3;
            narrow[i] = wide[i] = random_byte(&seed);
            wanted[i] = i < PITCH * ROWS && i % PITCH < width && from[i] != 1 ? from[i] : wide[i];
        }
        uc_blend_narrow(narrow, PITCH, from, PITCH, width, ROWS, 1);
        uc_blend(wide, PITCH, from, PITCH, width, ROWS, 1);
        assert_memory_equal(narrow, wanted, SIZE);
        assert_memory_equal(wide, wanted, SIZE);
    }
}

static const uint8_t small_pixels[] = {9, 1, 0, 9, 2, 3, /* 9 is transparent, and 0 is not */
                                       4, 9, 5, 9, 9, 6, /**/
                                       7, 8, 9, 9, 1, 2};
static const uc_bitmap small = {small_pixels, 6, 3, 6};

static void every_clip_at_every_alignment(void **state)
{
    (void)state;
    uc_check_begin();
    rig_set_mode(RIG_PAGE);
    for (int i = 0; i < 2 * 4 * 10 * 10 * 4 * 4; i++) {
        int x = i / 2 % 4, left = i / 8 % 10, width = i / 80 % 10, top = i / 800 % 4;
        rig r = rig_open(RIG_PAGE, 12, 4);

        rig_clip(&r, (uc_rect){left, top, width, i / 3200});
        draw_compiled(&r, &small, 9, x, 0, i % 2);
        assert_true(rig_agrees(&r));
        rig_close(&r);
    }
}

/* Stripes are the worst case for a column's length, on either parity of row. */
static void the_largest_sprite_draws_to_its_far_corner(void **state)
{
    enum { SIDE = UC_SPRITE_MAX };
    g_autofree uint8_t *pixels = g_malloc((size_t)SIDE * SIDE);

    (void)state;
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = (uint8_t)((i / SIDE + i) % 2 ? i % 255 + 1 : 0);
    uc_check_begin();
    rig_set_mode(RIG_PAGE);
    for (int expand = 0; expand < 2; expand++) {
        rig r = rig_open(RIG_PAGE, 200, 200);

        draw_compiled(&r, &(uc_bitmap){pixels, SIDE, SIDE, SIDE}, 0, 190 - SIDE, 190 - SIDE,
                      expand);
        assert_true(rig_agrees(&r));
        rig_close(&r);
    }
}

static int outs, map_mask_writes;
static uint32_t bytes_stored, dwords_stored;

static void count_out(uint16_t port, uint16_t value, int width)
{
    outs++;
    map_mask_writes += port == UC_SC_INDEX && width == 2 && (value & 0xFF) == UC_SC_MAP_MASK;
}

static void count_access(const uc_access *access)
{
    assert_int_equal(access->kind, UC_DIRECT);
    bytes_stored += access->bytes + 2 * access->words + 4 * access->dwords;
    dwords_stored += access->dwords;
}

static void a_sprite_takes_four_map_mask_writes(void **state)
{
    static uc_observer counter = {.out = count_out, .access = count_access};
    static uint8_t pixels[50 * 200], code[16000], fast[48000]; /* it has three bands */
    uc_sprite sprite;

    (void)state;
    uc_check_begin();
    uc_screen screen = uc_planar_open(UC_MODE_320X240);
    uc_sprite_compile(&sprite, &(uc_bitmap){pixels, 50, 200, 50}, UC_OPAQUE, code, sizeof code);
    uc_host_observe(&counter);
    for (int form = 0; form < 2; form++) {
        for (int x = -60; x < 8; x++) {
            outs = map_mask_writes = 0;
            bytes_stored = dwords_stored = 0;
            uc_draw_sprite(&screen.back, &sprite, x, 3);
            assert_int_equal(map_mask_writes, x > -50 ? 4 : 0);
            assert_int_equal(outs, map_mask_writes);
            assert_int_equal(bytes_stored, 200 * CLAMP(50 + x, 0, 50));
            /* DOS stores a dword for each plane and row of each slab that is wholly in view. */
            assert_int_equal(dwords_stored, form * 4 * 200 * CLAMP((48 + x) / 16, 0, 3));
        }
        assert_in_range(uc_sprite_expand(&sprite, fast, sizeof fast), 1, sizeof fast);
    }
    uc_host.observers = uc_host.routine_observers = NULL;
    uc_host.watched_closely = false;
}

/* A game replays the same whichever form it draws, and whoever is watching. */
static void both_forms_leave_the_same_clock_and_registers(void **state)
{
    uint8_t code[64], fast[256], registers[2][sizeof uc_host.card.sc];
    uint64_t clocks[2];
    uc_sprite sprite;

    (void)state;
    uc_sprite_compile(&sprite, &small, 9, code, sizeof code);
    for (int form = 0; form < 2; form++) {
        uc_check_begin();
        uc_screen screen = uc_planar_open(UC_MODE_320X240);
        for (int x = -9; x < 322; x++)
            uc_draw_sprite(&screen.back, &sprite, x, 0);
        clocks[form] = uc_host.now;
        memcpy(registers[form], uc_host.card.sc, sizeof registers[form]);
        uc_sprite_expand(&sprite, fast, sizeof fast);
        assert_non_null(sprite.fast);
    }
    assert_int_equal(clocks[0], clocks[1]);
    assert_memory_equal(registers[0], registers[1], sizeof registers[0]);
}

static void a_small_buffer_is_left_alone(void **state)
{
    uint8_t code[64] = {0}, fast[48] = {0}, zeros[64] = {0};
    uc_sprite sprite = {0};
    size_t size = uc_sprite_compile(&sprite, &small, 9, NULL, 0);

    (void)state;
    assert_int_equal(uc_sprite_compile(&sprite, &small, 9, code, size - 1), size);
    assert_memory_equal(code, zeros, sizeof code);
    assert_null(sprite.code);
    uc_sprite_compile(&sprite, &small, 9, code, size);
    assert_true(uc_sprite_expand(&sprite, fast, sizeof fast) > sizeof fast);
    assert_memory_equal(fast, zeros, sizeof fast);
    assert_null(sprite.fast);
}

/* The example in docs/sprites.md. */
static const uint8_t example_pixels[] = {0, 9, 9, 9, 9, /**/ 9, 9, 9, 9, 9, /**/ 1, 9, 9, 9, 9};
static const uint8_t file[] = {'U',  'C',  'S', 'P',  1,    0,  1,    0,
                               2,    0,                         /* one sprite, two colours */
                               0,    0,    0,   63,   63,   63, /* from byte 10 */
                               5,    0,    3,   0,    35,   0,  0,    0,    /* from 16 */
                               0x43, 0xC1, 0,   0x81, 0xC1, 1,  0x80, 0x40, /* from 24 */
                               0x40, 0x40, 0x40};

static void the_code_is_as_documented(void **state)
{
    uint8_t code[32], pixels[15] = {0};
    uc_canvas canvas = uc_memory_canvas(pixels, 5, 3);
    uc_sprite sprite;
    uc_sheet sheet;

    (void)state;
    assert_int_equal(
        uc_sprite_compile(&sprite, &(uc_bitmap){example_pixels, 5, 3, 5}, 9, code, sizeof code),
        11);
    assert_memory_equal(code, file + 24, 11);

    assert_true(uc_sheet_load(&sheet, file, sizeof file, NULL));
    assert_true(sheet.sprite_count == 1 && sheet.color_count == 2 && sheet.colors[1].b == 63);
    sprite = uc_sheet_sprite(&sheet, 0);
    sprite.left = 2;
    sprite.top = -1;
    uc_clear(&canvas, 9);
    uc_draw_sprite(&canvas, &sprite, -2, 1);
    assert_memory_equal(pixels, example_pixels, sizeof pixels);
}

static void a_wholly_transparent_sprite_is_four_ends(void **state)
{
    uint8_t code[8];
    uc_sprite sprite;

    (void)state;
    assert_int_equal(
        uc_sprite_compile(&sprite, &(uc_bitmap){example_pixels + 1, 9, 1, 9}, 9, code, sizeof code),
        4);
    assert_memory_equal(code, "\x40\x40\x40\x40", 4);
}

static void a_truncated_file_is_refused_where_it_ends(void **state)
{
    (void)state;
    for (size_t size = 0; size < sizeof file; size++) {
        g_autofree uint8_t *part = g_memdup2(file, size);
        uc_sheet sheet;
        uc_error error;

        assert_false(uc_sheet_load(&sheet, part, size, &error));
        assert_contains(error.cause, "the file ends");
        assert_int_equal(error.offset, size);
        assert_int_equal(sheet.sprite_count, 0);
    }
}

static void a_corrupt_file_is_refused_with_cause_and_offset(void **state)
{
    static const struct {
        int at, value, offset;
        const char *cause;
    } faults[] = {
        {2, 'X', 2, "not a sprite file"},
        {4, 2, 4, "version"},
        {7, 0x80, 6, "32767 sprites"},
        {9, 1, 8, "256 colours"},
        {14, 64, 14, "six bits"},
        {17, 4, 16, "wide"},
        {19, 4, 18, "tall"},
        {20, 23, 20, "before it begins"},
        {20, 34, 34, "middle of a stream"},
        {18, 2, 28, "off the bottom"},
        {24, 0x46, 24, "past the end"},
        {25, 0x41, 25, "column command"},
        {25, 0xC0, 25, "no pixels"},
        {29, 2, 29, "past the palette"},
        {24, 0x42, 28, "end of its column"},
        {32, 0x01, 32, "off the right"},
        {32, 0x80, 32, "row command"},
        {24, 0x40, 25, "row command"},
        {18, 0, 24, "after its last stream"},
        {6, 0, 16, "after its last sprite"},
    };

    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree uint8_t *bad = g_memdup2(file, sizeof file);
        uc_sheet sheet;
        uc_error error;

        bad[faults[i].at] = (uint8_t)faults[i].value;
        assert_false(uc_sheet_load(&sheet, bad, sizeof file, &error));
        assert_contains(error.cause, faults[i].cause);
        assert_int_equal(error.offset, faults[i].offset);
    }
}

/* ASan is the judge: the canvas is just the sprite's size. */
static void whatever_loads_stays_in_its_rectangle(void **state)
{
    uint64_t seed = test_seed();
    int loaded = 0;

    (void)state;
    for (int i = 0; i < 50000; i++) {
        g_autofree uint8_t *bad = g_memdup2(file, sizeof file);
        uc_sheet sheet;

        for (int flips = 0; flips < 3; flips++)
            bad[random_next(&seed) % sizeof file] ^= (uint8_t)(1 << random_next(&seed) % 8);
        if (uc_sheet_load(&sheet, bad, sizeof file, NULL)) {
            uc_sprite sprite = uc_sheet_sprite(&sheet, 0);
            rig r = rig_open(RIG_MEMORY, sprite.width, sprite.height);

            uc_draw_sprite(&r.canvas, &sprite, 0, 0);
            rig_close(&r);
            loaded++;
        }
    }
    assert_in_range(loaded, 100, 25000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_decoder_matches_the_model),
        cmocka_unit_test(the_fast_form_matches_the_model),
        cmocka_unit_test(so_does_everything_once_a_program_has_borrowed_a_plane),
        cmocka_unit_test(both_widths_of_vector_blend_alike),
        cmocka_unit_test(every_clip_at_every_alignment),
        cmocka_unit_test(the_largest_sprite_draws_to_its_far_corner),
        cmocka_unit_test(a_sprite_takes_four_map_mask_writes),
        cmocka_unit_test(both_forms_leave_the_same_clock_and_registers),
        cmocka_unit_test(a_small_buffer_is_left_alone),
        cmocka_unit_test(the_code_is_as_documented),
        cmocka_unit_test(a_wholly_transparent_sprite_is_four_ends),
        cmocka_unit_test(a_truncated_file_is_refused_where_it_ends),
        cmocka_unit_test(a_corrupt_file_is_refused_with_cause_and_offset),
        cmocka_unit_test(whatever_loads_stays_in_its_rectangle),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
