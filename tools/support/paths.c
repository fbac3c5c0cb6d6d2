/* Where things are: our own files, other programs, and scratch space. */
#include "tools/tool.h"

#include <glib/gstdio.h>
#include <stdlib.h>

char *own_path(const char *relative)
{
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);

    if (!self)
        fail("cannot tell where unchain is installed, because /proc is not mounted");
    g_autofree char *bin = g_path_get_dirname(self);
    g_autofree char *prefix = g_path_get_dirname(bin);
    return g_build_filename(prefix, relative, NULL);
}

char *find_tool(const char *program, const char *package)
{
    char *path = g_find_program_in_path(program);

    if (!path)
        fail("%s is not installed; it comes in the package %s", program, package);
    return path;
}

static char *scratch;

static void remove_tree(const char *path)
{
    GDir *folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);

    if (folder) {
        for (const char *name; (name = g_dir_read_name(folder));) {
            g_autofree char *child = g_build_filename(path, name, NULL);
            remove_tree(child);
        }
        g_dir_close(folder);
    }
    g_remove(path);
}

static void remove_scratch(void)
{
    remove_tree(scratch);
}

const char *scratch_folder(void)
{
    g_autoptr(GError) error = NULL;

    if (!scratch) {
        scratch = g_dir_make_tmp("unchain-XXXXXX", &error);
        if (!scratch)
            fail("%s; set TMPDIR to a folder that you can write to", error->message);
        atexit(remove_scratch);
    }
    return scratch;
}
