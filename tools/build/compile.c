/* Chooses the compiler, and tells it where Unchain is. */
#include "tools/build/build.h"
#include "tools/dos/dos.h"

#include "toolchain.h"


static bool links(const char *const *arguments)
{
    return !g_strv_contains(arguments, "-c") && !g_strv_contains(arguments, "-S") &&
           !g_strv_contains(arguments, "-E");
}

static int compile_for_host(const char *const *arguments)
{
    g_autofree char *compiler = find_tool(HOST_COMPILER, "gcc");
    g_autofree char *include = own_path("include"), *lib = own_path("lib");
    g_autoptr(words) line = words_new();

    words_add(line, compiler, "-g", "-I", include, HOST_FLAGS NULL);
    words_add_all(line, arguments);
    if (links(arguments))
        words_add(line, "-L", lib, HOST_LIBRARIES NULL);
    return words_run(line) ? EXIT_FAILED : EXIT_DONE;
}

int compile(const target *to, const char *const *arguments)
{
    return to->dos ? dos_cc(arguments) : compile_for_host(arguments);
}
