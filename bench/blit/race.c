#include "bench/blit/race.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <stdio.h>

enum { ROUNDS = 40, PEERS = 2, CONTENDERS_MAX = 8 };

static SDL_Surface *page, *surfaces[SPRITES_MAX];

static void run_sdl(void *context)
{
    const workload *work = context;

    for (const draw *d = work->draws; d < work->draws + work->draw_count; d++)
        SDL_BlitSurface(surfaces[d->sprite], NULL, page, &(SDL_Rect){d->x, d->y, 0, 0});
}

/* The surfaces share one palette, so SDL copies indices and translates nothing. */
static contender sdl_contender(const workload *work, uint8_t **pixels)
{
    page = SDL_CreateRGBSurfaceWithFormat(0, work->width, work->height, 8, SDL_PIXELFORMAT_INDEX8);
    *pixels = page->pixels;
    for (int i = 0; i < work->sprite_count; i++) {
        const uc_bitmap *art = &work->bitmaps[i];

        surfaces[i] = SDL_CreateRGBSurfaceWithFormatFrom(
            (void *)art->pixels, art->width, art->height, 8, art->pitch, SDL_PIXELFORMAT_INDEX8);
        SDL_SetSurfacePalette(surfaces[i], page->format->palette);
        SDL_SetColorKey(surfaces[i], work->keyed, KEY);
        SDL_SetSurfaceRLE(surfaces[i], work->keyed);
    }
    return (contender){work->keyed ? "SDL2 RLE colour key" : "SDL_BlitSurface", run_sdl,
                       (void *)work, 0};
}

void race_peers(const char *name, const workload *work, const uc_canvas *canvas,
                const contender *ours, int count)
{
    uint8_t *pixels[PEERS];
    contender all[CONTENDERS_MAX] = {sdl_contender(work, &pixels[0]),
                                     allegro_contender(work, &pixels[1])};
    double nanoseconds = 1e9 / work->draw_count;

    memcpy(all + PEERS, ours, (size_t)count * sizeof *ours);
    for (int i = 0; i < PEERS + count; i++) {
        uc_canvas target =
            i < PEERS ? uc_memory_canvas(pixels[i], work->width, work->height) : *canvas;

        uc_clear(&target, 0);
        all[i].run(all[i].context);
        check_picture(work, &target, all[i].name);
    }
    bench_race(all, PEERS + count, ROUNDS, BENCH_CPU);
    for (int i = 0; i < PEERS + count; i++)
        printf("  %-24s %7.1f ns a sprite\n", all[i].name, all[i].seconds * nanoseconds);

    const contender *peer = &all[all[1].seconds < all[0].seconds];
    bench_report(name, all[PEERS].seconds * nanoseconds, peer->name, peer->seconds * nanoseconds,
                 "ns/sprite");
}
