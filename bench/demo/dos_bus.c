/* dos-bus: the bus meter's mean over the demo's recorded game, against a budget of 55% of a frame.
 */
#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "bench/bench.h"

int main(void)
{
    const char *line[] = {BINARY_DIR "/bin/unchain",
                          "run",
                          "--headless",
                          "--meter",
                          "--frames=3000",
                          "--keys=" SOURCE_DIR "/tests/demo/game.keys",
                          BINARY_DIR "/bin/unchain-demo",
                          NULL};
    const double frame_ms = 1000 / 59.94;
    g_autoptr(GError) error = NULL;
    g_autofree char *said = NULL;
    int status;

    if (!g_spawn_sync(NULL, (char **)line, NULL, 0, NULL, NULL, NULL, &said, &status, &error) ||
        !g_spawn_check_wait_status(status, &error))
        g_error("%s", error->message);
    fputs(said, stdout);

    const char *mean = strstr(said, "  mean ");
    g_assert(mean);
    bench_report("dos-bus", 100 * g_ascii_strtod(mean + strlen("  mean "), NULL) / frame_ms,
                 "the budget", 55, "% of a frame");
    return 0;
}
