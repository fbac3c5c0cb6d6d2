#include "both.h"

#include <stdio.h>
#include <string.h>

static void *folder; /* not the group's state, which would hide each test's own */

bool begin_dos_tests(void)
{
    g_autofree char *dosbox = g_find_program_in_path("dosbox");
    g_autofree char *nasm = g_find_program_in_path("nasm");

    if (!dosbox || !nasm)
        puts("skipped: these tests need dosbox and nasm");
    return dosbox && nasm && enter_scratch(&folder) == 0;
}

int end_dos_tests(void **state)
{
    (void)state;
    return leave_scratch(&folder);
}

void build_both(const char *name)
{
    g_autofree char *source = g_strconcat(PROGRAMS, name, ".c", NULL);
    g_autofree char *exe = g_strconcat(name, ".exe", NULL);

    assert_succeeded(run(UNCHAIN, "cc", "-O2", source, "-o", name));
    assert_succeeded(run(UNCHAIN, "cc", "--dos", "-O2", source, "-o", exe));
}

outcome verify_arguments(const char *name, const char *const *more)
{
    g_autofree char *program = g_strconcat("./", name, NULL);
    g_autofree char *exe = g_strconcat(name, ".exe", NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    g_strv_builder_add_many(builder, UNCHAIN, "verify", program, "--exe", exe, NULL);
    g_strv_builder_addv(builder, (const char **)more);

    g_auto(GStrv) line = g_strv_builder_end(builder);
    return run_arguments((const char *const *)line);
}

void assert_exact(outcome result)
{
    assert_succeeded(result);
    assert_contains(result.out, "with 0 differing pixels");
    if (strstr(result.out, "only at rest"))
        fail_msg("%s", result.out);
}
