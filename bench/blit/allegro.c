#define ALLEGRO_NO_MAGIC_MAIN
#include <allegro.h>
#include <errno.h>
#include <string.h>

#include "bench/blit/race.h"

static BITMAP *page, *bitmaps[SPRITES_MAX];
static RLE_SPRITE *sprites[SPRITES_MAX];

static void run_blit(void *context)
{
    const workload *work = context;

    for (const draw *d = work->draws; d < work->draws + work->draw_count; d++)
        blit(bitmaps[d->sprite], page, 0, 0, d->x, d->y, bitmaps[d->sprite]->w,
             bitmaps[d->sprite]->h);
}

static void run_rle(void *context)
{
    const workload *work = context;

    for (const draw *d = work->draws; d < work->draws + work->draw_count; d++)
        draw_rle_sprite(page, sprites[d->sprite], d->x, d->y);
}

contender allegro_contender(const workload *work, uint8_t **pixels)
{
    if (install_allegro(SYSTEM_NONE, &errno, atexit) != 0)
        abort();
    page = create_bitmap_ex(8, work->width, work->height);
    clear_bitmap(page);
    *pixels = page->line[0];
    for (int i = 0; i < work->sprite_count; i++) {
        const uc_bitmap *art = &work->bitmaps[i];

        bitmaps[i] = create_bitmap_ex(8, art->width, art->height);
        memcpy(bitmaps[i]->line[0], art->pixels, (size_t)art->width * (size_t)art->height);
        sprites[i] = get_rle_sprite(bitmaps[i]);
    }
    if (work->keyed)
        return (contender){"Allegro 4 RLE sprite", run_rle, (void *)work, 0};
    return (contender){"Allegro 4 blit", run_blit, (void *)work, 0};
}
