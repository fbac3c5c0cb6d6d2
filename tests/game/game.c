/* Angles against the C library's, random numbers, the time step and animation. */
#include <limits.h>
#include <math.h>

#include <unchain/game.h>

#include "tests/support/support.h"

static const double step_radians = 2 * G_PI / UC_TURN;

static void sines_are_rounded_right(void **state)
{
    static const int radii[] = {0, 1, -1, 7, 100, -1000, 32767, -32767};

    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(radii); i++) {
        int radius = radii[i];
        double slack = 0.5 + fabs(radius / 65536.0); /* the result's rounding, and the table's */

        for (int angle = -2 * UC_TURN; angle <= 2 * UC_TURN; angle++) {
            assert_true(fabs(uc_sin(angle, radius) - radius * sin(angle * step_radians)) <= slack);
            assert_true(fabs(uc_cos(angle, radius) - radius * cos(angle * step_radians)) <= slack);
        }
    }
    assert_int_equal(uc_cos(INT_MAX, 1000), uc_cos(-1, 1000));
    assert_int_equal(uc_sin(INT_MIN, 1000), 0);
}

static void check_angle(int x, int y)
{
    int angle = uc_angle(x, y);

    assert_in_range(angle, 0, UC_TURN - 1);
    assert_true(fabs(remainder(angle - atan2(y, x) / step_radians, UC_TURN)) <= 1.01);
}

static void angles_are_within_a_step(void **state)
{
    static const int extremes[] = {INT_MIN, -70000, -32768, -1, 0, 1, 32767, 70000, INT_MAX};

    (void)state;
    for (int y = -150; y <= 150; y++)
        for (int x = -150; x <= 150; x++)
            check_angle(x, y);
    for (size_t i = 0; i < G_N_ELEMENTS(extremes); i++)
        for (size_t j = 0; j < G_N_ELEMENTS(extremes); j++)
            check_angle(extremes[i], extremes[j]);
    assert_int_equal(uc_angle(0, 5), UC_TURN / 4);
    assert_int_equal(uc_angle(-5, 0), UC_TURN / 2);
    assert_int_equal(uc_angle(5, -5), UC_TURN * 7 / 8);
}

/* Recorded games depend on the sequence. MurmurHash3's finaliser takes 1 to 0x514E28B7: that is
 * the published hash of no bytes with seed 1. */
static void the_sequence_never_changes(void **state)
{
    uc_random dice = {1 - UINT32_C(0x9E3779B9)};

    (void)state;
    assert_int_equal(uc_random_next(&dice), 0x514E28B7);
    assert_int_equal(dice.state, 1);
}

static void a_range_is_covered_evenly(void **state)
{
    enum { EACH = 10000, FOUR_SIGMA = 370 };
    uc_random dice = {0};
    int counts[7] = {0};

    (void)state;
    for (int i = 0; i < 7 * EACH; i++) {
        int place = uc_random_between(&dice, -3, 3) + 3;
        assert_in_range(place, 0, 6);
        counts[place]++;
    }
    for (int i = 0; i < 7; i++)
        assert_in_range(counts[i], EACH - FOUR_SIGMA, EACH + FOUR_SIGMA);
    assert_int_equal(uc_random_between(&dice, INT_MAX, INT_MAX), INT_MAX);
    assert_int_equal(uc_random_between(&dice, INT_MIN, INT_MIN), INT_MIN);
}

static void a_time_step_loses_no_fraction(void **state)
{
    uc_timestep step = {.steps = 60, .period = UC_CLOCK_HZ};
    uc_random dice = {(uint32_t)test_seed()};
    uint64_t time = 0, steps = 0;

    (void)state;
    for (int i = 0; i < 10000; i++) {
        uint32_t elapsed = (uint32_t)uc_random_between(&dice, 0, 60000);

        time += elapsed;
        steps += (uint64_t)uc_timestep_due(&step, elapsed);
        assert_int_equal(steps, time * 60 / UC_CLOCK_HZ);
    }
}

static void a_stall_counts_as_one_period(void **state)
{
    uc_timestep step = {.steps = 1000, .period = 4000000};

    (void)state;
    assert_int_equal(uc_timestep_due(&step, 3999), 0);
    assert_int_equal(uc_timestep_due(&step, UINT32_MAX), 1000);
    assert_int_equal(uc_timestep_due(&step, 1), 1);
}

static void an_animation_holds_each_frame_and_loops(void **state)
{
    static const uc_sprite frames[3];
    static const int expected[] = {0, 0, 1, 1, 2, 2, 0, 0, 1};
    uc_animation walk = {frames, 3, 2};

    (void)state;
    for (unsigned age = 0; age < G_N_ELEMENTS(expected); age++) {
        assert_ptr_equal(uc_animation_frame(&walk, age), &frames[expected[age]]);
        assert_int_equal(uc_animation_over(&walk, age), age >= 6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sines_are_rounded_right),
        cmocka_unit_test(angles_are_within_a_step),
        cmocka_unit_test(the_sequence_never_changes),
        cmocka_unit_test(a_range_is_covered_evenly),
        cmocka_unit_test(a_time_step_loses_no_fraction),
        cmocka_unit_test(a_stall_counts_as_one_period),
        cmocka_unit_test(an_animation_holds_each_frame_and_loops),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
