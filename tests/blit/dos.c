/* Builds dos_trials.c for DOS, and runs it in DOSBox. */
#include "tests/verify/both.h"

#define HERE SOURCE_DIR "/tests/blit/"

static void the_tuned_code_matches_the_model(void **state)
{
    g_autofree char *seed = g_strdup_printf("%u", (unsigned)test_seed());

    (void)state;
    assert_succeeded(run(UNCHAIN, "cc", "--dos", "-O2", "-I" SOURCE_DIR, HERE "dos_trials.c",
                         HERE "trials.c", HERE "rig.c", "-o", "TRIALS.EXE"));

    outcome result =
        run(UNCHAIN, "run", "--dos", "--headless", "--cycles", "200000", "TRIALS.EXE", "--", seed);
    assert_succeeded(result);
    assert_contains(result.out, "rung 6: rep movsd");
    assert_contains(result.out, "stores: as the model");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_tuned_code_matches_the_model)};

    return run_dos_tests(tests, NULL);
}
