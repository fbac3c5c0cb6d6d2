/* rebuild: from `unchain run` on a copy of the demo's folder to the end of its first frame, in wall
 * time. Ours comes after an edit to shooter.c, which is new each round and changes its object. The
 * peer starts from an empty cache. */
#include <glib.h>
#include <stdio.h>

#include "bench/bench.h"

#define FOLDER BINARY_DIR "/bench/demo/copy"

enum { ROUNDS = 5 };

static void call(const char *const *line)
{
    g_autoptr(GError) error = NULL;
    int status;

    if (!g_spawn_sync(NULL, (char **)line, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                      &status, &error) ||
        !g_spawn_check_wait_status(status, &error))
        g_error("%s: %s", line[0], error->message);
}

static void run(void)
{
    static const char unchain[] = BINARY_DIR "/bin/unchain", game[] = FOLDER "/demo";

    call((const char *const[]){unchain, "run", "--headless", "--frames=1", game, NULL});
}

static void from_cold(void *rounds)
{
    g_autofree char *cache = g_strdup_printf(FOLDER "/cache-%d", ++*(int *)rounds);

    g_setenv("XDG_CACHE_HOME", cache, TRUE);
    run();
}

static void after_an_edit(void *rounds)
{
    FILE *source = fopen(FOLDER "/demo/shooter.c", "a");

    g_assert(source);
    fprintf(source, "int edit_%d;\n", *(int *)rounds);
    fclose(source);
    run();
}

int main(void)
{
    static const char *const remove[] = {"rm", "-rf", FOLDER, NULL};
    int rounds = 0;
    contender race[] = {{"a cold cache", from_cold, &rounds, 0},
                        {"after an edit", after_an_edit, &rounds, 0}};

    call(remove);
    g_mkdir_with_parents(FOLDER, 0777);
    call((const char *const[]){"cp", "-R", SOURCE_DIR "/demo", FOLDER, NULL});
    bench_race(race, G_N_ELEMENTS(race), ROUNDS, BENCH_WALL);
    call(remove);
    bench_report("rebuild", race[1].seconds, race[0].name, race[0].seconds, "s");
    return 0;
}
