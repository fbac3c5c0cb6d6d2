#include "tools/dos/dos.h"

#include "tools/tool.h"

char *dos_kit_path(const char *name)
{
    g_autofree char *kit = own_path("lib/unchain/dos");
    char *path = g_build_filename(kit, name, NULL);

    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        fail("%s: the DOS libraries were not built; install nasm, then build Unchain again", kit);
    return path;
}

int dos_cc(const char *const *arguments)
{
    g_autofree char *compiler = dos_kit_path("cc");
    g_autoptr(words) line = words_new();

    words_add(line, compiler, NULL);
    words_add_all(line, arguments);
    return words_run(line);
}
