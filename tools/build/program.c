/* What `run` and `verify` make of their operands. */
#include "tools/build/request.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* A file called "-o.c" is still a file. */
static void add_source(words *line, const char *path)
{
    words_printf(line, "%s%s", path[0] == '-' ? "./" : "", path);
}

/* art/ becomes art.h. */
static void add_art(words *line, const char *folder)
{
    g_autofree char *art = g_build_filename(folder, "art", NULL);
    g_autofree char *header = g_build_filename(scratch_folder(), "art.h", NULL);
    g_autofree char *self = own_path("bin/unchain");
    g_autoptr(words) pack = words_new();

    if (!g_file_test(art, G_FILE_TEST_IS_DIR))
        return;
    words_add(pack, self, "pack", "--quiet", "-o", header, NULL);
    add_source(pack, art);
    if (words_run(pack) != 0)
        exit(EXIT_FAILED);
    words_add(line, "-I", scratch_folder(), NULL);
}

static void add_folder(words *line, const char *folder)
{
    g_autoptr(words) names = list_folder(folder);
    guint before = line->len;

    if (access(folder, R_OK) != 0)
        fail("%s: cannot read the folder (%s); check its permissions", folder, g_strerror(errno));
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);

        if (is_source(path))
            add_source(line, path);
    }
    if (line->len == before)
        fail("%s: there is no C file in this folder; name the one that holds the source", folder);
    add_art(line, folder);
}

static char *built_program(const target *to, const char *path)
{
    if (!to->dos && !g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))
        fail("%s: it is neither a program for this machine nor C; for a DOS program, use --dos",
             path);
    return g_canonicalize_filename(path, NULL);
}

char *build_program(const target *to, const char *const *operands)
{
    g_autoptr(words) line = words_new();

    for (const char *const *path = operands; *path; path++) {
        if (!g_file_test(*path, G_FILE_TEST_EXISTS))
            fail("%s: there is no such file or folder; check the name", *path);
        if (g_file_test(*path, G_FILE_TEST_IS_DIR))
            add_folder(line, *path);
        else if (is_source(*path))
            add_source(line, *path);
        else if (!operands[1])
            return built_program(to, *path);
        else
            fail("%s: it is not a C file; a program's own arguments go after --", *path);
    }

    char *program = g_build_filename(scratch_folder(), to->dos ? "GAME.EXE" : "game", NULL);
    words_add(line, "-O2", "-o", program, NULL);
    if (compile(to, (const char *const *)line->pdata) != 0)
        exit(EXIT_FAILED);
    return program;
}
