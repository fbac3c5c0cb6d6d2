/* The card against DOSBox's: register programs, random traffic, and the known differences. */
#include "both.h"

enum { PLANE = 0x10000, TRAFFIC_RUNS = 4 };

static int build_programs(void **state)
{
    (void)state;
    build_both("register");
    build_both("quirks");
    build_both("traffic");
    return 0;
}

static void agrees(void **state)
{
    const outcome result = verify("register", "--", *state);

    assert_exact(result);
    assert_contains(result.out, "svga_s3");
}

static void raster_effects_agree_under_vgaonly(void **state)
{
    (void)state;
    outcome result = verify("register", "--", "copper-bars");
    assert_exact(result);
    assert_contains(result.out, "vgaonly");

    result = verify("register", "--machine", "svga_s3", "--", "copper-bars");
    assert_refused(result, 1, "needs --machine vgaonly");
}

/* DOSBox takes a new CRTC table 50 ms late, so the frames between can match only at rest. */
static void a_mode_set_by_registers_agrees(void **state)
{
    (void)state;
    assert_succeeded(verify("register", "--", "mode-x"));
}

/* The host's own warnings about these programs may come first. */
static void assert_differs(outcome result)
{
    assert_int_equal(result.status, 1);
    assert_contains(result.err, " pixels, the first at ");
}

static void differs_on_both_machines(void **state)
{
    assert_differs(verify("quirks", "--", *state));
    assert_differs(verify("quirks", "--machine", "vgaonly", "--", *state));
}

static void differs_only_on_the_s3(void **state)
{
    assert_differs(verify("quirks", "--", *state));
    assert_exact(verify("quirks", "--machine", "vgaonly", "--", *state));
}

static void differs_only_on_vgaonly(void **state)
{
    assert_exact(verify("quirks", "--", *state));
    assert_differs(verify("quirks", "--machine", "vgaonly", "--", *state));
}

static void assert_same_traffic(const char *seed)
{
    size_t host_size, dos_size;

    assert_succeeded(run(UNCHAIN, "run", "--headless", "./traffic", "--", seed, "host.bin"));
    assert_succeeded(
        run(UNCHAIN, "run", "--dos", "--headless", "traffic.exe", "--", seed, "DOS.BIN"));

    const char *read = read_file("host.bin", &host_size);
    g_autofree char *host = g_memdup2(read, host_size);
    const char *dos = read_file("DOS.BIN", &dos_size);

    assert_true(host_size > 4 * PLANE + 1000);
    assert_int_equal(host_size, dos_size);
    for (size_t i = 0; i < host_size; i++)
        if (host[i] != dos[i])
            fail_msg("seed %s: byte %zX of plane %zu (4 is the reads) is %02X, and on DOS %02X",
                     seed, i % PLANE, i / PLANE, (uint8_t)host[i], (uint8_t)dos[i]);
}

static void random_traffic_leaves_the_same_planes(void **state)
{
    uint64_t random = test_seed();

    (void)state;
    for (int i = 0; i < TRAFFIC_RUNS; i++) {
        g_autofree char *seed = g_strdup_printf("%u", random_next(&random));

        assert_same_traffic(seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        act_test(agrees, "write-mode-0"),
        act_test(agrees, "write-mode-1"),
        act_test(agrees, "write-mode-2"),
        act_test(agrees, "write-mode-3"),
        act_test(agrees, "read-modes"),
        act_test(agrees, "latch-copies"),
        act_test(agrees, "panning"),
        act_test(agrees, "split-screen"),
        act_test(agrees, "chained"),
        act_test(agrees, "sixteen-colors"),
        cmocka_unit_test(raster_effects_agree_under_vgaonly),
        cmocka_unit_test(a_mode_set_by_registers_agrees),
        act_test(differs_on_both_machines, "chained-map-mask"),
        act_test(differs_on_both_machines, "chained-bit-mask"),
        act_test(differs_on_both_machines, "unchained-write"),
        act_test(differs_on_both_machines, "missing-clear"),
        act_test(differs_on_both_machines, "plane-enable"),
        act_test(differs_only_on_vgaonly, "address-wrap"),
        act_test(differs_only_on_the_s3, "screen-off"),
        act_test(differs_only_on_the_s3, "even-line-compare"),
        cmocka_unit_test(random_traffic_leaves_the_same_planes),
    };

    return run_dos_tests(tests, build_programs);
}
