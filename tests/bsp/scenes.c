/* The demo's scenes for the BSP and for amortized jobs. Before changing a hash, confirm the new
 * picture with `unchain verify demo` and the same keys. */
#include "tests/support/support.h"

/* Plays the demo, and returns a line for each frame: its number and its hash. */
static const char *play(const char *keys)
{
    const char *unchain = UNCHAIN, *demo = BINARY_DIR "/bin/unchain-demo";

    write_text("keys", keys);
    assert_succeeded(run(unchain, "run", "--headless", "--frames", "300", "--keys", "keys",
                         "--hashes", "hashes", demo));
    return read_file("hashes", NULL);
}

static void the_tree_scene_shows_each_builder_and_steers(void **state)
{
    const char *hashes = play("5 press 5\n100 press space\n200 press space\n"
                              "210 down right\n230 up right\n230 down up\n260 up up\n");

    (void)state;
    assert_contains(hashes, "\n90 5cbe663df1701b72\n");
    assert_contains(hashes, "\n190 88ad4111b761f76e\n");
    assert_contains(hashes, "\n290 f4ef4e7076c153fe\n");
}

static void the_rays_scene_traces_both_ways(void **state)
{
    const char *hashes = play("5 press 6\n");

    (void)state;
    assert_contains(hashes, "\n60 ea47027f86a3b76a\n");
    assert_contains(hashes, "\n275 d4fb3d9175356d90\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_tree_scene_shows_each_builder_and_steers),
        scratch_test(the_rays_scene_traces_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
