/* The programs under test, which mark lines of their source with a name in brackets. */
#ifndef TESTS_INSPECT_PROGRAMS_H
#define TESTS_INSPECT_PROGRAMS_H

#include "tests/support/support.h"

#include <string.h>

#define PROGRAMS SOURCE_DIR "/tests/inspect/programs/"
#define PAGES    (BINARY_DIR "/tests/inspect/inspect-pages")
#define MISTAKES (BINARY_DIR "/tests/inspect/inspect-mistakes")
#define DEMO     (BINARY_DIR "/bin/unchain-demo")

/* "FILE:LINE", for g_free. */
static inline char *marked_line(const char *file, const char *name)
{
    g_autofree char *path = g_strconcat(PROGRAMS, file, NULL);
    g_autofree char *mark = g_strdup_printf("/* [%s] */", name);
    const char *text = read_file(path, NULL), *found = strstr(text, mark);
    int line = 1;

    assert_non_null(found);
    for (; text < found; text++)
        line += *text == '\n';
    return g_strdup_printf("%s:%d", file, line);
}

#endif
