/* `headless`: the demo's busiest scene, with every frame hashed, against real time.
 *
 * Each scene runs as a process of its own for 3,000 frames, start-up included, and writes its
 * hashes to a file. The shooter plays the recorded game. The figure is the wall time of the scene
 * whose best round was slowest; the peer is how long those frames last on a monitor. Memory is the
 * largest resident set of any run. */
#include <glib.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>

#include "bench/bench.h"

#define FRAMES 3000
#define KEYS   BINARY_DIR "/headless.keys"
#define HASHES BINARY_DIR "/headless.hashes"

enum { SCENES = 6, ROUNDS = 5 };

static const double mode_x_hz = 59.94;

static void play(void *number)
{
    static const char *program[] = {BINARY_DIR "/bin/unchain-demo", NULL};
    g_autofree char *keys = g_strdup_printf("1 press %d\n", GPOINTER_TO_INT(number));
    g_autoptr(GError) error = NULL;
    int status;

    g_setenv("UNCHAIN_KEYS",
             GPOINTER_TO_INT(number) == 1 ? SOURCE_DIR "/tests/demo/game.keys" : KEYS, TRUE);
    if (!g_file_set_contents_full(KEYS, keys, -1, G_FILE_SET_CONTENTS_NONE, 0644, &error) ||
        !g_spawn_sync(NULL, (char **)program, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL,
                      &status, &error) ||
        !g_spawn_check_wait_status(status, &error))
        g_error("%s", error->message);
}

int main(void)
{
    static const char *const names[SCENES] = {"shooter", "sprites", "ladder",
                                              "scroll",  "tree",    "rays"};
    contender scenes[SCENES];
    double slowest = 0;
    struct rusage usage;

    g_setenv("UNCHAIN_HEADLESS", "1", TRUE);
    g_setenv("UNCHAIN_FRAMES", G_STRINGIFY(FRAMES), TRUE);
    g_setenv("UNCHAIN_HASHES", HASHES, TRUE);
    for (int i = 0; i < SCENES; i++)
        scenes[i] = (contender){names[i], play, GINT_TO_POINTER(i + 1), 0};
    bench_race(scenes, SCENES, ROUNDS, BENCH_WALL);
    g_remove(KEYS);
    g_remove(HASHES);

    for (int i = 0; i < SCENES; i++) {
        printf("  %-8s %6.1f us a frame\n", names[i], scenes[i].seconds * 1e6 / FRAMES);
        slowest = MAX(slowest, scenes[i].seconds);
    }
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("  peak memory %.1f MB\n", (double)usage.ru_maxrss * 1024 / 1e6);
    bench_report("headless", slowest * 1e6 / FRAMES, "real time", 1e6 / mode_x_hz, "us a frame");
    return 0;
}
