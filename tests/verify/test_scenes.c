/* Every scene of the demo, on both PCs. */
#include "both.h"

typedef struct scene {
    const char *keys;
    int frames;
    const char *machine; /* that verify must choose */
} scene;

static void matches(void **state)
{
    const scene *played = *state;
    const char *host = BINARY_DIR "/bin/unchain-demo", *exe = BINARY_DIR "/DEMO.EXE";
    g_autofree char *frames = g_strdup_printf("%d", played->frames);
    g_autofree char *verdict = g_strdup_printf(
        "%d frames match, with 0 differing pixels (DOSBox %s", played->frames, played->machine);

    const outcome result =
        run(UNCHAIN, "verify", host, "--exe", exe, "--keys", played->keys, "--frames", frames);
    assert_exact(result);
    assert_contains(result.out, verdict);
}

static int write_keys(void **state)
{
    (void)state;
    write_text("tree.keys", "5 press 5\n40 press Space\n60 down Right\n80 up Right\n");
    write_text("rays.keys", "5 press 6\n");
    return 0;
}

#define DEMO_KEYS(name) (SOURCE_DIR "/tests/demo/" name ".keys")
#define scene_test(name, ...)                                                                      \
    {                                                                                              \
        name, matches, NULL, NULL, &(scene)                                                        \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test("1: attract mode", DEMO_KEYS("attract"), 600, "svga_s3"),
        scene_test("2: sprites", DEMO_KEYS("sprites"), 150, "svga_s3"),
        scene_test("3: ladder", DEMO_KEYS("ladder"), 120, "svga_s3"),
        scene_test("4: scroll", DEMO_KEYS("scroll"), 240, "vgaonly"),
        scene_test("5: tree", "tree.keys", 120, "svga_s3"),
        scene_test("6: rays", "rays.keys", 120, "svga_s3"),
    };

    return run_dos_tests(tests, write_keys);
}
