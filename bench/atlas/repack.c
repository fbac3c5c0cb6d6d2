/* `repack`: the command on Freedoom with nothing changed, against a full run. Wall clock, start-up
 * included, best of fifteen turns. */
#include "bench/atlas/freedoom.h"

int main(void)
{
    contender runs[] = {
        {"a full run", execute, COMMAND(UNCHAIN, "pack", "art", "-o", "lz4/a.atlas", "--force"), 0},
        {"repack", execute, COMMAND(UNCHAIN, "pack", "art", "-o", "lz4/a.atlas"), 0}};

    enter_workshop();
    bench_race(runs, 2, 15, BENCH_WALL);
    bench_report("repack", 1e3 * runs[1].seconds, runs[0].name, 1e3 * runs[0].seconds, "ms");
    return 0;
}
