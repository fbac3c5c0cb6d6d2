/* Keeping outputs off inputs. */
#include "tools/tool.h"

#include <glib/gstdio.h>
#include <string.h>

typedef struct claim {
    const command *by;
    const char *option;
    char *path;
} claim;

static GHashTable *inputs, *outputs; /* by identity; the second has claims */

static void free_claim(void *old)
{
    g_free(((claim *)old)->path);
    g_free(old);
}

/* The same for all of a file's names; or NULL for a device, which any number may write to. */
static char *identity_of(const char *path)
{
    GStatBuf status;

    if (!inputs) {
        inputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        outputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_claim);
    }
    if (!path || g_str_has_prefix(path, "/dev/"))
        return NULL;
    if (g_stat(path, &status) != 0)
        return g_canonicalize_filename(path, NULL);
    return S_ISREG(status.st_mode) ? g_strdup_printf("%llu %llu", (unsigned long long)status.st_dev,
                                                     (unsigned long long)status.st_ino)
                                   : NULL;
}

void forget_files(void)
{
    if (inputs) {
        g_hash_table_remove_all(inputs);
        g_hash_table_remove_all(outputs);
    }
}

static G_NORETURN void refuse(const claim *output, const char *cause)
{
    if (g_str_equal(output->by->name, "run")) /* as the program itself would fail */
        fail("%s %s; name another file with %s", output->path, cause, output->option);
    fail_usage(output->by, "%s %s; name another file with %s", output->path, cause, output->option);
}

void note_input(const char *path)
{
    char *identity = identity_of(path);
    const claim *output = identity ? g_hash_table_lookup(outputs, identity) : NULL;

    if (identity)
        g_hash_table_add(inputs, identity);
    if (output)
        refuse(output, "is an input too");
}

bool is_generated(const char *text)
{
    return g_regex_match_simple("\\A/\\*.{0,300}unchain (pack|sprite|sound)", text,
                                G_REGEX_RAW | G_REGEX_DOTALL, 0);
}

static bool is_somebodys_source(const char *path)
{
    FILE *file =
        g_regex_match_simple("\\.(c|h|cpp|hpp|asm)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0) &&
                g_file_test(path, G_FILE_TEST_IS_REGULAR)
            ? fopen(path, "rb")
            : NULL;
    char start[512] = "";

    if (!file)
        return false;
    start[fread(start, 1, sizeof start - 1, file)] = '\0';
    fclose(file);
    return *start && !is_generated(start) && !g_str_has_prefix(start, "# "); /* as -E begins */
}

/* These replace any header that they are given. */
static bool is_header_of(const command *self, const char *path)
{
    static const char *const makers[] = {"pack", "sprite", NULL};

    return g_strv_contains(makers, self->name) && g_str_has_suffix(path, ".h");
}

void claim_output(const command *self, const char *option, const char *path)
{
    g_autofree char *identity = identity_of(path);
    const claim *other = identity ? g_hash_table_lookup(outputs, identity) : NULL;

    if (!identity || (other && g_str_equal(other->option, option)))
        return;

    claim *mine = g_memdup2(&(claim){self, option, g_strdup(path)}, sizeof *mine);
    const bool is_input = g_hash_table_contains(inputs, identity);
    g_hash_table_insert(outputs, g_strdup(identity), mine);
    if (other)
        refuse(mine, "is another output too");
    if (is_input)
        refuse(mine, "is an input too");
    if (is_somebodys_source(path) && !is_header_of(self, path))
        refuse(mine, "is an input too, or other source that would be lost");
}
