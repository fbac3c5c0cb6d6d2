/* The PC round the card, and the PC's speed, on both sides. */
#include "both.h"

static int build_programs(void **state)
{
    (void)state;
    build_both("machine");
    write_text("all.keys", "2 joystick 16 -16 1\n3 joystick -7 3 10\n4 move -11 7 1\n"
                           "5 move 900 -33 0\n6 mouse 10 20 2\n7 move -3 -3 0\n8 press Pause\n"
                           "9 joystick 1 -1 15\n10 mouse 300 100 0\n");
    return 0;
}

static void motion_the_joystick_and_pause_are_alike(void **state)
{
    static const char expected[] = "0 0 0, 0 0 0, 160 100, 0\n"
                                   "16 -16 1, 0 0 0, 160 100, 0\n"
                                   "-7 3 10, 0 0 0, 160 100, 0\n"
                                   "-7 3 10, -11 7 1, 154 103, 0\n"
                                   "-7 3 10, 900 -33 0, 319 87, 0\n"
                                   "-7 3 10, -309 -67 2, 10 20, 0\n"
                                   "-7 3 10, -3 -3 0, 8 18, 0\n"
                                   "-7 3 10, 0 0 0, 8 18, 197\n"
                                   "1 -1 15, 0 0 0, 8 18, 0\n"
                                   "1 -1 15, 292 82 0, 300 100, 0\n";

    (void)state;
    assert_contains(
        run(UNCHAIN, "run", "--headless", "--keys", "all.keys", "machine", "--", "echo-input").out,
        expected);
    assert_contains(run(UNCHAIN, "run", "--dos", "--headless", "--keys", "all.keys", "machine.exe",
                        "--", "echo-input")
                        .out,
                    expected);
}

static void a_placed_pointer_and_the_bios_font_are_alike(void **state)
{
    const char *source = PROGRAMS "POINTER.C";

    (void)state;
    need_shim();
    write_text("turn.keys", "6 mouse 170 90 0\n7 mouse 140 95 0\n8 move -31 9 0\n9 move 1 1 0\n");
    assert_succeeded(run(UNCHAIN, "verify", source, "--keys", "turn.keys"));
}

/* The sync is 0.4% of a frame, so it takes many speeds to land a mode set in it. */
static void the_first_frames_match_at_any_speed(void **state)
{
    (void)state;
    for (int cycles = 3000; cycles <= 30000; cycles += 500) {
        g_autofree char *text = g_strdup_printf("%d", cycles);

        assert_succeeded(verify("machine", "--frames", "3", "--cycles", text, "--", "scroll"));
    }
}

static void a_timer_interrupt_never_delays_the_panning(void **state)
{
    (void)state;
    assert_exact(verify("machine", "--frames", "600", "--cycles", "3000", "--", "scroll"));
}

static void floats_round_alike(void **state)
{
    (void)state;
    assert_exact(verify("machine", "--", "floats"));
}

static void a_difference_gets_its_likely_causes(void **state)
{
    const outcome result = verify("machine", "--", "clock");

    (void)state;
    assert_refused(result, 1, "likely cause: it reads the clock");
    assert_contains(result.err, "or: it calls sin");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(motion_the_joystick_and_pause_are_alike),
        cmocka_unit_test(a_placed_pointer_and_the_bios_font_are_alike),
        cmocka_unit_test(the_first_frames_match_at_any_speed),
        cmocka_unit_test(a_timer_interrupt_never_delays_the_panning),
        cmocka_unit_test(floats_round_alike),
        cmocka_unit_test(a_difference_gets_its_likely_causes),
    };

    return run_dos_tests(tests, build_programs);
}
