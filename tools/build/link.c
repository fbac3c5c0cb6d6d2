/* Linking, and the linker's complaints in the program's own terms. */
#include "shim/abi.h"
#include "tools/build/request.h"

#include <string.h>

static char *substitute(char *text, const char *pattern, const char *replacement)
{
    g_autofree char *old = text;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);

    return g_regex_replace(regex, old, -1, 0, replacement, 0, NULL);
}

static char *explain(const char *complaints)
{
    if (strstr(complaints, "multiple definition of `uc_shim_dialect'"))
        return g_strdup("unchain: these objects were compiled in different dialects; give every "
                        "`unchain cc` the same --dialect\n");
    if (strstr(complaints, "undefined reference to `main'"))
        return g_strdup(
            "unchain: none of these files defines main; name all of the program's files\n");

    char *text = g_strdup(complaints);
    text = substitute(
        text, "^(?:\\S*ld: )?(.*?)(?::\\(.*\\))?: undefined reference to `" UC_OLD_PREFIX "(.*)'$",
        "unchain: \\1: \\2 is not in your program, and is not modelled; define it, or "
        "see docs/shim.md for what is");
    text = substitute(
        text, "^(.*: in function `" UC_OLD_PREFIX ".*|.*\\.o: in function `main':|collect2: .*)\n",
        "");
    return substitute(text, UC_OLD_PREFIX, "");
}

int link_objects(const request *asked, const words *objects, GString *said)
{
    g_autoptr(words) line = link_command(asked, objects);
    g_autofree char *complaints = NULL;

    const int status = words_capture(line, true, &complaints);
    g_autofree char *explained = explain(complaints);
    g_string_append(said, explained);
    return status == 0 || (asked->to->dos && status == EXIT_USAGE) ? status : EXIT_FAILED;
}
