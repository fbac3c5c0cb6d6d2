/* dos-game: the fewest cycles, to the nearest 100, at which DOSBox drops no frame of the demo's
 * recorded game with no sound card. The peer is a 386DX-40's 8,000. Each try is a whole
 * `unchain verify`, so the pictures must match too. */
#include "bench/bench.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { STEP = 100, PEER = 8000, WITH_SOUND = 10000 };

static bool drops_none(int cycles, bool sound)
{
    g_autofree char *speed = g_strdup_printf("--cycles=%d", cycles), *said = NULL;
    const char *line[] = {BINARY_DIR "/bin/unchain",
                          "verify",
                          BINARY_DIR "/bin/unchain-demo",
                          "--exe=" BINARY_DIR "/DEMO.EXE",
                          "--keys=" SOURCE_DIR "/tests/demo/game.keys",
                          "--frames=3000",
                          speed,
                          sound ? NULL : "--no-sound",
                          NULL};
    g_autoptr(GError) error = NULL;
    int status;

    if (!g_spawn_sync(SOURCE_DIR "/demo", (char **)line, NULL, 0, NULL, NULL, &said, NULL, &status,
                      &error) ||
        !g_spawn_check_wait_status(status, &error))
        g_error("%s", error->message);

    const char *count = strstr(said, "DOS dropped ");
    g_assert(count);
    printf("  %5d cycles%s: %.*s\n", cycles, sound ? ", with sound" : "", (int)strcspn(count, ",."),
           count);
    return g_str_has_prefix(count, "DOS dropped 0 ");
}

int main(void)
{
    int too_few = PEER - 16 * STEP, enough = PEER;

    while (!drops_none(enough, false))
        too_few = enough, enough *= 2;
    while (drops_none(too_few, false))
        enough = too_few, too_few = too_few / 2 / STEP * STEP;
    while (enough - too_few > STEP) {
        const int middle = (too_few + enough) / 2 / STEP * STEP;

        *(drops_none(middle, false) ? &enough : &too_few) = middle;
    }
    drops_none(WITH_SOUND, true);
    bench_report("dos-game", enough, "a 386DX-40", PEER, "cycles");
    return 0;
}
