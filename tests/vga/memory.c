/* The way into and out of the planes. Expected bytes are worked out from the register's meaning. */
#include "tests/support/card.h"
#include "tests/vga/traffic.h"

/* Plane 0 is the leftmost byte. */
static uint32_t planes_at(uint16_t address)
{
    uint32_t bytes = 0;

    for (int plane = 0; plane < 4; plane++)
        bytes = bytes << 8 | uc_vga_peek(&uc_host.card, plane, address);
    return bytes;
}

/* Leaves 12 34 56 F0 at address 0 and in the latches. */
static int latched(void **state)
{
    static const uint8_t bytes[] = {0x12, 0x34, 0x56, 0xF0};

    (void)state;
    fresh_unchained();
    for (int plane = 0; plane < 4; plane++) {
        sequencer(UC_SC_MAP_MASK, (uint8_t)(1 << plane));
        uc_vram_write(0, bytes[plane]);
    }
    sequencer(UC_SC_MAP_MASK, 0x0F);
    uc_vram_read(0);
    return 0;
}

static uint32_t after_writing(uint8_t value)
{
    uc_vram_write(9, value);
    return planes_at(9);
}

static void map_mask_and_read_map_choose_planes(void **state)
{
    (void)state;
    sequencer(UC_SC_MAP_MASK, 0x05);
    assert_int_equal(after_writing(0xAB), 0xAB00AB00);
    sequencer(UC_SC_MAP_MASK, 0x00);
    assert_int_equal(after_writing(0x11), 0xAB00AB00);
    graphics(UC_GC_READ_MAP, 2);
    assert_int_equal(uc_vram_read(0), 0x56);
}

static void write_mode_0_rotates_sets_combines_and_masks(void **state)
{
    (void)state;
    graphics(UC_GC_DATA_ROTATE, 3);
    assert_int_equal(after_writing(0x81), 0x30303030);
    graphics(UC_GC_DATA_ROTATE, 0x08);
    assert_int_equal(after_writing(0x3C), 0x10341430);
    graphics(UC_GC_DATA_ROTATE, 0x10);
    assert_int_equal(after_writing(0x3C), 0x3E3C7EFC);
    graphics(UC_GC_DATA_ROTATE, 0x18);
    assert_int_equal(after_writing(0x3C), 0x2E086ACC);
    graphics(UC_GC_DATA_ROTATE, 0);
    graphics(UC_GC_SET_RESET, 0x05);
    graphics(UC_GC_ENABLE_SET_RESET, 0x03);
    assert_int_equal(after_writing(0x77), 0xFF007777);
    graphics(UC_GC_BIT_MASK, 0x0F);
    assert_int_equal(after_writing(0x77), 0x1F3057F7);
}

static void write_mode_1_stores_the_latches_whatever_else_is_set(void **state)
{
    (void)state;
    graphics(UC_GC_MODE, 0x41);
    graphics(UC_GC_DATA_ROTATE, 0x1B);
    graphics(UC_GC_BIT_MASK, 0x3C);
    sequencer(UC_SC_MAP_MASK, 0x0E);
    assert_int_equal(after_writing(0x99), 0x003456F0);
}

static void write_mode_2_spreads_bits_unrotated(void **state)
{
    (void)state;
    graphics(UC_GC_MODE, 0x42);
    graphics(UC_GC_DATA_ROTATE, 1);
    graphics(UC_GC_BIT_MASK, 0xF0);
    assert_int_equal(after_writing(0xF3), 0xF2F40600);
}

static void write_mode_3_masks_set_reset_with_the_rotated_byte(void **state)
{
    (void)state;
    graphics(UC_GC_MODE, 0x43);
    graphics(UC_GC_SET_RESET, 0x03);
    graphics(UC_GC_DATA_ROTATE, 4);
    graphics(UC_GC_BIT_MASK, 0x3F);
    assert_int_equal(after_writing(0x0F), 0x323446C0);
}

