#include "tools/dist/dosname.h"

#include <glib.h>
#include <string.h>

/* DOS allows 64 for a folder's path; this leaves some for wherever a player unzips it. */
enum { LONGEST_PATH = 56 };

const char *dos_path_fault(const char *path)
{
#define LEGAL "[-A-Z0-9!#$%&'()@^_`{}~]"
    static const char name[] = "^" LEGAL "{1,8}(\\." LEGAL "{1,3})?\\z";
    static const char device[] = "^(CON|PRN|AUX|NUL|CLOCK\\$|COM[1-4]|LPT[1-3])(\\.|\\z)";
    g_autofree char *capitals = g_ascii_strup(path, -1);
    g_auto(GStrv) parts = g_strsplit(capitals, "/", 0);

    for (char **part = parts; *part; part++) {
        if (!g_regex_match_simple(name, *part, G_REGEX_RAW, 0))
            return "DOS names are 8.3: up to eight plain characters, a dot and three more";
        if (g_regex_match_simple(device, *part, G_REGEX_RAW, 0))
            return "DOS keeps that name for a device";
    }
    return strlen(path) > LONGEST_PATH ? "the path is too long for DOS" : NULL;
}
