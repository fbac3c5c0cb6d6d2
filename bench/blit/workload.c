#include "bench/blit/workload.h"

#include <stdio.h>
#include <stdlib.h>

#include "tests/support/random.h"

static workload made;
static uint8_t art[SPRITES_MAX][64 * 64];
static uint64_t seed = 1993;

static int pick(int low, int high)
{
    return (int)random_between(&seed, low, high);
}

const workload *opaque_workload(int draws)
{
    made.width = 320;
    made.height = 200;
    made.sprite_count = 1;
    made.bitmaps[0] = (uc_bitmap){art[0], 27, 31, 27};
    for (int i = 0; i < 27 * 31; i++)
        art[0][i] = random_byte(&seed);
    for (draw *d = made.draws; made.draw_count < draws; made.draw_count++, d++) {
        d->x = pick(0, made.width - 27);
        d->y = pick(0, made.height - 31);
    }
    return &made;
}

static uc_bitmap make_blob(uint8_t *pixels)
{
    int width = pick(16, 64), height = pick(16, 64), area = width * height;
    uc_canvas canvas = uc_memory_canvas(pixels, width, height);

    for (int i = 0; i < area; i++) {
        int x = (2 * (i % width) + 1 - width) * height, y = (2 * (i / width) + 1 - height) * width;

        pixels[i] = x * x + y * y <= area * area ? (uint8_t)pick(1, 255) : KEY;
    }
    for (int opaque = area; opaque * 10 > area * 6;) {
        int x = pick(0, width), y = pick(0, height);

        uc_fill_circle(&canvas, x, y, pick(2, (width + height) / 12), KEY);
        opaque = 0;
        for (int i = 0; i < area; i++)
            opaque += pixels[i] != KEY;
    }
    return uc_canvas_bitmap(&canvas);
}

static int place(int size, int extent, bool crossing)
{
    if (!crossing)
        return pick(0, extent - size);

    int edge = pick(0, 1) * extent;
    return edge - pick(1, size - 1);
}

const workload *transparent_workload(int sprites, int draws)
{
    made.width = 320;
    made.height = 240;
    made.keyed = true;
    for (; made.sprite_count < sprites; made.sprite_count++)
        made.bitmaps[made.sprite_count] = make_blob(art[made.sprite_count]);
    for (draw *d = made.draws; made.draw_count < draws; made.draw_count++, d++) {
        d->sprite = pick(0, sprites - 1);
        d->x = place(made.bitmaps[d->sprite].width, made.width, made.draw_count % 8 == 3);
        d->y = place(made.bitmaps[d->sprite].height, made.height, made.draw_count % 8 == 7);
    }
    return &made;
}

size_t compile_workload(const workload *work, uc_sprite *sprites, bool expand)
{
    static uint8_t memory[1 << 20];
    static size_t used;
    size_t before = used;

    for (int i = 0; i < work->sprite_count; i++) {
        used += uc_sprite_compile(&sprites[i], &work->bitmaps[i], KEY, memory + used,
                                  sizeof memory - used);
        if (expand && used <= sizeof memory)
            used += uc_sprite_expand(&sprites[i], memory + used, sizeof memory - used);
        if (used > sizeof memory)
            abort();
    }
    return used - before;
}

void check_picture(const workload *work, const uc_canvas *canvas, const char *contender)
{
    static uint8_t expected[240][320];
    static bool known;

    if (!known) {
        for (const draw *d = work->draws; d < work->draws + work->draw_count; d++) {
            const uc_bitmap *b = &work->bitmaps[d->sprite];
            const uint8_t *pixel = b->pixels;

            for (int y = d->y; y < d->y + b->height; y++)
                for (int x = d->x; x < d->x + b->width; x++, pixel++)
                    if (x >= 0 && x < work->width && y >= 0 && y < work->height &&
                        !(work->keyed && *pixel == KEY))
                        expected[y][x] = *pixel;
        }
        known = true;
    }
    for (int y = 0; y < work->height; y++) {
        for (int x = 0; x < work->width; x++) {
            if (uc_read_pixel(canvas, x, y) != expected[y][x]) {
                fprintf(stderr, "%s drew the wrong pixel at (%d, %d)\n", contender, x, y);
                exit(EXIT_FAILURE);
            }
        }
    }
}