static void read_mode_1_compares_the_planes_that_count(void **state)
{
    (void)state;
    graphics(UC_GC_MODE, 0x48);
    graphics(UC_GC_COLOR_COMPARE, 0x0F);
    assert_int_equal(uc_vram_read(0), 0x10);
    graphics(UC_GC_COLOR_COMPARE, 0x02);
    graphics(UC_GC_COLOR_DONT_CARE, 0x03);
    assert_int_equal(uc_vram_read(0), 0x24);
}

static void a_bit_mask_of_zero_copies_latches(void **state)
{
    (void)state;
    graphics(UC_GC_BIT_MASK, 0);
    uc_vram_copy(1, 0, 3); /* byte by byte, so the first is repeated */
    assert_int_equal(planes_at(3), 0x123456F0);
    assert_int_equal(planes_at(4), 0);
}

static void chain_4_leaves_three_bytes_in_four_alone(void **state)
{
    (void)state;
    fresh_unchained();
    uc_vram_fill(0, 4, 0xFFFF);
    uc_bios_mode(0x13);
    uc_vram_put(320, (const uint8_t[]){1, 2, 15, 1}, 4);
    assert_int_equal(planes_at(320), 0x01020F01);
    assert_int_equal(planes_at(321), 0x04040404);

    /* Four old pixels, then twelve stale ones; and old row 1 is now row 4. */
    unchain();
    uc_host_show_frame();
    assert_int_equal(shown(0, 4), BLUE);
    assert_int_equal(shown(2, 4), WHITE);
    for (int x = 4; x < 320; x++)
        assert_int_equal(shown(x, 4), x % 16 < 4 ? BLACK : RED);
}

static void chain_4_obeys_the_map_mask_and_the_alu(void **state)
{
    (void)state;
    fresh_mode(0x13);
    sequencer(UC_SC_MAP_MASK, 0x06);
    uc_vram_fill(8, 0x0F, 4);
    assert_int_equal(planes_at(8), 0x000F0F00);
    graphics(UC_GC_DATA_ROTATE, 0x18);
    assert_int_equal(uc_vram_read(10), 0x0F);
    uc_vram_write(9, 0x3C);
    assert_int_equal(planes_at(8), 0x00330F00);
}

static void text_mode_has_nothing_at_a000(void **state)
{
    (void)state;
    uc_check_begin();
    uc_vram_write(0, 0x55);
    assert_int_equal(uc_vram_read(0), 0xFF);
    assert_int_equal(planes_at(0) >> 16, 0x2007);
}

static void spans_and_direct_stores_equal_single_bytes(void **state)
{
    uint64_t seed = test_seed();
    uint8_t bytes[3000];

    (void)state;
    uc_check_begin();
    for (int round = 0; round < 150; round++) {
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = random_byte(&seed);
        const char *fault = play_traffic(bytes, sizeof bytes);
        if (fault)
            fail_msg("round %d: %s", round, fault);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(map_mask_and_read_map_choose_planes, latched),
        cmocka_unit_test_setup(write_mode_0_rotates_sets_combines_and_masks, latched),
        cmocka_unit_test_setup(write_mode_1_stores_the_latches_whatever_else_is_set, latched),
        cmocka_unit_test_setup(write_mode_2_spreads_bits_unrotated, latched),
        cmocka_unit_test_setup(write_mode_3_masks_set_reset_with_the_rotated_byte, latched),
        cmocka_unit_test_setup(read_mode_1_compares_the_planes_that_count, latched),
        cmocka_unit_test_setup(a_bit_mask_of_zero_copies_latches, latched),
        cmocka_unit_test(chain_4_leaves_three_bytes_in_four_alone),
        cmocka_unit_test(chain_4_obeys_the_map_mask_and_the_alu),
        cmocka_unit_test(text_mode_has_nothing_at_a000),
        cmocka_unit_test(spans_and_direct_stores_equal_single_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
