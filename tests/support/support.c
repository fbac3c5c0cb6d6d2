#include "tests/support/support.h"

#include <glib/gstdio.h>
#include <inttypes.h>
#include <string.h>
#include <sys/wait.h>

uint64_t test_seed(void)
{
    const char *text = g_getenv("TEST_SEED");
    uint64_t seed = text ? g_ascii_strtoull(text, NULL, 0) : 1993;

    print_message("TEST_SEED=%" PRIu64 "\n", seed);
    return seed;
}

void need_shim(void)
{
    if (!g_file_test(BINARY_DIR "/lib/unchain/rewrite", G_FILE_TEST_EXISTS))
        skip();
}

int enter_scratch(void **state)
{
    *state = g_dir_make_tmp("unchain-test-XXXXXX", NULL);
    return *state ? g_chdir(*state) : -1;
}

int leave_scratch(void **state)
{
    g_autofree char *folder = *state;

    return g_chdir(BINARY_DIR) || run("rm", "-rf", folder).status;
}

void write_file(const char *path, const void *data, size_t size)
{
    g_autofree char *folder = g_path_get_dirname(path);

    assert_int_equal(g_mkdir_with_parents(folder, 0777), 0);
    assert_true(g_file_set_contents(path, data, (gssize)size, NULL));
}

void write_text(const char *path, const char *text)
{
    write_file(path, text, strlen(text));
}

const char *read_file(const char *path, size_t *size)
{
    static char *contents;

    g_clear_pointer(&contents, g_free);
    if (!g_file_get_contents(path, &contents, size, NULL))
        fail_msg("cannot read %s", path);
    return contents;
}

outcome run_arguments(const char *const *arguments)
{
    static char *out, *err;
    g_auto(GStrv) environment = g_environ_unsetenv(g_get_environ(), "UNCHAIN_HEADLESS");
    g_auto(GStrv) copy = g_strdupv((char **)arguments); /* one may be the last command's output */
    int status;

    g_clear_pointer(&out, g_free);
    g_clear_pointer(&err, g_free);
    if (!g_spawn_sync(NULL, copy, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err, &status,
                      NULL))
        return (outcome){127, "", "cannot start the program\n"};
    return (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out, err};
}

void assert_succeeded(outcome result)
{
    if (result.status != 0)
        fail_msg("exit code %d:\n%s%s", result.status, result.out, result.err);
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("no \"%s\" in:\n%s", part, text);
}

void assert_refused(outcome result, int status, const char *part)
{
    const char *newline = strchr(result.err, '\n');

    if (result.status != status || !newline || newline[1])
        fail_msg("wanted exit code %d and one line, got %d:\n%s", status, result.status,
                 result.err);
    assert_contains(result.err, part);
}
