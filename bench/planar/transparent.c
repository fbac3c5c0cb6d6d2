/* transparent: 20,000 draws of 64 sprites, 16 to 64 pixels a side and 60% opaque, a quarter of
 * them clipped, on a Mode X page, against SDL's RLE colour key and Allegro 4's RLE sprites.
 *
 * Our time includes the map-mask writes, and so the scan-out of the frames that pass while the
 * virtual clock pays for them. */
#include "bench/blit/race.h"

static const workload *work;
static uc_screen screen;

static void run_sprites(void *context)
{
    const uc_sprite *sprites = context;

    for (const draw *d = work->draws; d < work->draws + work->draw_count; d++)
        uc_draw_sprite(&screen.back, &sprites[d->sprite], d->x, d->y);
}

int main(void)
{
    static uc_sprite plain[SPRITES_MAX], fast[SPRITES_MAX];
    const contender ours[] = {{"fast form", run_sprites, fast, 0},
                              {"plain decoder", run_sprites, plain, 0}};

    warn_as_run_does();
    screen = uc_planar_open(UC_MODE_320X240);
    work = transparent_workload(SPRITES_MAX, DRAWS_MAX);
    compile_workload(work, plain, false);
    compile_workload(work, fast, true);
    race_peers("transparent", work, &screen.back, ours, 2);
    return 0;
}
