#include "tests/blit/trials.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/random.h"

enum { TRIALS_A_RIG = 6 };

static int pick(uint64_t *seed, int low, int high)
{
    return (int)random_between(seed, low, high);
}

static bool one_in(uint64_t *seed, int odds)
{
    return pick(seed, 1, odds) == 1;
}

/* Where to put something of this size: mostly touching the canvas, but anywhere at times. */
static int place(uint64_t *seed, int size, int extent)
{
    if (one_in(seed, 16))
        return pick(seed, -UC_COORD_MAX, UC_COORD_MAX);
    if (size <= extent && one_in(seed, 2))
        return pick(seed, 0, extent - size);
    return pick(seed, -abs(size) - 1, extent + 1);
}

static int some_size(uint64_t *seed, int extent)
{
    return pick(seed, -1, one_in(seed, 16) ? UC_COORD_MAX - 1 : one_in(seed, 3) ? 9 : extent + 8);
}

static uc_rect some_rect(const rig *r, uint64_t *seed)
{
    uc_rect rect;

    rect.width = some_size(seed, r->canvas.width);
    rect.height = some_size(seed, r->canvas.height);
    rect.x = place(seed, rect.width, r->canvas.width);
    rect.y = place(seed, rect.height, r->canvas.height);
    return rect;
}

