/* scanout: a 320x240 Mode X frame of random pixels to 32 bits, the beam's 527 lines included,
 * against SDL_BlitSurface from the same pixels in one 8-bit buffer. */
#include "bench/bench.h"
#include "pc/host/host.h"

#include <SDL.h>
#include <assert.h>
#include <unchain/planar.h>

enum { WIDTH = 320, HEIGHT = 240, FRAMES = 200 };

static SDL_Surface *indexed, *rgba;

static void scan(void *card)
{
    for (int frame = 0; frame < FRAMES;)
        frame += uc_vga_next_line(card);
}

static void blit(void *unused)
{
    (void)unused;
    for (int frame = 0; frame < FRAMES; frame++)
        SDL_BlitSurface(indexed, NULL, rgba, NULL);
}

int main(void)
{
    warn_as_run_does();

    uc_screen screen = uc_planar_open(UC_MODE_320X240);
    contender race[] = {{"card", scan, &uc_host.card, 0}, {"SDL_BlitSurface", blit, NULL, 0}};
    uint64_t seed = 1;

    indexed = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 8, SDL_PIXELFORMAT_INDEX8);
    rgba = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGBA32);
    for (int i = 0; i < 256; i++)
        SDL_SetPaletteColors(indexed->format->palette, (SDL_Color *)&uc_host.card.dac.left[i], i,
                             1);

    uint8_t *pixels = indexed->pixels;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        pixels[i] = random_byte(&seed);
    uc_draw_bitmap(&screen.back, &(uc_bitmap){pixels, WIDTH, HEIGHT, WIDTH}, 0, 0);
    uc_planar_flip(&screen);

    bench_race(race, 2, 40, BENCH_CPU);
    assert(!SDL_memcmp(rgba->pixels, uc_host.card.picture.rgba, (size_t)WIDTH * HEIGHT * 4));
    bench_report("scanout", race[0].seconds * 1e6 / FRAMES, race[1].name,
                 race[1].seconds * 1e6 / FRAMES, "us a frame");
    return 0;
}
