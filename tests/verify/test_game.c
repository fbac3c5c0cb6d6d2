/* `unchain verify demo`, from source, over the recorded game. */
#include "both.h"

#include <string.h>

static void the_recorded_game_matches_and_drops_no_frame(void **state)
{
    const char *demo = SOURCE_DIR "/demo", *keys = SOURCE_DIR "/tests/demo/game.keys";
    const outcome result = run(UNCHAIN, "verify", demo, "--keys", keys, "--frames", "3000");

    (void)state;
    print_message("%s", result.out);
    assert_exact(result);
    assert_contains(result.out, "3000 frames match, with 0 differing pixels (DOSBox svga_s3, "
                                "20000 cycles)");
    assert_contains(result.out, "DOS dropped 0 frames.");
}

static void the_platformer_has_its_golden_frames_on_a_386(void **state)
{
    g_autofree char *golden =
        g_strdup(read_file(SOURCE_DIR "/demo/platformer/tests/play.hashes", NULL));

    (void)state;
    assert_succeeded(run(UNCHAIN, "new", "--template", "platformer", "fox"));

    const outcome host = run(UNCHAIN, "run", "--headless", "--strict", "--frames=1500",
                             "--keys=fox/tests/play.keys", "--hashes=now", "fox");
    assert_succeeded(host);
    assert_string_equal(host.err, "");
    assert_string_equal(read_file("now", NULL), golden);

    const outcome dos = run(UNCHAIN, "verify", "--frames=1500", "--keys=fox/tests/play.keys",
                            "--cycles=8000", "fox");
    assert_exact(dos);
    assert_contains(dos.out, "DOS dropped 0 frames.");
    assert_refused(run(UNCHAIN, "new", "--template", "../x", "other"), 2, "starter or platformer");
}

static outcome wander_at(int cycles)
{
    g_autofree char *option = g_strdup_printf("--cycles=%d", cycles);

    return verify("wander", option);
}

static void the_slowest_pc_drops_no_frame_and_a_slower_does(void **state)
{
    (void)state;
    build_both("wander");

    const outcome result = wander_at(40000);
    assert_exact(result);
    assert_contains(result.out, "it needs about ");

    const int needed =
        (int)g_ascii_strtoll(strstr(result.out, "about ") + strlen("about "), NULL, 10);
    assert_contains(wander_at(needed).out, "DOS dropped 0 frames");
    assert_null(strstr(wander_at(needed * 4 / 5).out, "DOS dropped 0 frames"));
}

static void the_host_says_when_dos_has_no_room_to_expand(void **state)
{
    (void)state;
    assert_string_equal(run(UNCHAIN, "run", "--headless", "./wander").err, "");
    assert_contains(run(UNCHAIN, "run", "--headless", "--strict", "./wander", "--", "tight").err,
                    "on DOS the memory for expanded sprites runs out");
}

static void the_profile_finds_the_steady_work_and_the_spike(void **state)
{
    double all, heavy;

    (void)state;
    write_text("busy.c",
               "#include <unchain/pc.h>\n"
               "static volatile int n;\n"
               "__attribute__((noipa)) static void steady(void) { for (n = 0; n < 9000; n++); }\n"
               "__attribute__((noipa)) static void spike(void) { for (n = 1; n < 25000; n++); }\n"
               "int main(void) { for (int i = 0; i < 400; i++) {\n"
               "    steady(); if (i % 20 == 9) spike(); uc_wait_retrace(); } }\n");

    const outcome result = run(UNCHAIN, "run", "--dos", "--headless", "--profile", "busy.c");
    assert_succeeded(result);
    assert_contains(result.err, "%  (waiting for the beam)");
    for (int i = 0; i < 2; i++) {
        const char *name = i ? "%  spike" : "%  steady";

        assert_contains(result.err, name);

        char *at = g_strrstr_len(result.err, strstr(result.err, name) - result.err, "\n");
        all = g_ascii_strtod(at, &at);
        heavy = g_ascii_strtod(at + 1, NULL);
        assert_true(i ? all < 5 && heavy > 35 : all > 12 && all < 30 && heavy < 30);
    }
    assert_refused(run(UNCHAIN, "run", "--dos", "--headless", "--profile", "wander.exe"), 1,
                   "name its source");
}

static void a_program_with_no_sine_is_not_told_that_it_has_one(void **state)
{
    (void)state;
    write_text("odd.c", "#include <unchain/pc.h>\n"
                        "int main(void) { uc_bios_mode(0x13); uc_vram_write(0, sizeof(long)); }\n");

    const outcome result = run(UNCHAIN, "verify", "odd.c");
    assert_refused(result, 1, "differs");
    assert_null(strstr(result.err, "likely"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_recorded_game_matches_and_drops_no_frame),
        cmocka_unit_test(the_platformer_has_its_golden_frames_on_a_386),
        cmocka_unit_test(the_slowest_pc_drops_no_frame_and_a_slower_does),
        cmocka_unit_test(the_host_says_when_dos_has_no_room_to_expand),
        cmocka_unit_test(the_profile_finds_the_steady_work_and_the_spike),
        cmocka_unit_test(a_program_with_no_sine_is_not_told_that_it_has_one),
    };

    return run_dos_tests(tests, NULL);
}