static bool in_rect(uc_rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

void try_pixel(rig *r, uint64_t *seed)
{
    int x = place(seed, 1, r->canvas.width), y = place(seed, 1, r->canvas.height);
    uc_rect whole = {0, 0, r->canvas.width, r->canvas.height};
    uint8_t color = random_byte(seed);

    uc_draw_pixel(&r->canvas, x, y, color);
    model_put(r, x, y, color);
    if (uc_read_pixel(&r->canvas, x, y) != (in_rect(whole, x, y) ? *model_at(r, x, y) : -1))
        r->model[0] ^= 1; /* which fails the trial */
}

void try_rects(rig *r, uint64_t *seed)
{
    uc_rect rect = some_rect(r, seed);
    uc_rect inside = {rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2};
    uint8_t color = random_byte(seed);
    bool clear = one_in(seed, 8), filled = one_in(seed, 2);

    if (clear)
        uc_clear(&r->canvas, color);
    else
        (filled ? uc_fill_rect : uc_draw_rect)(&r->canvas, rect.x, rect.y, rect.width, rect.height,
                                               color);
    for (int y = 0; y < r->canvas.height; y++)
        for (int x = 0; x < r->canvas.width; x++)
            if (clear || (in_rect(rect, x, y) && (filled || !in_rect(inside, x, y))))
                model_put(r, x, y, color);
}

/* The nearest pixel at each step of the longer axis, with halves rounded away from the left end. */
void try_line(rig *r, uint64_t *seed)
{
    int x0 = place(seed, 1, r->canvas.width), y0 = place(seed, 1, r->canvas.height);
    int x1 = one_in(seed, 8) ? -x0 : place(seed, 1, r->canvas.width);
    int y1 = one_in(seed, 8) ? -y0 : place(seed, 1, r->canvas.height);
    uint8_t color = random_byte(seed);
    int left = x0 < x1 ? x0 : x1, top = x0 < x1 ? y0 : y1, end = x0 < x1 ? y1 : y0;
    long dx = abs(x1 - x0), dy = abs(y1 - y0), steps = dx > dy ? dx : dy;

    uc_draw_line(&r->canvas, x0, y0, x1, y1, color);
    model_put(r, left, top, color);
    for (long i = 1; i <= steps; i++)
        model_put(r, left + (int)((2 * i * dx + steps) / (2 * steps)),
                  top + (int)((2 * i * dy + steps) / (2 * steps)) * (end < top ? -1 : 1), color);
}

static bool in_disc(long x, long y, long radius)
{
    return radius >= 0 && x * x + y * y <= radius * radius + radius;
}

void try_circles(rig *r, uint64_t *seed)
{
    int radius = some_size(seed, r->canvas.height / 2);
    int cx = place(seed, 1, r->canvas.width), cy = place(seed, 1, r->canvas.height);
    uint8_t color = random_byte(seed);
    bool filled = one_in(seed, 2);

    if (radius > r->canvas.width && one_in(seed, 2))
        cx = -radius; /* so that the rim of a huge one shows */
    (filled ? uc_fill_circle : uc_draw_circle)(&r->canvas, cx, cy, radius, color);
    for (int y = 0; y < r->canvas.height; y++) {
        for (int x = 0; x < r->canvas.width; x++) {
            long dx = labs((long)x - cx), dy = labs((long)y - cy);
            bool rim = !in_disc(dx + 1, dy, radius) || !in_disc(dx, dy + 1, radius);

            if (in_disc(dx, dy, radius) && (filled || rim))
                model_put(r, x, y, color);
        }
    }
}

void try_text(rig *r, uint64_t *seed)
{
    char text[24] = {0};
    int left = place(seed, 40, r->canvas.width), y = place(seed, 8, r->canvas.height), x = left;
    uint8_t color = random_byte(seed);

    for (int i = pick(seed, 0, (int)sizeof text - 1); i-- > 0;)
        text[i] = (char)(one_in(seed, 4) ? "\r\n "[pick(seed, 0, 2)] : pick(seed, 1, 255));
    uc_draw_text(&r->canvas, text, x, y, color);
    for (const char *c = text; *c; c++, x += 8) {
        if (*c == '\n') {
            x = left - 8;
            y += 8;
        } else if (*c != '\r' || c[1] != '\n') {
            for (int i = 0; i < 64; i++)
                if (uc_font[(uint8_t)*c][i / 8] & 0x80 >> i % 8)
                    model_put(r, x + i % 8, y + i / 8, color);
        }
    }
}

/* Noise, in runs of `key` and of other indices, down the columns or along the rows. */
static uc_bitmap some_bitmap(uint64_t *seed, int max_width, int max_height, int key)
{
    static const int run_odds[] = {1, 2, 8, 100, 3000};
    int odds = run_odds[pick(seed, 0, 4)];
    bool opaque = one_in(seed, 2), downwards = one_in(seed, 2);
    uc_bitmap bitmap;

    bitmap.width = pick(seed, 1, one_in(seed, 2) && max_width > 40 ? 40 : max_width);
    bitmap.height = pick(seed, 1, one_in(seed, 2) && max_height > 40 ? 40 : max_height);
    bitmap.pitch = bitmap.width + pick(seed, 0, 2);

    int size = (bitmap.height - 1) * bitmap.pitch + bitmap.width;
    uint8_t *pixels = calloc((size_t)size, 1);
    for (int i = 0; i < bitmap.width * bitmap.height; i++) {
        int x = downwards ? i / bitmap.height : i % bitmap.width;
        int y = downwards ? i % bitmap.height : i / bitmap.width;

        opaque ^= one_in(seed, odds);
        pixels[y * bitmap.pitch + x] = opaque ? random_byte(seed) : (uint8_t)key;
    }
    bitmap.pixels = pixels;
    return bitmap;
}

static void try_plotter(rig *r, uint64_t *seed, int key)
{
    uc_bitmap bitmap = some_bitmap(seed, 160, 40, key);
    int x = place(seed, bitmap.width, r->canvas.width);
    int y = place(seed, bitmap.height, r->canvas.height);

    if (key == UC_OPAQUE)
        uc_draw_bitmap(&r->canvas, &bitmap, x, y);
    else
        uc_draw_keyed(&r->canvas, &bitmap, x, y, (uint8_t)key);
    model_bitmap(r, &bitmap, x, y, key);
    free((void *)bitmap.pixels);
}

void try_bitmap(rig *r, uint64_t *seed)
{
    try_plotter(r, seed, UC_OPAQUE);
}

void try_keyed(rig *r, uint64_t *seed)
{
    try_plotter(r, seed, random_byte(seed));
}

void try_rung(rig *r, uint64_t *seed)
{
    rig_clip(r, (uc_rect){0, 0, 320, 200});
    for (int i = 0; uc_ladder_rung(i); i++) {
        uc_bitmap bitmap = some_bitmap(seed, one_in(seed, 2) ? 5 : 70, 20, 0);
        int x = pick(seed, 0, 320 - bitmap.width), y = pick(seed, 0, 200 - bitmap.height);

        uc_ladder_rung(i)->plot(&bitmap, x, y);
        model_bitmap(r, &bitmap, x, y, UC_OPAQUE);
        free((void *)bitmap.pixels);
    }
}

void draw_compiled(const rig *r, const uc_bitmap *bitmap, int key, int x, int y, bool expand)
{
    uc_sprite sprite;
    size_t size = uc_sprite_compile(&sprite, bitmap, key, NULL, 0);
    uint8_t *code = malloc(size), *fast = NULL;

    uc_sprite_compile(&sprite, bitmap, key, code, size);
    if (expand) {
        size_t misalign = size % 16;

        size = uc_sprite_expand(&sprite, NULL, 0);
        fast = malloc(misalign + size);
        uc_sprite_expand(&sprite, fast + misalign, size);
    }
    uc_draw_sprite(&r->canvas, &sprite, x, y);
    model_bitmap(r, bitmap, x, y, key);
    free(code);
    free(fast);
}

static void try_compiled(rig *r, uint64_t *seed, bool expand)
{
    int key = one_in(seed, 8) ? UC_OPAQUE : random_byte(seed);
    bool wide = one_in(seed, 8);
    uc_bitmap bitmap = some_bitmap(seed, wide ? UC_SPRITE_MAX : 80, wide ? 8 : 200, key);
    int x = place(seed, bitmap.width, r->canvas.width);

    draw_compiled(r, &bitmap, key, x, place(seed, bitmap.height, r->canvas.height), expand);
    free((void *)bitmap.pixels);
}

void try_sprite(rig *r, uint64_t *seed)
{
    try_compiled(r, seed, false);
}

void try_expanded(rig *r, uint64_t *seed)
{
    try_compiled(r, seed, true);
}

/* Within one page, and often by only a little, so that most copies overlap themselves. */
void try_latch_copy(rig *r, uint64_t *seed)
{
    uc_rect area = some_rect(r, seed);
    int reach = one_in(seed, 2) ? 1 : 20;
    int dx = 4 * pick(seed, -reach, reach), dy = pick(seed, -reach, reach);
    rig before = *r;

    before.model = memcpy(malloc(r->size), r->model, r->size);
    uc_planar_copy(&r->canvas, &r->canvas, area, area.x + dx, area.y + dy);
    for (int y = 0; y < r->canvas.height; y++)
        for (int x = 0; x < r->canvas.width; x++)
            if (in_rect(area, x, y))
                model_put(r, x + dx, y + dy, *model_at(&before, x, y));
    free(before.model);
}

bool run_trials(trial *attempt, rig_kind kind, int rigs, uint64_t seed)
{
    bool agreed = true;

    rig_set_mode(kind);
    for (int i = 0; i < rigs && agreed; i++) {
        int width = pick(&seed, 1, i % 8 == 0 ? 700 : 90);
        rig r = rig_open(kind, width, pick(&seed, 1, i % 8 == 1 ? 220 : 50));

        for (int j = 0; j < TRIALS_A_RIG && agreed; j++) {
            if (j >= TRIALS_A_RIG / 2)
                rig_clip(&r, some_rect(&r, &seed));
            attempt(&r, &seed);
            if (!(agreed = rig_agrees(&r)))
                printf("that was trial %d on rig %d\n", j, i);
        }
        rig_close(&r);
    }
    return agreed;
}
