#include "cause.h"

#include <string.h>

/* Returns a function that the program takes from the host's maths library, and whose last bit no
 * standard fixes; or NULL. gcc joins a sin and a cos of one angle into sincos. Our own
 * libraries are in the program too, so they call none of these. */
static const char *inexact_function(const char *program)
{
    static const char *const names[] = {"sin",  "cos",   "sincos", "tan", "asin",  "acos",
                                        "atan", "atan2", "exp",    "log", "log10", "pow"};
    const char *const line[] = {"nm", "--undefined-only", "--", program, NULL};
    g_autofree char *symbols = NULL;

    g_spawn_sync(NULL, (char **)line, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                 NULL, &symbols, NULL, NULL, NULL);
    for (size_t i = 0; symbols && i < G_N_ELEMENTS(names); i++) {
        g_autofree char *pattern = g_strdup_printf(" _?%sf?(@|$)", names[i]);

        if (g_regex_match_simple(pattern, symbols, G_REGEX_MULTILINE, 0))
            return strcmp(names[i], "sincos") == 0 ? "sin" : names[i];
    }
    return NULL;
}

char *likely_cause(const reference *host, const checkpoint *where)
{
    const char *function = inexact_function(host->run.program);
    GString *text = g_string_new("");

    if (where->hooked_timer)
        g_string_append(text, "; likely cause: it hooks the timer, which ticks at other points of "
                              "the program on each PC, so count retraces instead");
    else if (where->read_clock)
        g_string_append(text, "; likely cause: it reads the clock, and each PC takes its own time, "
                              "so count retraces instead");
    if (function)
        g_string_append_printf(
            text,
            "; %s: it calls %s, whose last bit differs between the PCs, so round "
            "its results or use a table",
            text->len ? "or" : "likely cause", function);
    return g_string_free(text, FALSE);
}
