/* `pack` and `pack-png`: the whole job on Freedoom, as a command, by the wall clock, against the
 * faster of glue and free-tex-packer. Nobody trims, rotates or pads. The peers write RGBA PNG, the
 * best that they have. Ours is the best of five runs, and theirs, being slow, of two. */
#include "bench/atlas/freedoom.h"

#include <stdio.h>

#define PEER "node_modules/free-tex-packer-core"

int main(void)
{
    contender ours[] = {
        {"pack", execute, COMMAND(UNCHAIN, "pack", "art", "-o", "lz4/a.atlas", "--force"), 0},
        {"pack-png", execute,
         COMMAND(UNCHAIN, "pack", "art", "-o", "png/a.atlas", "--force", "--format", "png"), 0}};
    contender peers[] = {
        {"glue", execute, COMMAND("glue-sprite", "art", "--img=glue", "--json=glue", "--force"), 0},
        {"free-tex-packer", execute,
         COMMAND("node", (SOURCE_DIR "/bench/atlas/free-tex-packer.cjs"), PEER, "art", "ftp"), 0}};

    enter_workshop();
    if (!g_file_test(PEER, G_FILE_TEST_IS_DIR))
        execute(COMMAND("npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", "--prefix",
                        ".", "free-tex-packer-core@0.3.9"));
    execute_aloud(ours[0].context);
    bench_race(peers, 2, 2, BENCH_WALL);
    bench_race(ours, 2, 5, BENCH_WALL);

    const contender *best = &peers[peers[1].seconds < peers[0].seconds];

    for (int i = 0; i < 2; i++)
        printf("%s: %.2f s\n", peers[i].name, peers[i].seconds);
    for (int i = 0; i < 2; i++)
        bench_report(ours[i].name, ours[i].seconds, best->name, best->seconds, "s");
    return 0;
}
