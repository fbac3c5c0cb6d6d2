#include "bench/bench.h"

#include <glib.h>
#include <stdio.h>
#include <time.h>

#define TABLE SOURCE_DIR "/build/bench.tsv"

void warn_as_run_does(void)
{
    g_setenv("UNCHAIN_WARNINGS", "1", TRUE);
}

double bench_now(bench_clock clock)
{
    struct timespec now;

    clock_gettime(clock == BENCH_CPU ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void bench_race(contender *contenders, int count, int rounds, bench_clock clock)
{
    for (int round = 0; round < rounds; round++) {
        for (contender *c = contenders; c < contenders + count; c++) {
            double start = bench_now(clock);
            c->run(c->context);
            double seconds = bench_now(clock) - start;
            if (round == 0 || seconds < c->seconds)
                c->seconds = seconds;
        }
    }
}

void bench_report(const char *name, double ours, const char *peer_name, double peer,
                  const char *unit)
{
    g_autofree char *old = NULL;
    g_autofree char *key = g_strconcat(name, "\t", NULL);
    g_autoptr(GString) table = g_string_new("");
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) rows =
        g_strsplit(g_file_get_contents(TABLE, &old, NULL, NULL) ? old : "", "\n", 0);

    for (char **row = rows; *row; row++)
        if (**row && !g_str_has_prefix(*row, key))
            g_string_append_printf(table, "%s\n", *row);
    g_string_append_printf(table, "%s%.5g\t%s\t%.5g\t%s\t%.3f\n", key, ours, peer_name, peer, unit,
                           peer / ours);
    if (!g_file_set_contents(TABLE, table->str, -1, &error))
        g_error("%s", error->message);
    printf("%s: %.5g %s; %s %.5g; ratio %.3f\n", name, ours, unit, peer_name, peer, peer / ours);
}
