/* A DOS program: the tuned loops, and the plain C beside them, against the same naive model. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/blit/trials.h"

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        trial *attempt;
        rig_kind kind;
        int rigs;
    } all[] = {
        {"rungs", try_rung, RIG_LINEAR, 4},        {"plotter", try_bitmap, RIG_MEMORY, 40},
        {"decoder", try_sprite, RIG_PAGE, 20},     {"stores", try_expanded, RIG_PAGE, 60},
        {"latches", try_latch_copy, RIG_PAGE, 20}, {"lines", try_line, RIG_PAGE, 10},
        {"text", try_text, RIG_PAGE, 10},          {"keyed", try_keyed, RIG_PAGE, 30},
    };
    uint64_t seed = argc > 1 ? strtoul(argv[1], NULL, 10) : 1;

    for (int i = 0; uc_ladder_rung(i); i++)
        printf("rung %d: %s\n", i + 1, uc_ladder_rung(i)->name);
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
        if (!run_trials(all[i].attempt, all[i].kind, all[i].rigs, seed))
            return EXIT_FAILURE;
        printf("%s: as the model\n", all[i].name);
    }
    return EXIT_SUCCESS;
}
