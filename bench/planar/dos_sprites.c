/* dos-sprites: 800 draws of the sprites that `transparent` uses, a quarter of them clipped, against
 * Abrash's masked latch copy in masked.asm. There are only 12 sprites, since the peer keeps four
 * copies of each in video memory. Port and memory traffic is counted from the art, untimed. */
#include <stdlib.h>

#include "bench/blit/dos_table.h"

enum { SPRITES = 12, PITCH = 80 };

void masked_copy(unsigned to, unsigned from, const uint8_t *masks, int from_pitch, int width,
                 int height);

/* A sprite at one of the four alignments. */
typedef struct aligned {
    uc_canvas image;
    uint8_t masks[17 * 64];
} aligned;

static const workload *work;
static uc_screen screen;
static aligned copies[SPRITES][4];
static long latched; /* bytes that the peer has copied */

/* Returns the bytes of video memory that it takes. */
static long align(aligned *copy, const uc_bitmap *art, int shift)
{
    if (!uc_planar_reserve(&screen, &copy->image, art->width + shift, art->height))
        abort();
    uc_draw_bitmap(&copy->image, art, shift, 0);
    for (int y = 0; y < art->height; y++)
        for (int x = shift; x < art->width + shift; x++)
            if (art->pixels[y * art->pitch + x - shift] != KEY)
                copy->masks[y * copy->image.pitch + x / 4] |= (uint8_t)(1 << x % 4);
    return 4L * copy->image.pitch * art->height;
}

/* It clips to whole bytes, which is enough at the edges of a page. */
static void draw_masked(const draw *d)
{
    const aligned *copy = &copies[d->sprite][d->x & 3];
    int x = (d->x - (d->x & 3)) / 4, pitch = copy->image.pitch;
    int left = x < 0 ? -x : 0, right = x + pitch > PITCH ? PITCH - x : pitch;
    int top = d->y < 0 ? -d->y : 0, bottom = copy->image.height, skip = top * pitch + left;

    if (d->y + bottom > work->height)
        bottom = work->height - d->y;
    masked_copy(screen.back.offset + (unsigned)((d->y + top) * PITCH + x + left),
                copy->image.offset + (unsigned)skip, copy->masks + skip, pitch, right - left,
                bottom - top);
    latched += (right - left) * (bottom - top);
}

/* With no sprites, it times the peer. */
static double time_draws(const char *name, const uc_sprite *sprites)
{
    uc_clear(&screen.back, 0);

    uint32_t start = uc_clock();
    for (const draw *d = work->draws; d < work->draws + work->draw_count; d++) {
        if (sprites)
            uc_draw_sprite(&screen.back, &sprites[d->sprite], d->x, d->y);
        else
            draw_masked(d);
    }
    double time = microseconds_since(start, work);
    check_picture(work, &screen.back, name);
    return time;
}

static bool shows(const draw *d, int x, int y)
{
    const uc_bitmap *art = &work->bitmaps[d->sprite];

    return x < art->width && d->x + x >= 0 && d->x + x < work->width && d->y + y >= 0 &&
           d->y + y < work->height && art->pixels[y * art->pitch + x] != KEY;
}

/* The decoder stores each pixel. The fast form stores a plane's runs 4, 2 and 1 wide within each
 * slab of 16 pixels, but leaves a slab that is clipped at a side to the decoder. */
static double count_writes(bool fast)
{
    long writes = 0;

    for (const draw *d = work->draws; d < work->draws + work->draw_count; d++) {
        const uc_bitmap *art = &work->bitmaps[d->sprite];

        for (int slab = 0; slab < art->width; slab += 16) {
            int end = slab + 16 < art->width ? slab + 16 : art->width;
            bool wide = fast && d->x + slab >= 0 && d->x + end <= work->width;

            for (int i = 0; i < 4 * art->height; i++) {
                for (int x = slab + i % 4, run = 0; x < end + 4; x += 4) {
                    if (x < end && shows(d, x, i / 4)) {
                        run++;
                    } else {
                        writes += wide ? run / 4 + run % 4 / 2 + run % 2 : run;
                        run = 0;
                    }
                }
            }
        }
    }
    return (double)writes / work->draw_count;
}

int main(void)
{
    static uc_sprite plain[SPRITES], fast[SPRITES];
    static const char peer_name[] = "masked latch copy";
    long kept = 0;

    screen = uc_planar_open(UC_MODE_320X240);
    work = transparent_workload(SPRITES, 800);
    compile_workload(work, plain, false);
    compile_workload(work, fast, true);
    for (int i = 0; i < 4 * SPRITES; i++)
        kept += align(&copies[i / 4][i % 4], &work->bitmaps[i / 4], i % 4);

    double peer = time_draws(peer_name, NULL), ours = time_draws("fast form", fast);
    double bytes = (double)latched / work->draw_count;
    print_heading();
    print_figures(peer_name, peer, bytes + 3, bytes, bytes, kept);
    print_figures("plain decoder", time_draws("plain decoder", plain), 4, count_writes(false), 0,
                  0);
    print_figures("fast form", ours, 4, count_writes(true), 0, 0);
    print_row(ours, peer, peer_name);
    return 0;
}
