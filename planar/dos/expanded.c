/* Expanded sprites on DOS. A slab that a side of the clip cuts through is left to the decoder. */
#include "planar/decode.h"
#include "planar/dos/run.h"
#include "planar/stores.h"
#include "planar/tuned.h"

size_t uc_sprite_expand(uc_sprite *sprite, void *buffer, size_t capacity)
{
    uint32_t size = uc_assemble_stores(NULL, sprite);

    if (size != (size_t)size) /* no 16-bit object could hold it, so it stays as it is */
        return 0;
    if (size <= capacity) {
        uc_assemble_stores(buffer, sprite);
        sprite->fast = (uint8_t *)buffer + (size_t)index_size(sprite) + outline_size(sprite);
    }
    return (size_t)size;
}

static size_t read_place(const uint16_t *words)
{
    return (size_t)(words[0] | (uint32_t)words[1] << 16);
}

/* Slabs from `first` to before `end`, the first of which has this entry. If all their rows show, a
 * 386 runs on from one to the next. */
static void run_slabs(const uc_pass *p, const uc_sprite *sprite, const uint16_t *entry,
                      size_t words, int first, int end)
{
    const uc_slab *slab = outline_of(sprite) + first;
    bool runs_on = IS_386 && p->bottom - p->top == sprite->height;
    uint8_t *code = (uint8_t *)sprite->fast;

    for (; first < end; first++, slab++, entry += words) {
        int top = greater(p->top, slab->top), bottom = lesser(p->bottom, slab->bottom);

        if (top >= bottom)
            continue;

        const uint16_t *last = runs_on ? entry + (size_t)(end - 1 - first) * words : entry;
        uint8_t *stop = code + read_place(last) + last[ENTRY_ROWS + p->bottom], kept = *stop;
        int group = top - ((top - slab->top) & (ROW_GROUP - 1));

        *stop = RETURN;
        uc_run_rows(code + read_place(entry) + entry[ENTRY_ROWS + top],
                    p->corner + (size_t)group * p->pitch + (size_t)(first * SLAB_BYTES), p->corner,
                    p->pitch);
        *stop = kept;
        if (runs_on)
            return;
    }
}

static void decode_slab(uc_pass p, const uc_sprite *sprite, const uint16_t *entry, int slab)
{
    const uint16_t *join = entry + ENTRY_ROWS + sprite->height + 1;

    p.right = lesser(p.right, (slab + 1) * SLAB_BYTES);
    for (int rows = sprite->height; rows > 0; rows -= BAND_ROWS, join += JOIN_WORDS, next_band(&p))
        uc_decode_columns(&p, sprite->code + read_place(join), join[2], lesser(BAND_ROWS, rows));
}

void uc_draw_part(const uc_canvas *page, const uc_sprite *sprite, int x, int y, const uc_rect *area)
{
    int first = first_whole_slab(x, area), end = end_of_whole_slabs(sprite, x, area);
    bool cut_left = first * SLAB > area->x - x;
    bool cut_right = end >= first && end * SLAB < area->x - x + area->width;
    size_t words = entry_words(sprite), stream_words = (size_t)count_slabs(sprite) * words;
    const uint16_t *entries = (const uint16_t *)outline_of(sprite) - STREAMS * stream_words;
    uc_pass p;

    for (int stream = 0; stream < STREAMS; stream++, entries += stream_words) {
        begin_stream(&p, page, stream, x, y, area);
        run_slabs(&p, sprite, entries + (size_t)first * words, words, first, end);
        if (cut_left)
            decode_slab(p, sprite, entries + (size_t)(first - 1) * words, first - 1);
        if (cut_right)
            decode_slab(p, sprite, entries + (size_t)end * words, end);
    }
}

void uc_draw_expanded(const uc_canvas *page, const uc_sprite *sprite, int x, int y,
                      const uc_rect *area)
{
    if (area->width == sprite->width && area->height == sprite->height)
        uc_draw_whole(page, sprite, x, y);
    else
        uc_draw_part(page, sprite, x, y, area);
}
