/* Runs a benchmark's DOS program on DOSBox's normal core, at 20,000 fixed cycles, and reports it.
 * DOSBox counts instructions, not bus time, so the same program always gives the same figures.
 *
 * The program prints a table for people, and then "row OURS PEER PEER'S-NAME" in microseconds. */
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"

int main(void)
{
    static const char unchain[] = BINARY_DIR "/bin/unchain";
    const char *line[] = {unchain,    "run",   "--dos", "--headless",
                          "--cycles", "20000", PROGRAM, NULL};
    g_autofree char *out = NULL;
    g_autoptr(GError) error = NULL;
    int status;

    if (!g_spawn_sync(NULL, (char **)line, NULL, 0, NULL, NULL, &out, NULL, &status, &error) ||
        !g_spawn_check_wait_status(status, &error)) {
        fprintf(stderr, "%s: %s\n", NAME, error->message);
        return EXIT_FAILURE;
    }

    char *row = strstr(out, "\nrow ");
    g_assert(row);
    printf("%.*s\n", (int)(row - out), out);

    double ours = strtod(row + strlen("\nrow "), &row), peer = strtod(row, &row);
    bench_report(NAME, ours, g_strstrip(row), peer, UNIT);
    return EXIT_SUCCESS;
}
