/* The fast form on the host: plain rows of pixels, in which an index that the sprite does not use
 * marks the gaps. A page is plain rows too, while the card's planes are interleaved. */
#include <string.h>

#include "planar/decode.h"
#include "planar/host/blend.h"
#include "planar/runs.h"
#include "planar/stores.h"
#include "planar/tuned.h"

typedef struct expansion {
    uint16_t width;
    uint8_t gap;
    bool fits_on_dos;
    uint8_t pixels[];
} expansion;

/* ---- Expanding ---- */

static void note_indices(void *used, const uc_run *run)
{
    for (int i = 0; i < run->count; i++)
        ((bool *)used)[run->pixels[i]] = true;
}

/* CLEAR if there is none. A transparent index is one, so that takes a wholly opaque sprite. */
static int unused_index(const uc_sprite *sprite)
{
    bool used[256] = {false};

    uc_visit_sprite(sprite, note_indices, used);

    const bool *found = memchr(used, false, sizeof used);
    return found ? (int)(found - used) : CLEAR;
}

static void put_run(void *context, const uc_run *run)
{
    expansion *fast = context;

    for (int i = 0; i < run->count; i++)
        fast->pixels[(run->y + i) * fast->width + run->x] = run->pixels[i];
}

/* Follows how much more DOS would have used of a block that is filled from the front, which its end
 * tells from any other. A buffer of just the size that was asked for would be DOS's size there. */
static bool fits_on_dos(const uc_sprite *sprite, const void *buffer, size_t capacity, size_t needed)
{
    static uintptr_t next, end;
    static int64_t excess;
    const bool goes_on = (uintptr_t)buffer + capacity == end && (uintptr_t)buffer >= next;
    const int64_t taken = needed <= capacity ? (int64_t)needed : 0;

    if (capacity == needed && !goes_on)
        return true;
    excess = goes_on ? excess : 0;
    next = (uintptr_t)buffer + (size_t)taken;
    end = (uintptr_t)buffer + capacity;

    const int64_t size = uc_assemble_stores(NULL, sprite);
    const bool fits = excess + size <= (int64_t)capacity;
    excess += (fits ? size : 0) - taken;
    if (fits)
        return true;
    uc_plot_notice("on DOS the memory for expanded sprites runs out, and the rest draw several "
                   "times slower; give it three bytes a pixel, or four for small sprites");
    return false;
}

size_t uc_sprite_expand(uc_sprite *sprite, void *buffer, size_t capacity)
{
    const size_t size = (size_t)sprite->width * (size_t)sprite->height + BLEND_SLACK;
    const size_t needed = 1 + outline_size(sprite) + sizeof(expansion) + size;
    const bool on_dos = capacity && fits_on_dos(sprite, buffer, capacity, needed);
    const int gap = needed <= capacity ? unused_index(sprite) : CLEAR;

    if (gap == CLEAR)
        return needed;

    uc_slab *outline = (uc_slab *)((uint8_t *)buffer + (uintptr_t)buffer % 2);
    expansion *fast = (expansion *)(outline + count_slabs(sprite));

    uc_trace_outline(sprite, outline);
    for (int slab = 0; !on_dos && slab < count_slabs(sprite); slab++)
        outline[slab] = (uc_slab){0, (int16_t)sprite->height};
    *fast = (expansion){(uint16_t)sprite->width, (uint8_t)gap, on_dos};
    memset(fast->pixels, gap, size);
    uc_visit_sprite(sprite, put_run, fast);
    sprite->fast = fast;
    return needed;
}

/* ---- Drawing ---- */

/* Takes the pixels of a slab's row from `made`, and adds the stores that DOS makes of them. */
static void join_stores(uc_stores *made, const expansion *fast, int x, int y)
{
    int16_t row[SLAB_BYTES + 1];

    for (int i = 0; i <= SLAB_BYTES; i++, x += STREAMS) {
        const int pixel =
            i < SLAB_BYTES && x < fast->width ? fast->pixels[y * fast->width + x] : fast->gap;

        row[i] = (int16_t)(pixel == fast->gap ? CLEAR : pixel);
    }
    for (int column = 0, width; column < SLAB_BYTES; column += greater(width, 1)) {
        if ((width = store_width(row + column)) > 1) {
            made->bytes -= (uint32_t)width;
            ++*(width == 2 ? &made->words : &made->dwords);
        }
    }
}

/* A plane at a time, for whoever could tell. */
static __attribute__((noinline)) void draw_by_planes(const uc_canvas *page, const uc_sprite *sprite,
                                                     int x, int y, const uc_rect *area)
{
    const expansion *fast = sprite->fast;
    const int end =
        fast->fits_on_dos && uc_plot_is_counted() ? end_of_whole_slabs(sprite, x, area) : 0;
    const uint8_t *code = sprite->code;
    uc_pass p;

    for (int stream = 0; stream < STREAMS; stream++) {
        begin_stream(&p, page, stream, x, y, area);
        code = uc_decode_stream(&p, code, sprite->height);

        uc_stores made = {p.stores, 0, 0};
        for (int slab = first_whole_slab(x, area); slab < end; slab++)
            for (int row = area->y - y; row < area->y - y + area->height; row++)
                join_stores(&made, fast, slab * SLAB + stream, row);
        uc_plot_release_wide(first_offset(page, area), last_offset(page, area), made);
    }
}

void uc_draw_expanded(const uc_canvas *page, const uc_sprite *sprite, int x, int y,
                      const uc_rect *area)
{
    const expansion *fast = sprite->fast;
    const size_t pitch = PLANES * (size_t)page->pitch;
    const size_t first = PLANES * (size_t)page->offset + (size_t)area->y * pitch + (size_t)area->x;
    const size_t last = first + (size_t)(area->height - 1) * pitch + (size_t)area->width - 1;
    uint8_t *pixels =
        uc_plot_sprite((uint16_t)(first / PLANES), (uint16_t)(last / PLANES), (unsigned)x);

    if (pixels)
        uc_blend(pixels + first, pitch, fast->pixels + (area->y - y) * fast->width + (area->x - x),
                 fast->width, area->width, area->height, fast->gap);
    else
        draw_by_planes(page, sprite, x, y, area);
}

void uc_draw_whole(const uc_canvas *page, const uc_sprite *sprite, int x, int y)
{
    uc_draw_expanded(page, sprite, x, y, &(uc_rect){x, y, sprite->width, sprite->height});
}
