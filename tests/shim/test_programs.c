/* The programs that check themselves, on the host and on DOS. */
#include "tests/shim/old.h"

static void passes(const char *source, const char *dialect)
{
    static const char *const levels[] = {"-O0", "-O2"};

    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        assert_succeeded(cc("--dialect", dialect, levels[i], source, "-o", "game"));
        assert_prints(play("--keys", OLD("MACHINE.KEY"), "game"), "ok\n");
    }
}

static void raw_pointers_reach_the_card(void **state)
{
    (void)state;
    passes(OLD("ACCESS.C"), "turbo");
    passes(OLD("ACCESS.C"), "watcom");
    passes(OLD("ACCESS.C"), "djgpp");
}

static void the_language_has_16_bits(void **state)
{
    (void)state;
    passes(OLD("TURBO.C"), "turbo");
}

static void so_has_the_library(void **state)
{
    (void)state;
    passes(OLD("LIBRARY.C"), "turbo");
}

static void handlers_chain_and_loops_wait(void **state)
{
    (void)state;
    passes(OLD("MACHINE.C"), "turbo");
}

static void passes_on_dos(const char *source, const char *dialect)
{
    outcome result = play("--dos", "--dialect", dialect, "--keys", OLD("MACHINE.KEY"), source);

    assert_succeeded(result);
    assert_true(g_regex_match_simple("^ok\r?\n$", result.out, 0, 0));
}

static void they_pass_on_dos_too(void **state)
{
    g_autofree char *dosbox = g_find_program_in_path("dosbox");

    (void)state;
    if (!dosbox || !g_file_test(BINARY_DIR "/lib/unchain/dos/cc", G_FILE_TEST_EXISTS))
        skip();
    passes_on_dos(OLD("ACCESS.C"), "turbo");
    passes_on_dos(OLD("ACCESS.C"), "djgpp");
    passes_on_dos(OLD("TURBO.C"), "turbo");
    passes_on_dos(OLD("LIBRARY.C"), "turbo");
    passes_on_dos(OLD("MACHINE.C"), "turbo");
    assert_succeeded(run(UNCHAIN, "verify", OLD("BARS.C")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(raw_pointers_reach_the_card), scratch_test(the_language_has_16_bits),
        scratch_test(so_has_the_library),          scratch_test(handlers_chain_and_loops_wait),
        scratch_test(they_pass_on_dos_too),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
