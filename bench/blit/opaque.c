/* opaque: a 27x31 sprite at 20,000 random places on the mode 13h screen, through uc_draw_bitmap
 * with its clipping, against SDL_BlitSurface and Allegro 4's blit. The ladder runs beside them. */
#include "bench/blit/race.h"

static const workload *work;

static void run_plotter(void *screen)
{
    for (const draw *d = work->draws; d < work->draws + work->draw_count; d++)
        uc_draw_bitmap(screen, &work->bitmaps[d->sprite], d->x, d->y);
}

static void run_rung(void *context)
{
    const uc_rung *rung = context;

    for (const draw *d = work->draws; d < work->draws + work->draw_count; d++)
        rung->plot(&work->bitmaps[d->sprite], d->x, d->y);
}

int main(void)
{
    warn_as_run_does();

    uc_canvas screen = uc_linear_open();
    contender ours[4] = {{"uc_draw_bitmap", run_plotter, &screen, 0}};

    for (int i = 0; i < 3; i++)
        ours[1 + i] = (contender){uc_ladder_rung(i)->name, run_rung, (void *)uc_ladder_rung(i), 0};
    work = opaque_workload(DRAWS_MAX);
    race_peers("opaque", work, &screen, ours, 4);
    return 0;
}
