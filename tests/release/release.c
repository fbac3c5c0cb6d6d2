/* What a release stored still opens, and what it built still draws the same frames. Everything in
 * stored/ was written by release 697cdfc, and must never be made again. */
#include "tests/verify/both.h"

#define HERE(name) (SOURCE_DIR "/tests/release/" name)

static void its_game_draws_the_same_frames(void **state)
{
    g_autofree char *golden = g_strdup(read_file(HERE("stored/play.hashes"), NULL));

    (void)state;
    assert_succeeded(run("cp", "-R", HERE("stored/."), "."));
    assert_succeeded(run(UNCHAIN, "run", "--headless", "--strict", "--keys", "play.keys",
                         "--hashes", "now", "-Wall", "-Wextra", "-Werror", HERE("game.c")));
    assert_string_equal(read_file("now", NULL), golden);
}

static void and_dosbox_confirms_them(void **state)
{
    (void)state;
    assert_exact(run(UNCHAIN, "verify", "--keys", "play.keys", HERE("game.c")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(its_game_draws_the_same_frames),
                                       cmocka_unit_test(and_dosbox_confirms_them)};

    return run_dos_tests(tests, NULL);
}
