/* `unchain verify demo`, from source, over the recorded game. */
#include "both.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_recorded_game_matches_and_drops_no_frame)};

    return run_dos_tests(tests, NULL);
}
