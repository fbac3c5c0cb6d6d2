#include "tests/support/support.h"

#define WORKOUT (SOURCE_DIR "/tests/bsp/programs/workout.c")

static void dos_gives_the_same_answers(void **state)
{
    (void)state;
    outcome host = run(UNCHAIN, "run", "--headless", WORKOUT);
    assert_succeeded(host);
    assert_contains(host.out, "digest");
    g_autofree char *line = g_strchomp(g_strdup(host.out));

    outcome dos = run(UNCHAIN, "run", "--headless", "--dos", WORKOUT);
    assert_succeeded(dos);
    assert_contains(dos.out, line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(dos_gives_the_same_answers)};
    g_autofree char *dosbox = g_find_program_in_path("dosbox");

    return dosbox ? cmocka_run_group_tests(tests, NULL, NULL) : EXIT_SKIPPED;
}
